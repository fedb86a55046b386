package rgame.examples.shell;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import rgame.api.input.Control;
import rgame.api.input.KeyCode;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.launcher.SaveType;
import rgame.launcher.Saves;
import rgame.scene.SceneStack;

/** Plays a game for a bot, and writes down what it pressed as a replay with no hashes, which outlasts cosmetic changes. */
public final class Puppeteer implements AutoCloseable {
    /** The device number of the keyboard. Pads count from 0. */
    public static final int KEYBOARD = -1;

    private static final int SEED = 7;
    private static final int MOST_TICKS = 30_000;

    public final GameDriver game;
    private final List<GameDriver.Pad> pads = new ArrayList<>();
    private final Set<String> held = new HashSet<>();
    private final StringBuilder replay = new StringBuilder();

    public Puppeteer(Game game) {
        this.game = GameDriver.start(game, "--no-draw", "--seed", Integer.toString(SEED));
    }

    public void plugPad() {
        write("connect: pad" + pads.size());
        pads.add(game.plugPad(pads.size()));
    }

    public void tap(int device, Control control) {
        write(on(device) + "tap: " + control.id());
        if (device == KEYBOARD) game.tap(control);
        else pads.get(device).tap(control);
    }

    public void hold(int device, Control control, boolean down) {
        String key = on(device) + control.id();
        if (!(down ? held.add(key) : held.remove(key))) return;
        write(on(device) + (down ? "press: " : "release: ") + control.id());
        if (device == KEYBOARD && down) game.press(control);
        else if (device == KEYBOARD) game.release(control);
        else if (down) pads.get(device).press(control);
        else pads.get(device).release(control);
    }

    /** Starts a new game from the title. */
    public void start() {
        game.step(45);
        tap(KEYBOARD, KeyCode.RETURN);
        game.stepUntil(() -> game.system(SceneStack.class).top() instanceof Pausable, 60);
    }

    /** Lets the bot act every few ticks until the result shows, then writes the example's replay. Run from the checkout. */
    public void playToTheEnd(String example, int ticksPerTurn, Runnable bot) throws IOException {
        while (!showsResult(game)) {
            if (game.ticks() > MOST_TICKS) throw new IllegalStateException("The bot is stuck");
            bot.run();
            game.step(ticksPerTurn);
        }
        game.step(60);
        write("end: true");
        Files.writeString(
                Path.of("examples/src/main/resources/rgame/examples", example, "replay.yml"),
                "# Plays the whole game. The bot beside its test writes this file.\nversion: 1\nseed: " + SEED
                        + "\ninput:\n" + replay);
        System.out.println(example + ": " + game.ticks() + " ticks");
    }

    /** Whether the game has reached its result page. */
    public static boolean showsResult(GameDriver game) {
        return game.system(SceneStack.class).top() instanceof ResultMenu;
    }

    /** Starts a game on its example's replay, to be ticked through it. */
    public static GameDriver replaying(Game game, Class<?> example) {
        String folder = example.getPackageName().replace('.', '/');
        return GameDriver.start(game, "--replay", "src/main/resources/" + folder + "/replay.yml");
    }

    /** Ticks without drawing until something holds. */
    public static void tickUntil(GameDriver game, BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertTrue(game.tick().ticks() < MOST_TICKS, "It never happened");
        }
    }

    /** Starts a second run that has one save of the first, and picks Continue on its title. */
    public static <T extends Record> GameDriver continuing(Game game, GameDriver first, SaveType<T> type, String slot) {
        GameDriver later = GameDriver.start(game, "--no-draw");
        later.system(Saves.class)
                .save(type, slot, first.system(Saves.class).find(type, slot).orElseThrow());
        return later.restart().step(2).tap(KeyCode.RETURN).step(60);
    }

    private static String on(int device) {
        return device == KEYBOARD ? "" : "device: pad" + device + ", ";
    }

    private void write(String event) {
        replay.append("  - {tick: ")
                .append(game.ticks())
                .append(", ")
                .append(event)
                .append("}\n");
    }

    @Override
    public void close() {
        game.close();
    }
}
