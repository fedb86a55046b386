package rgame.checks.faults;

import java.util.List;
import java.util.Set;
import rgame.api.audio.Audio;
import rgame.core.atlas.Atlas;
import rgame.core.audio.Mixer;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.launcher.support.Example;
import rgame.spi.audio.AudioDevice;

/**
 * Long runs, which print what the process held along the way and exit with 1 if that grew: {@code play EXAMPLE TICKS TICKS-PER-FRAME SEED} or {@code restart BACKEND
 * GAMES EXAMPLE...}.
 */
final class Soak {
    private static final int REPORTS = 10;

    /** What a running game holds. */
    record Holdings(int nodes, int deviceResources, int atlasPages, int voices) {
        static Holdings of(GameDriver game) {
            return new Holdings(
                    game.lastFrame().nodes(),
                    ((Set<?>) Insides.of(game, "session.screen.device.live")).size(),
                    ((Atlas) Insides.of(game, "session.screen.assets.shared.files.images.atlas")).pageCount(),
                    ((Mixer) game.system(Audio.class)).voicesInUse());
        }
    }

    private Soak() {}

    public static void main(String[] args) {
        int count = Integer.parseInt(args[2]);
        var growth = new Growth();
        if (args[0].equals("restart")) {
            restart(args[1], count, List.of(args).subList(3, args.length), growth);
        } else {
            play(args[1], count, Integer.parseInt(args[3]), Long.parseLong(args[4]), (_, held) -> {
                note(Footprint.now(), growth);
                growth.note("textures and buffers", held.deviceResources(), 8);
                growth.note("atlas pages", held.atlasPages(), 1);
                // A leak of voices soon levels off, at all that there are.
                growth.note("voices", held.voices(), 2, AudioDevice.VOICES / 2);
            });
        }
        System.out.print(growth);
        System.exit(growth.isLevel() ? 0 : 1);
    }

    interface Watcher {
        void see(int tick, Holdings held);
    }

    /** Plays at random. A game that quits is played on, since starting again would hide what it leaks. */
    static void play(String example, int ticks, int ticksPerFrame, long seed, Watcher watcher) {
        int tick = 1;
        try (GameDriver game = GameDriver.start(game(example), "--seed=" + seed)) {
            var player = new RandomPlayer(game, seed);
            for (; tick <= ticks; tick++) {
                player.tick();
                if (tick % ticksPerFrame == 0) {
                    game.draw(tick % 7 / 6.0);
                }
                if (tick % Math.ceilDiv(ticks, REPORTS) == 0) {
                    watcher.see(tick, Holdings.of(game));
                }
            }
        } catch (RuntimeException e) {
            throw new AssertionError(example + " failed at tick " + tick + " of seed " + seed, e);
        }
    }

    private static void restart(String backend, int games, List<String> examples, Growth growth) {
        for (int started = 1; started <= games; started++) {
            String example = examples.get(started % examples.size());
            try (GameDriver game = GameDriver.start(game(example), "--backend", backend)) {
                var player = new RandomPlayer(game, started % examples.size());
                for (int tick = 0; tick < 3; tick++) {
                    player.tick();
                    game.draw();
                }
            }
            if (started % Math.ceilDiv(games, REPORTS) == 0) {
                note(Footprint.now(), growth);
            }
        }
    }

    /** What is allowed is the JVM's own compiling, and the thread that runs while F1's figures show. */
    private static void note(Footprint held, Growth growth) {
        growth.note("heap KB", held.heapKb(), 300);
        growth.note("native KB", held.nativeKb(), 2000);
        growth.note("threads", held.threads(), 1);
        growth.note("files", held.files(), 0);
    }

    private static Game game(String example) {
        try {
            return (Game) new Example(example, "").mainClass().getMethod("game").invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(example + " needs public static Game game()", e);
        }
    }
}
