package rgame.examples.adventure;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import rgame.api.input.Control;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.examples.shell.Puppeteer;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.Viewports;
import rgame.scene.motion.Facing;
import rgame.scene.ui.DialogueBox;
import rgame.tiled.MapObject;
import rgame.tiled.world.TileWorld;

/** Three players fetch an ember each while the fourth guards the beacon. Its main rewrites the replay after a change. */
final class AdventureBot {
    private static final List<Control> KEYS =
            List.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN, KeyCode.SPACE);
    private static final List<Control> BUTTONS =
            List.of(PadButton.DPAD_LEFT, PadButton.DPAD_RIGHT, PadButton.DPAD_UP, PadButton.DPAD_DOWN, PadButton.A);
    private static final int TURN = 3;

    private final Puppeteer hands;
    private final GameDriver game;
    private int turns;

    private AdventureBot(Puppeteer hands) {
        this.hands = hands;
        game = hands.game;
    }

    public static void main(String[] args) throws IOException {
        try (var hands = new Puppeteer(Adventure.game())) {
            hands.start();
            hands.playToTheEnd("adventure", TURN, new AdventureBot(hands)::act);
        }
    }

    private void act() {
        List<Hero> heroes = game.findAll(Hero.class);
        boolean watching = game.system(Viewports.class).isSolo();
        turns++;
        if (watching
                && turns % 20 == 0
                && game.findAll(DialogueBox.class).stream()
                        .anyMatch(box -> box.body().isRevealed())) {
            hands.tap(Puppeteer.KEYBOARD, KeyCode.RETURN);
        }
        if (heroes.size() < 4) {
            if (!watching && turns % 12 == 0) {
                hands.plugPad();
                game.step();
                hands.tap(heroes.size() - 1, PadButton.A);
            }
            return;
        }
        for (int i = 0; i < heroes.size(); i++) {
            if (watching) steer(i, 0, 0);
            else play(i, heroes.get(i));
        }
    }

    private void play(int seat, Hero hero) {
        Level level = game.find(Level.class);
        Foe foe = game.findAll(Foe.class).stream()
                .min(Comparator.comparingDouble(each -> distance(hero, each)))
                .orElse(null);
        if (foe != null && distance(hero, foe) < 28) {
            if (!hero.requireComponent(Facing.class).isInFront(foe.x(), foe.y())) {
                double far = distance(hero, foe);
                steer(seat, (foe.x() - hero.x()) / far * 7, (foe.y() - hero.y()) / far * 7);
            } else {
                steer(seat, 0, 0);
                if (turns % 7 == 0) hands.tap(seat - 1, (seat == 0 ? KEYS : BUTTONS).getLast());
            }
            return;
        }
        List<MapObject> embers = level.world.map().objects("Ember");
        Node2D own = seat < embers.size() ? level.world.nodeOf(embers.get(seat)) : null;
        Node2D goal = own != null && own.isInTree() ? own : level.goalOf(hero);
        if (seat == 3 && goal instanceof Ember) {
            goal = level.beacon();
            if (distance(hero, goal) < 40) {
                steer(seat, 0, 0);
                if (!hero.hasSwung()) hands.tap(seat - 1, PadButton.A);
                return;
            }
        }
        walk(seat, hero, goal, level.world);
    }

    /** Floods outwards from the goal, and steps to the neighbouring cell that was reached first. */
    private void walk(int seat, Hero hero, Node2D goal, TileWorld world) {
        record Cell(int column, int row) {}
        var here = new Cell((int) hero.x() / 16, (int) (hero.y() - 3) / 16);
        var open = new ArrayDeque<>(List.of(new Cell((int) goal.x() / 16, (int) goal.y() / 16)));
        var seen = new HashSet<>(open);
        while (!open.isEmpty()) {
            Cell cell = open.remove();
            for (int way : new int[] {1, 3, 5, 7, 0, 2, 6, 8}) {
                var next = new Cell(cell.column + way % 3 - 1, cell.row + way / 3 - 1);
                if (world.isSolid(next.column, next.row)
                        || world.isSolid(cell.column, next.row)
                        || world.isSolid(next.column, cell.row)) continue;
                if (next.equals(here)) {
                    steer(seat, cell.column * 16 + 8 - hero.x(), cell.row * 16 + 11 - hero.y());
                    return;
                }
                if (seen.add(next)) open.add(next);
            }
        }
    }

    private void steer(int seat, double dx, double dy) {
        double[] pushes = {-dx, dx, -dy, dy};
        for (int i = 0; i < pushes.length; i++) {
            hands.hold(seat - 1, (seat == 0 ? KEYS : BUTTONS).get(i), pushes[i] > 2.5);
        }
    }

    private static double distance(Node2D one, Node2D other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }
}
