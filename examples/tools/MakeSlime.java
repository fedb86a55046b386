// Draws the slime sheet of the animations example, with a descriptor in the form that Aseprite exports, and the swarm
// example's mote. From the checkout:
//   java examples/tools/MakeSlime.java examples/src/main/resources/rgame/examples

import java.awt.image.BufferedImage;
import javax.imageio.ImageIO;

static final int SIDE = 24;
static final int GROUND = 20;

/** A frame is stored trimmed to the slime, which stands on the ground with its left edge at {@code left}. */
record Pose(int left, int width, int height, int millis) {}

static final List<Pose> POSES = List.of(
        new Pose(5, 14, 11, 500), new Pose(4, 16, 10, 300),
        new Pose(4, 16, 9, 90), new Pose(5, 14, 11, 70), new Pose(7, 11, 14, 110),
        new Pose(2, 14, 9, 120), new Pose(0, 12, 8, 160), new Pose(4, 20, 8, 140), new Pose(6, 15, 11, 100));

void main(String[] args) throws IOException {
    var sheet = new BufferedImage(POSES.stream().mapToInt(Pose::width).sum(), 14, BufferedImage.TYPE_INT_ARGB);
    var frames = new StringJoiner(",\n");
    int x = 0;
    for (Pose pose : POSES) {
        draw(sheet, x, pose);
        String size = "\"w\": " + pose.width + ", \"h\": " + pose.height;
        frames.add("    {\"frame\": {\"x\": " + x + ", \"y\": 0, " + size + "}, \"rotated\": false, \"trimmed\": true,\n"
                + "     \"spriteSourceSize\": {\"x\": " + pose.left + ", \"y\": " + (GROUND - pose.height) + ", " + size + "}, "
                + "\"sourceSize\": {\"w\": " + SIDE + ", \"h\": " + SIDE + "}, \"duration\": " + pose.millis + "}");
        x += pose.width;
    }
    Path media = Files.createDirectories(Path.of(args[0], "animations", "media"));
    ImageIO.write(sheet, "png", media.resolve("slime.png").toFile());
    Files.writeString(media.resolve("slime.json"), """
            {
              "frames": [
            %s
              ],
              "meta": {
                "image": "slime.png",
                "frameTags": [
                  {"name": "stand_right", "from": 0, "to": 1, "direction": "forward"},
                  {"name": "walk_right", "from": 2, "to": 4, "direction": "pingpong"},
                  {"name": "lunge_right", "from": 5, "to": 8, "direction": "forward", "repeat": "1"}
                ]
              }
            }
            """.formatted(frames));

    var mote = new BufferedImage(3, 3, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 9; i++) mote.setRGB(i % 3, i / 3, i == 4 ? 0xFFFFFFFF : i % 2 == 1 ? 0x70FFFFFF : 0);
    ImageIO.write(mote, "png", Files.createDirectories(Path.of(args[0], "swarm", "media")).resolve("mote.png").toFile());
}

void draw(BufferedImage sheet, int left, Pose pose) {
    for (int y = 0; y < pose.height; y++) {
        for (int x = 0; x < pose.width; x++) {
            if (!inside(pose, x, y)) continue;
            boolean rim = !inside(pose, x - 1, y) || !inside(pose, x + 1, y) || !inside(pose, x, y - 1) || y == pose.height - 1;
            boolean eye = (x == pose.width - 4 || x == pose.width - 7) && (y == pose.height / 2 || y == pose.height / 2 - 1);
            sheet.setRGB(left + x, y, eye ? 0xFF10241A : rim ? 0xFF2C8048 : y > pose.height - 4 ? 0xFF48B860 : 0xFF6CDC78);
        }
    }
}

boolean inside(Pose pose, int x, int y) {
    return Math.hypot((x + 0.5) / pose.width * 2 - 1, (y + 0.5) / (pose.height * 0.75) - 1) < 1;
}
