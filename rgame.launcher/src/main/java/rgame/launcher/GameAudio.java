package rgame.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import rgame.api.audio.Audio;
import rgame.core.audio.output.AudioOutput;
import rgame.launcher.device.Providers;
import rgame.launcher.support.UsageException;
import rgame.scene.SceneTree;
import rgame.scene.audio.AudioBus;
import rgame.scene.audio.AudioDirector;
import rgame.spi.audio.AudioProvider;

/** The audio flags, the output that they choose, and the root systems that games play through. */
final class GameAudio {
    private static final String OPENAL = "openal";

    static final GameFlag<String> PROVIDER = GameFlag.choice(
            "audio", List.of(OPENAL, Providers.NULL), "What to play sound with; with no window, null by default");
    static final GameFlag<Path> OUT =
            GameFlag.of("audio-out", "FILE.wav", "Saves the sound, in step with the ticks, and plays none", text -> {
                if (!text.toLowerCase(Locale.ROOT).endsWith(".wav")) {
                    throw new IllegalArgumentException("The mix is a WAV file, so end its name with .wav.");
                }
                return Path.of(text);
            });

    private GameAudio() {}

    /** Only {@code --audio-out} loads a library here. A device is opened later, on its own thread. */
    static AudioOutput open(RunOptions options) {
        List<AudioProvider> installed = Providers.all(AudioProvider.class);
        // With no window, ticks run as fast as they can, which nobody wants to hear.
        boolean audible = options.has(OUT)
                || (options.isWindowed()
                        && installed.stream().anyMatch(each -> each.name().equals(OPENAL)));
        String name = options.get(PROVIDER).orElse(audible ? OPENAL : Providers.NULL);
        boolean silent = name.equals(Providers.NULL);
        if (silent && options.has(OUT)) {
            throw new UsageException("--audio-out needs a mixer, so it cannot go with --audio null.");
        }
        AudioProvider provider = installed.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Providers.missing("rgame-backend-" + name));
        if (options.has(OUT)) {
            return AudioOutput.toFile(provider, options.get(OUT).orElseThrow());
        }
        return silent ? AudioOutput.silent(provider) : AudioOutput.live(provider);
    }

    static void provide(SceneTree tree, Audio audio) {
        var bus = new AudioBus();
        tree.provide(Audio.class, audio);
        tree.provide(AudioBus.class, bus);
        tree.provide(AudioDirector.class, new AudioDirector(bus, audio, tree.viewports()));
    }
}
