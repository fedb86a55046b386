package rgame.core.text;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FreeType;

/** Finds the size of the squares that a pixel font's outlines are built from. A font file does not state it. */
final class PixelGrid {
    private static final String SAMPLE = "AMSaegks0258";
    private static final int FEWEST_TO_THE_EM = 4;
    private static final int MOST_TO_THE_EM = 48;

    /** Corners are whole font units, so a square of 62.5 units is off by a half. */
    private static final double ROUNDING = 0.51;

    private PixelGrid() {}

    /** The side of a square in ems, or 0 if the face is not made of squares. */
    static double of(NativeFace face) {
        int unitsPerEm = face.outlines.units_per_EM() & 0xFFFF;
        int[] corners = SAMPLE.chars()
                .flatMap(c -> coordinates(face, c))
                .map(Math::abs)
                .filter(at -> at > 0)
                .toArray();
        if (corners.length == 0) return 0;
        // Either a whole number of squares makes the em, or a whole number of units makes a square.
        return DoubleStream.concat(
                        IntStream.rangeClosed(FEWEST_TO_THE_EM, MOST_TO_THE_EM)
                                .mapToDouble(n -> (double) unitsPerEm / n),
                        IntStream.rangeClosed(Math.ceilDiv(unitsPerEm, MOST_TO_THE_EM), unitsPerEm / FEWEST_TO_THE_EM)
                                .asDoubleStream())
                .filter(side ->
                        Arrays.stream(corners).allMatch(at -> Math.abs(at - side * Math.rint(at / side)) < ROUNDING))
                .map(side -> side / unitsPerEm)
                .max()
                .orElse(0);
    }

    private static IntStream coordinates(NativeFace face, int character) {
        int glyph = face.glyph(character);
        int untouched = FreeType.FT_LOAD_NO_SCALE | FreeType.FT_LOAD_IGNORE_TRANSFORM;
        if (glyph == 0 || FreeType.FT_Load_Glyph(face.outlines, glyph, untouched) != 0) return IntStream.empty();
        FT_Outline outline = Objects.requireNonNull(face.outlines.glyph()).outline();
        IntStream.Builder coordinates = IntStream.builder();
        for (int i = 0; i < outline.n_points(); i++) {
            coordinates.add((int) outline.points().get(i).x()).add((int)
                    outline.points().get(i).y());
        }
        return coordinates.build();
    }
}
