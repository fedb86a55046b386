package rgame.checks.map;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Pixels;
import rgame.checks.Requirements;
import rgame.cli.Rgame;
import rgame.core.image.ImageDecoder;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

/** Runs {@code rgame map}, and compares pictures. */
public final class MapTools {
    /** The backend that draws. Set the property to try another. */
    static final String BACKEND = System.getProperty("rgame.maps.backend", "gl");

    record Result(int status, String out, String err) {}

    private MapTools() {}

    static Result map(String... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        var all = new ArrayList<>(List.of("map"));
        all.addAll(List.of(args));
        int status = Rgame.execute(new PrintWriter(out, true), new PrintWriter(err, true), all.toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    /** Starts a game that draws real pixels, or skips the test on a machine that cannot. */
    static GameDriver onDevice(Game game) {
        return Requirements.device(() -> GameDriver.start(game, "--backend", BACKEND));
    }

    static void requireDevice() {
        onDevice(Game.of(Node2D::new)).close();
    }

    static Pixels render(Path map, Path out, String... flags) throws IOException {
        var args = new ArrayList<>(List.of("render", map.toString(), out.toString(), "--backend", BACKEND));
        args.addAll(List.of(flags));
        assertEquals(new Result(0, "", ""), map(args.toArray(String[]::new)));
        return read(out);
    }

    static Pixels read(Path png) throws IOException {
        return ImageDecoder.decode(png.toString(), Files.readAllBytes(png));
    }

    /** The share of pixels in which a premultiplied channel differs by more than 3 in 255. The sizes must be equal. */
    public static double difference(Pixels expected, Pixels actual) {
        assertEquals(expected.width() + "x" + expected.height(), actual.width() + "x" + actual.height());
        int[] a = expected.packed();
        int[] b = actual.packed();
        int different = 0;
        for (int i = 0; i < a.length; i++) {
            different += a[i] != b[i] && differ(a[i], b[i]) ? 1 : 0;
        }
        return (double) different / a.length;
    }

    private static boolean differ(int a, int b) {
        boolean differ = Math.abs((a & 255) - (b & 255)) > 3;
        for (int shift = 8; shift < 32; shift += 8) {
            differ |= Math.abs((a >> shift & 255) * (a & 255) - (b >> shift & 255) * (b & 255)) > 3 * 255;
        }
        return differ;
    }
}
