package rgame.scene.text;

import java.util.Arrays;

/** One line of a laid-out text: the chars from {@code start} to {@code end}, as pieces. Reused by the next layout. */
final class Line {
    int start;
    int end;
    double width;
    boolean rightToLeft;
    int pieceCount;
    private Piece[] pieces = {};

    Piece piece(int index) {
        return pieces[index];
    }

    Piece addPiece(Look look) {
        if (pieceCount == pieces.length) {
            Piece[] old = pieces;
            pieces = Arrays.copyOf(old, old.length * 2 + 1);
            for (int i = old.length; i < pieces.length; i++) pieces[i] = new Piece(look);
        }
        return pieces[pieceCount++];
    }
}
