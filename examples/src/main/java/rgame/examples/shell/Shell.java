package rgame.examples.shell;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.audio.Audio;
import rgame.api.graphics.Color;
import rgame.api.input.ButtonAction;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.SceneStack;
import rgame.scene.SceneTransition;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;
import rgame.scene.input.InputMap;
import rgame.scene.text.ParagraphStyle;
import rgame.scene.ui.BoxStyle;
import rgame.scene.ui.ButtonStyle;
import rgame.scene.ui.ControlsScreen;
import rgame.scene.ui.DefaultTheme;
import rgame.scene.ui.Theme;

/**
 * The root of a whole game: what the three of them have in common. It loads the sounds, applies the player's options, and
 * leads from the title to play, to the pause menu and to the result. A game extends it and supplies its scenes.
 */
public abstract class Shell extends Node2D {
    /** Opens the pause menu. */
    public static final ButtonAction PAUSE = ButtonAction.named("pause");

    /** The standard bindings, and pause. */
    public static final InputMap INPUT = InputMap.STANDARD.button(PAUSE, KeyCode.ESCAPE, PadButton.START);

    /** The logical width of each game. */
    public static final int WIDTH = 1280;

    /** The logical height of each game. */
    public static final int HEIGHT = 720;

    private static final SceneTransition FADE = SceneTransition.fade(0.35);

    private final SceneStack scenes = addComponent(new SceneStack());
    private final Theme theme;

    /** Menus take their colours from these. */
    protected Shell(Color accent, Color panel) {
        theme = Theme.DEFAULT
                .withAccent(accent)
                .withText(Theme.DEFAULT.text().withSize(22))
                .withButtons(new ButtonStyle(
                        BoxStyle.rounded(10, panel.mix(Color.WHITE, 0.07)),
                        BoxStyle.rounded(10, panel.mix(accent, 0.22), 2, accent),
                        BoxStyle.rounded(10, accent),
                        BoxStyle.rounded(10, panel)))
                .withPanel(BoxStyle.rounded(16, panel.withAlpha(236), 2, panel.mix(accent, 0.35)));
        addComponent(new DefaultTheme(theme));
    }

    /** The shell that a node in the tree is under. */
    public static Shell above(Node2D node) {
        return (Shell) node.root();
    }

    /** The scene that moves behind the title menu. */
    protected abstract Node2D backdrop();

    /** The first scene of a new game. */
    protected abstract Node2D newGame();

    /** The scene to continue with, or null if nothing is saved. */
    protected abstract @Nullable Node2D savedGame();

    /** Adds a row for each action that a player may rebind. */
    protected abstract void listControls(ControlsScreen controls);

    @Override
    protected final void onAdd() {
        Assets assets = system(Assets.class);
        system(Audio.class).registerSounds(assets.glob("sounds/*.ogg"));
        system(Audio.class).registerSongs(assets.glob("music/*.ogg"));
        system(Translations.class).load("menus.yml", sharedTranslations());
        Options.load(this).apply(this);
        for (Player player : system(Players.class).all()) {
            addNode(new PauseButton(player));
        }
        scenes.push(title());
    }

    /** Fades from whatever is showing to a scene. */
    public final void play(Node2D scene) {
        scenes.replaceAll(scene).with(FADE);
    }

    /** Ends the game with a heading and a few lines over the last scene. */
    public final void showResult(Text heading, Text details) {
        scenes.push(new ResultMenu(heading, details));
    }

    /** The game's lettering for use over its world: bold and outlined, so that it reads on anything. */
    public final ParagraphStyle lettering(double size) {
        return theme.text()
                .withFont(system(Assets.class).font(size).bold())
                .withOutline(size / 14 + 1, Color.hex("#1d1a2b"));
    }

    /** The colour of headings and of what has the focus. */
    public final Color accent() {
        return theme.accent();
    }

    Node2D title() {
        Node2D title = backdrop();
        title.addNode(new TitleMenu());
        return title;
    }

    private static String sharedTranslations() {
        try (InputStream file = Objects.requireNonNull(Shell.class.getResourceAsStream("menus.yml"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
