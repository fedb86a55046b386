package rgame.launcher.debug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.core.file.FileProblems;
import rgame.core.image.ImageDecoder;
import rgame.core.image.Png;

/** Compares a screenshot with a picture that someone has approved. */
public final class GoldenPicture {
    /** Drivers round blends and smooth edges differently, by up to about this much in 255. */
    private static final int CHANNEL_TOLERANCE = 4;

    private static final String UPDATE = "rgame.updateGolden";

    private GoldenPicture() {}

    /** Throws an {@link AssertionError}, after writing the screenshot and the difference beside the golden picture. */
    public static void check(Pixels actual, Path golden, int allowedPixels) {
        String stem = String.valueOf(golden.getFileName()).replaceFirst("(?i)\\.png$", "");
        Path actualFile = golden.resolveSibling(stem + ".actual.png");
        Path diffFile = golden.resolveSibling(stem + ".diff.png");
        try {
            Files.deleteIfExists(actualFile);
            Files.deleteIfExists(diffFile);
            if (Boolean.getBoolean(UPDATE)) {
                Png.write(actual, golden);
                return;
            }
            String fault = Files.exists(golden)
                    ? compare(
                            actual,
                            ImageDecoder.decode(golden.toString(), Files.readAllBytes(golden)),
                            allowedPixels,
                            diffFile)
                    : "does not exist";
            if (!fault.isEmpty()) {
                Png.write(actual, actualFile);
                throw new AssertionError(golden + " " + fault + ". If " + actualFile
                        + " is right, put it in its place, or run with -D" + UPDATE + "=true.");
            }
        } catch (IOException e) {
            throw FileProblems.reading(golden, e);
        }
    }

    private static String compare(Pixels actual, Pixels expected, int allowedPixels, Path diffFile) {
        if (actual.width() != expected.width() || actual.height() != expected.height()) {
            return "is " + expected.width() + "x" + expected.height() + ", but the screenshot is " + actual.width()
                    + "x" + actual.height();
        }
        Pixels diff = new Pixels(actual.width(), actual.height());
        int wrong = 0;
        for (int i = 0; i < diff.packed().length; i++) {
            boolean differs = differs(actual.packed()[i], expected.packed()[i]);
            wrong += differs ? 1 : 0;
            diff.packed()[i] =
                    (differs ? Color.MAGENTA : new Color(expected.packed()[i]).mix(Color.BLACK, 0.7)).packed();
        }
        if (wrong <= allowedPixels) {
            return "";
        }
        Png.write(diff, diffFile);
        return "differs from the screenshot in " + wrong + " pixels, which are magenta in " + diffFile;
    }

    private static boolean differs(int one, int other) {
        for (int shift = 0; shift < 32; shift += 8) {
            if (Math.abs((one >> shift & 255) - (other >> shift & 255)) > CHANNEL_TOLERANCE) {
                return true;
            }
        }
        return false;
    }
}
