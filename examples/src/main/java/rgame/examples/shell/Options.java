package rgame.examples.shell;

import rgame.api.audio.Audio;
import rgame.api.window.Window;
import rgame.launcher.SaveType;
import rgame.launcher.Saves;
import rgame.scene.Node2D;
import rgame.scene.i18n.Translations;

/**
 * What the options page sets.
 *
 * @param music the music's volume
 * @param effects the volume of everything else
 * @param language a locale, or empty for the system's
 * @param fullscreen whether the game fills the display
 */
record Options(double music, double effects, String language, boolean fullscreen) {
    private static final SaveType<Options> TYPE = SaveType.of(new Options(0.7, 0.8, "", false));
    private static final String SLOT = "options";

    static Options load(Node2D node) {
        return node.system(Saves.class).load(TYPE, SLOT);
    }

    /** Puts them into effect. It never leaves full screen, which the command line may have asked for. */
    void apply(Node2D node) {
        node.system(Audio.class).setVolume(Audio.MUSIC, music);
        node.system(Audio.class).setVolume(Audio.EFFECTS, effects);
        if (!language.isEmpty()) node.system(Translations.class).setLocale(language);
        if (fullscreen) node.system(Window.class).setFullscreen(true);
    }

    /** Puts them into effect, for this run and later ones. */
    void keep(Node2D node) {
        apply(node);
        node.system(Window.class).setFullscreen(fullscreen);
        node.system(Saves.class).save(TYPE, SLOT, this);
    }
}
