package rgame.bench.tiles;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import rgame.api.graphics.Pixels;
import rgame.bench.harness.Workload;
import rgame.core.image.Png;

/** The map that both sides load and scroll, as files in a scratch folder: four layers, a random tile in every cell. */
final class BigMap implements AutoCloseable {
    static final String NAME = "map.tmx";
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    static final int TILE = 16;
    static final int LAYERS = 4;

    private static final String SHEET = "tiles.png";
    private static final int SHEET_SIDE = 256;
    private static final int KINDS = 256;

    final Path folder;
    /** The cells along each side. The scale multiplies the area. */
    final int side;

    /** Writes the files. The format is "csv" or "zlib". */
    BigMap(Workload work, String format) {
        side = (int) Math.round(1024 * Math.sqrt(work.scale));
        var random = new Random(work.seed);
        try {
            folder = Files.createTempDirectory("rgame-tiles");
            Png.write(sheet(random), folder.resolve(SHEET));
            try (Writer out = Files.newBufferedWriter(folder.resolve(NAME))) {
                write(out, format.equals("csv"), random);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The camera crosses the map at 6 pixels a frame, and turns back at its edges. */
    int cameraX(int frame) {
        return WIDTH / 2 + bounce(6L * frame, side * TILE - WIDTH);
    }

    /** Meanwhile it goes down at 3 pixels a frame. */
    int cameraY(int frame) {
        return HEIGHT / 2 + bounce(3L * frame, side * TILE - HEIGHT);
    }

    @Override
    public void close() {
        try {
            Files.delete(folder.resolve(NAME));
            Files.delete(folder.resolve(SHEET));
            Files.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int bounce(long distance, int room) {
        return (int) (room - Math.abs(distance % (2L * room) - room));
    }

    // Half of the pixels are clear, so every layer shows.
    private static Pixels sheet(Random random) {
        var sheet = new Pixels(SHEET_SIDE, SHEET_SIDE);
        for (int i = 0; i < sheet.packed().length; i++) {
            sheet.packed()[i] = random.nextBoolean() ? random.nextInt() | 255 : 0;
        }
        return sheet;
    }

    private void write(Writer out, boolean csv, Random random) throws IOException {
        String size = " width=\"" + side + "\" height=\"" + side + "\"";
        out.write("""
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.10" orientation="orthogonal" renderorder="right-down"%s tilewidth="16" tileheight="16">
                 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="256" columns="16">
                  <image source="tiles.png" width="256" height="256"/>
                 </tileset>
                """.formatted(size));
        for (int layer = 1; layer <= LAYERS; layer++) {
            int[] gids = random.ints((long) side * side, 1, KINDS + 1).toArray();
            out.write(" <layer id=\"" + layer + "\" name=\"" + layer + "\"" + size + ">\n");
            out.write(csv ? "  <data encoding=\"csv\">\n" : "  <data encoding=\"base64\" compression=\"zlib\">\n");
            out.write(csv ? csv(gids) : zlib(gids));
            out.write("\n  </data>\n </layer>\n");
        }
        out.write("</map>\n");
    }

    private String csv(int[] gids) {
        var text = new StringBuilder().append(gids[0]);
        for (int i = 1; i < gids.length; i++) {
            text.append(i % side == 0 ? ",\n" : ",").append(gids[i]);
        }
        return text.toString();
    }

    private static String zlib(int[] gids) throws IOException {
        var words = ByteBuffer.allocate(gids.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        words.asIntBuffer().put(gids);
        var bytes = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(bytes)) {
            out.write(words.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
