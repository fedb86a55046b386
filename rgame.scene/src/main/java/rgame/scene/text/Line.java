package rgame.scene.text;

import java.util.Arrays;

/** One line of a laid-out text: the chars from {@code start} to {@code end}, as pieces from left to right. Reused. */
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

    /** The next piece, to be set and then {@linkplain #keep kept}. */
    Piece next(Look look) {
        if (pieceCount == pieces.length) {
            Piece[] old = pieces;
            pieces = Arrays.copyOf(old, old.length * 2 + 1);
            for (int i = old.length; i < pieces.length; i++) pieces[i] = new Piece(look);
        }
        Piece piece = pieces[pieceCount];
        if (piece.look != look) piece.look = look;
        return piece;
    }

    void keep(Piece piece) {
        piece.x = width;
        width += piece.look.font.width(piece);
        pieceCount++;
    }
}
