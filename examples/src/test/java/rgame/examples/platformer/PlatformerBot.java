package rgame.examples.platformer;

import java.io.IOException;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import rgame.api.input.KeyCode;
import rgame.examples.shell.Puppeteer;
import rgame.scene.Node2D;
import rgame.scene.motion.PlatformerBody;
import rgame.tiled.world.TileWorld;

/** Runs the level by heart. Its main rewrites the replay after a change. */
final class PlatformerBot {
    private final Puppeteer hands;
    private final Squirrel squirrel;
    private final PlatformerBody body;

    private PlatformerBot(Puppeteer hands) {
        this.hands = hands;
        squirrel = hands.game.find(Squirrel.class);
        body = squirrel.requireComponent(PlatformerBody.class);
    }

    public static void main(String[] args) throws IOException {
        try (var hands = new Puppeteer(Platformer.game())) {
            hands.start();
            hands.game.step(30);
            new PlatformerBot(hands).run();
            hands.playToTheEnd("platformer", 1, () -> {});
        }
    }

    private void run() {
        hop(27.8, 32);
        hop(33, 35.5);
        hop(37.6, 40.5);
        runTo(62.3);
        waitUntil(() -> raft(0).x() < 65 * 16);
        hop(62.3, 65.5);
        waitUntil(() -> raft(0).x() > 73 * 16);
        hop(0, 76);
        hop(78.6, 83);
        runTo(98);
        hop(106.6, 110.5);
        hop(111.6, 115.5);
        hop(116.6, 120.5);
        runTo(125.5);
        waitUntil(() -> raft(1).y() > 18 * 16);
        hop(0, 128);
        waitUntil(() -> raft(1).y() < 9.6 * 16);
        hop(0, 130.6);
        runTo(154);
    }

    private Node2D raft(int index) {
        TileWorld world = squirrel.system(TileWorld.class);
        return Objects.requireNonNull(world.nodeOf(world.map().objects("Raft").get(index)));
    }

    /** Runs to one column, and jumps from there to another. */
    private void hop(double from, double to) {
        runTo(from);
        waitUntil(body::isOnFloor);
        hands.hold(Puppeteer.KEYBOARD, KeyCode.SPACE, true);
        do {
            hands.hold(Puppeteer.KEYBOARD, KeyCode.RIGHT, squirrel.x() < to * 16 - 6);
            step();
        } while (!body.isOnFloor());
        hands.hold(Puppeteer.KEYBOARD, KeyCode.SPACE, false);
        step();
    }

    /** Jumps at any beetle on the way. */
    private void runTo(double column) {
        while (squirrel.x() < column * 16 && !Puppeteer.showsResult(hands.game)) {
            boolean beetleAhead = hands.game.findAll(Beetle.class).stream()
                    .anyMatch(beetle ->
                            Math.abs(beetle.y() - squirrel.y()) < 20 && Math.abs(beetle.x() - squirrel.x() - 16) < 16);
            hands.hold(Puppeteer.KEYBOARD, KeyCode.RIGHT, true);
            hands.hold(Puppeteer.KEYBOARD, KeyCode.SPACE, beetleAhead);
            step();
        }
    }

    private void waitUntil(BooleanSupplier condition) {
        hands.hold(Puppeteer.KEYBOARD, KeyCode.SPACE, false);
        while (!condition.getAsBoolean()) {
            hands.hold(Puppeteer.KEYBOARD, KeyCode.RIGHT, false);
            step();
        }
    }

    private void step() {
        double x = squirrel.x();
        if (hands.game.step().timesPlayed("hurt") > 0 || hands.game.ticks() > 10_000) {
            throw new IllegalStateException(
                    "The bot came to grief in column " + x / 16 + " at tick " + hands.game.ticks());
        }
    }
}
