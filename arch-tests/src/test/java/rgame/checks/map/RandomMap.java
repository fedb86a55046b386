package rgame.checks.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rgame.api.graphics.Pixels;
import rgame.core.image.Png;

/** Writes a map that mixes, at random, everything that Tiled 1.8 draws. Its art is noise, so any slip shows. */
final class RandomMap {
    private final Random random;
    private final Path folder;
    private final String orientation;
    private final boolean infinite;
    private final int width;
    private final int height;
    private final int tileWidth;
    private final int tileHeight;
    private int images;

    private RandomMap(int seed, Path folder) {
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.folder = folder;
        orientation = new String[] {"orthogonal", "isometric", "staggered", "hexagonal"}[seed % 4];
        infinite = random.nextInt(4) == 0;
        width = random.nextInt(6) == 0 ? 1 : random.nextInt(2, 70);
        height = random.nextInt(6) == 0 ? 1 : random.nextInt(2, 50);
        // Where cells fall on half pixels, Tiled 1.8 rounds according to what is in view, so those sizes are left out.
        int odd = orientation.equals("isometric") ? 0 : 1;
        tileWidth = random.nextInt(3, 10) * 2 + (random.nextInt(4) == 0 ? odd : 0);
        tileHeight = random.nextInt(3, 10) * 2 + (random.nextInt(4) == 0 ? odd : 0);
    }

    static Path write(int seed, Path folder) throws IOException {
        return Files.writeString(folder.resolve("map.tmx"), new RandomMap(seed, folder).map());
    }

    private String map() {
        String axis = pick("x", "y");
        int side = random.nextInt(7) & (axis.equals("x") ? 6 : 7);
        return "<map version='1.8' orientation='" + orientation + "' width='" + width + "' height='" + height
                + "' tilewidth='" + tileWidth + "' tileheight='" + tileHeight + "' infinite='" + (infinite ? 1 : 0)
                + "' renderorder='" + pick("right-down", "right-up", "left-down", "left-up")
                + "' staggeraxis='" + axis + "' staggerindex='" + pick("odd", "even")
                + "' hexsidelength='" + (orientation.equals("hexagonal") ? side : 0) + "'>\n"
                + sheet(1, tileWidth, tileHeight, "")
                + sheet(
                        5,
                        random.nextInt(4, 40),
                        random.nextInt(4, 40),
                        "<tileoffset x='" + random.nextInt(-20, 20) + "' y='" + random.nextInt(-20, 20) + "'/>")
                + "<tileset firstgid='9' name='collection' tilewidth='30' tileheight='30' objectalignment='"
                + pick("unspecified", "topleft", "bottomright") + "'>"
                + "<tile id='0'>" + image(random.nextInt(1, 30), 30) + "</tile>"
                + "<tile id='2'>" + image(30, random.nextInt(1, 30)) + "</tile></tileset>\n"
                + layer(4)
                + "<group" + look() + ">" + layer(random.nextBoolean() ? 8 : 10)
                + "<imagelayer" + look() + pick("", " repeatx='1'", " repeaty='1'") + ">" + image(23, 9)
                + "</imagelayer></group>\n"
                + objects()
                + "</map>\n";
    }

    private String sheet(int firstGid, int across, int down, String more) {
        int margin = random.nextInt(3);
        int spacing = random.nextInt(3);
        return "<tileset firstgid='" + firstGid + "' name='sheet' tilewidth='" + across + "' tileheight='" + down
                + "' margin='" + margin + "' spacing='" + spacing + "'>" + more
                + image(2 * (margin + across) + spacing, 2 * (margin + down) + spacing)
                + "<tile id='1'><animation><frame tileid='2' duration='90'/><frame tileid='0' duration='90'/></animation></tile>"
                + "</tileset>\n";
    }

    private String image(int across, int down) {
        var pixels = new Pixels(across, down);
        for (int i = 0; i < pixels.packed().length; i++) {
            pixels.packed()[i] =
                    random.nextInt(8) == 0 ? 0xFF00FFFF : random.nextInt() << 8 | (random.nextInt(6) == 0 ? 0 : 255);
        }
        String name = "image" + images++ + ".png";
        Png.write(pixels, folder.resolve(name));
        return "<image source='" + name + "'" + (across > 30 ? " trans='ff00ff'" : "") + "/>";
    }

    private String look() {
        return pick("", " opacity='0.7'")
                + pick("", "", " tintcolor='#80c0ff'", " tintcolor='#a0ff8040'")
                + pick("", " offsetx='" + offset() + "' offsety='" + offset() + "'");
    }

    // Never an exact half, at which Tiled moves flipped tiles a pixel from their neighbours.
    private double offset() {
        return random.nextInt(-120, 120) / 7.03;
    }

    // Positions that stay on whole pixels in every projection, so that nothing is resampled.
    private String objects() {
        var objects = new StringBuilder("<objectgroup draworder='" + pick("topdown", "index") + "'>");
        for (int i = 0; i < 12 && !orientation.equals("isometric"); i++) {
            long gid = random.nextInt(1, 10) | (long) random.nextInt(4) << 30;
            objects.append("<object gid='" + gid + "' x='" + random.nextInt(80) + "' y='" + random.nextInt(80)
                    + "' rotation='" + pick("0", "0", "90", "180") + "'/>");
        }
        return objects + "</objectgroup>\n";
    }

    private String layer(int kinds) {
        String data = !infinite
                ? cells(width * height, kinds)
                : IntStream.range(0, 3)
                        .mapToObj(i -> "<chunk x='" + 16 * (i - 1) + "' y='" + 16 * random.nextInt(-2, 2)
                                + "' width='16' height='16'>" + cells(256, kinds) + "</chunk>")
                        .collect(Collectors.joining("\n"));
        return "<layer width='" + width + "' height='" + height + "'" + look() + "><data encoding='csv'>" + data
                + "</data></layer>\n";
    }

    // Hexagons turned by 60 degrees are resampled, so those maps get only the two flips.
    private String cells(int count, int kinds) {
        return IntStream.range(0, count)
                .map(_ -> random.nextInt(1, kinds + 1))
                .mapToLong(gid -> (gid == 10 ? 11 : gid)
                        | (long) (random.nextInt(8) & (orientation.equals("hexagonal") ? 6 : 7)) << 29)
                .mapToObj(gid -> random.nextInt(3) == 0 ? "0" : Long.toString(gid))
                .collect(Collectors.joining(","));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
