package rgame.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.graphics.Pixels;
import rgame.core.audio.file.WavWriter;
import rgame.core.image.Png;

/** Edits a game while {@code rgame run --watch} plays it. The game writes what it sees into a file on every tick. */
class WatchTest {
    private static final String GAME = """
            import module rgame.launcher;

            class Probe extends Node2D {
                final Path folder;
                final long born = System.nanoTime();
                final Text hello = Text.key("hello").bind(this);
                TileWorld world;
                Node2D scene;
                Loading loading;
                int score;

                Probe(Path folder) { this.folder = folder; }

                @Override protected void onAdd() {
                    world = addComponent(new TileWorld("map.tmx"));
                    scene = addNode(SceneTypes.standard().load(system(Assets.class), "scene.yml"));
                    loading = system(AssetLoader.class).into(system(Assets.class)).images("hero.png").samples("beep.wav");
                }

                @Override protected void onControl(Actions actions) {
                    if (actions.axis(StandardActions.MOVE_X) > 0) score += 1;
                    if (Files.exists(folder.resolve("quit"))) system(Window.class).quit();
                    if (!loading.isDone()) return;
                    try {
                        Files.writeString(folder.resolve("seen"), "born=" + born + " score=" + score + " text=" + hello
                                + " tile=" + world.gid(world.map().tileLayers().getFirst(), 1, 0) + " x=" + scene.x()
                                + " children=" + scene.childCount() + " width=" + system(Assets.class).image("hero.png").width()
                                + " beep=" + system(Audio.class).sample("beep.wav").duration() + " ");
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }
            }

            void main(String[] args) throws IOException {
                Path folder = Path.of(args[0]);
                var log = new PrintStream(Files.newOutputStream(folder.resolve("log"), StandardOpenOption.CREATE, StandardOpenOption.APPEND), true);
                int status = Game.of(() -> new Probe(folder)).launch(log, log, "--watch", "--backend", "null", "--replay", folder + "/keys.yml");
                log.println("status " + status);
            }
            """;
    private static final String MAP = """
            <map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="2">
             <tileset firstgid="1" name="t" tilewidth="2" tileheight="2" tilecount="2" columns="2">
              <image source="tiles.png" width="4" height="2"/>
             </tileset>
             <layer id="1" name="ground" width="2" height="1"><data encoding="csv">1,1</data></layer>
            </map>
            """;

    @TempDir
    Path folder;

    private void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.move(
                Files.writeString(folder.resolve("draft"), text), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private void saveImage(String name, int width) throws IOException {
        Png.write(new Pixels(width, 2), folder.resolve("draft.png"));
        Files.move(folder.resolve("draft.png"), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private void saveBeep(int seconds) throws IOException {
        try (var wav = new WavWriter(folder.resolve("draft"), 100)) {
            wav.write(new float[200 * seconds], 100 * seconds);
        }
        Files.move(folder.resolve("draft"), folder.resolve("beep.wav"), StandardCopyOption.ATOMIC_MOVE);
    }

    private String read(String name) throws IOException {
        return Files.exists(folder.resolve(name)) ? Files.readString(folder.resolve(name)) : "";
    }

    private String await(String name, String wanted) throws Exception {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        String text = read(name);
        while (!text.contains(wanted)) {
            assertTrue(System.nanoTime() < end, "No " + wanted + " in " + text + "\n" + read("log"));
            Thread.sleep(5);
            text = read(name);
        }
        return text;
    }

    /** Waits until the game sees something, and returns which start of the game that is. */
    private String seenBy(String wanted) throws Exception {
        return await("seen", wanted + " ").split(" ", 2)[0];
    }

    private void assertStillTicking(String born) throws Exception {
        Files.delete(folder.resolve("seen"));
        assertEquals(born, seenBy(""));
    }

    @Test
    void editsReachTheRunningGameAndBrokenOnesLeaveItRunning() throws Exception {
        save("Probe.java", GAME);
        save("map.tmx", MAP);
        save("scene.yml", "version: 1\nroot: {x: 1}");
        save("locales/en.yml", "en: {hello: one}");
        save("keys.yml", "version: 1\ninput: [{tick: 2, press: KEY_RIGHT}, {tick: 7, release: KEY_RIGHT}]");
        saveImage("tiles.png", 4);
        saveImage("hero.png", 2);
        saveBeep(1);
        var err = new PrintWriter(new StringWriter());
        var run = CompletableFuture.supplyAsync(() ->
                Rgame.execute(err, err, "run", folder.resolve("Probe.java").toString(), folder.toString()));
        try {
            String first = seenBy("score=5");
            save("locales/en.yml", "en: {hello: two}");
            save("map.tmx", MAP.replace("1,1", "1,2"));
            save("scene.yml", "version: 1\nroot: {x: 4}");
            saveBeep(2);
            saveImage("hero.png", 2);
            await("log", "Reloaded hero.png");
            assertEquals(first, seenBy("text=two tile=2 x=4.0 children=0 width=2 beep=2.0"));

            save("scene.yml", "version: 1\nroot: {x: 4, opactiy: 1}");
            await("log", "scene.yml:2: unknown key \"opactiy\". Did you mean opacity?");
            assertStillTicking(first);
            save("scene.yml", "version: 1\nroot: {x: 4, children: [Node2D]}");
            saveImage("hero.png", 6);
            await("seen", "score=5 text=two tile=2 x=4.0 children=1 width=6");

            save("Probe.java", GAME.replace("score += 1", "score += 10"));
            String edited = seenBy("score=50");
            assertFalse(edited.equals(first));
            save("Probe.java", GAME.replace("score += 1", "score += nothing"));
            await("log", "Probe.java:21: error: cannot find symbol");
            assertStillTicking(edited);
            save("Probe.java", GAME.replace("score += 1", "score += 1 / score"));
            await("log", "ArithmeticException");
            assertStillTicking(edited);
            save("Probe.java", GAME.replace("score += 1", "score += 3"));
            seenBy("score=15");
        } finally {
            save("quit", "");
            run.get(60, TimeUnit.SECONDS);
        }
        assertTrue(read("log").contains("status 0"), read("log"));
    }
}
