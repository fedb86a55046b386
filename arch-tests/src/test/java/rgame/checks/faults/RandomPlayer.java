package rgame.checks.faults;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import rgame.api.input.Control;
import rgame.api.input.KeyCode;
import rgame.api.input.MouseButton;
import rgame.api.input.PadAxis;
import rgame.launcher.GameDriver;

/** Does to a game whatever a person can, at random: keys, mouse, typing, pads and their plugs, the window. */
final class RandomPlayer {
    private static final List<Control> ANY_KEY = Control.all().stream()
            .filter(control -> !control.isOnPad() && control != KeyCode.F2)
            .toList();
    private static final List<Control> ON_PAD =
            Control.all().stream().filter(Control::isOnPad).toList();
    private static final List<Control> USUAL_KEYS = Stream.<Control>concat(
                    Stream.of("UP DOWN LEFT RIGHT RIGHT W A S D E SPACE SPACE ENTER ENTER ESCAPE TAB".split(" ", -1))
                            .map(name -> name.equals("ENTER") ? KeyCode.RETURN : KeyCode.valueOf(name)),
                    Stream.of(MouseButton.LEFT))
            .toList();
    private static final List<String> TYPED = List.of("a", " ", "É", "e\u0301", "ש", "😀", "[b]", "%{", "\u200D");
    private static final List<Integer> SIDES = List.of(1, 2, 7, 199, 480, 640, 1081, 1920);

    private final Random random;
    private final GameDriver game;
    private final GameDriver.Pad[] pads = new GameDriver.Pad[4];
    private final List<Runnable> releases = new ArrayList<>();

    RandomPlayer(GameDriver game, long seed) {
        this.game = game;
        this.random = new Random(seed);
    }

    /** Perhaps does something, then runs a tick. */
    void tick() {
        while (random.nextInt(4) == 0) {
            act();
        }
        if (!releases.isEmpty() && random.nextInt(40) < releases.size()) {
            releases.remove(random.nextInt(releases.size())).run();
        }
        game.tick();
    }

    private void act() {
        int roll = random.nextInt(100);
        if (roll < 40) {
            Control key = pick(roll < 32 ? USUAL_KEYS : ANY_KEY);
            game.press(key);
            releases.add(() -> game.release(key));
        } else if (roll < 45) {
            game.tap(pick(USUAL_KEYS));
        } else if (roll < 75) {
            usePad(random.nextInt(pads.length));
        } else if (roll < 90) {
            game.movePointer(random.nextDouble(-50, 1000), random.nextDouble(-50, 600));
        } else if (roll < 93) {
            game.scroll(random.nextInt(-3, 4));
        } else if (roll < 97) {
            game.type(pick(TYPED));
        } else if (roll < 99) {
            game.focus(random.nextInt(4) > 0);
        } else {
            game.resize(pick(SIDES), pick(SIDES));
        }
    }

    private void usePad(int slot) {
        GameDriver.Pad pad = pads[slot];
        int roll = random.nextInt(30);
        if (pad == null) {
            pads[slot] = roll < 6 ? game.plugPad(slot) : null;
        } else if (roll == 0) {
            pad.unplug();
            pads[slot] = null;
        } else if (roll < 10) {
            PadAxis axis = pick(List.of(PadAxis.values()));
            pad.axis(axis, random.nextDouble(axis.partner() == null ? 0 : -1, 1));
        } else {
            Control button = roll < 15 ? ON_PAD.getFirst() : pick(ON_PAD);
            pad.press(button);
            releases.add(() -> pad.release(button));
        }
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
