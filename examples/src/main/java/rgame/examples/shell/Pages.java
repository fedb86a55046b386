package rgame.examples.shell;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.audio.Audio;
import rgame.api.graphics.Band;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.window.Window;
import rgame.launcher.Saves;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;
import rgame.scene.sprite.Anchor;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.Anchored;
import rgame.scene.ui.ControlsScreen;
import rgame.scene.ui.Menu;
import rgame.scene.ui.MenuLayout;
import rgame.scene.ui.OptionButton;
import rgame.scene.ui.Panel;
import rgame.scene.ui.Slider;
import rgame.scene.ui.ToggleButton;

/** Shows one panel of buttons at a time, over the game. Each such menu leads to the same options and controls. */
abstract class Pages extends Node2D {
    private static final MenuLayout BUTTONS = MenuLayout.column(320, 48).withSpacing(8);
    private static final MenuLayout ROWS = MenuLayout.column(520, 44).withSpacing(6);
    private static final Color VEIL = Color.rgba(10, 8, 22, 150);

    private @Nullable Panel page;
    private boolean veiled;

    Pages() {
        setBand(Band.OVERLAY);
    }

    /** The heading of the page that the menu opens on. */
    abstract @Nullable Text heading();

    /** Fills that page. */
    abstract void fillFirstPage(Panel panel);

    private void showFirstPage() {
        turnPage(heading(), this::fillFirstPage);
    }

    @Override
    protected void onAdd() {
        showFirstPage();
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (veiled) renderer.rect(0, 0, view.width(), view.height(), VEIL);
    }

    /** Replaces the page. With no heading it stands low, under a logo, and leaves the game in view. */
    private void turnPage(@Nullable Text heading, Consumer<Panel> fill) {
        if (page != null) page.queueFree();
        veiled = heading != null;
        Panel panel = addNode(new Panel(18));
        page = panel;
        panel.setPadding(24);
        panel.addComponent(Anchored.to(veiled ? Anchor.CENTER : Anchor.BOTTOM, 56));
        if (heading != null) {
            Shell shell = Shell.above(this);
            panel.addNode(new TextLabel(heading)).setStyle(shell.lettering(36).withColor(shell.accent()));
        }
        fill.accept(panel);
    }

    Menu addMenu(Panel panel) {
        return withSounds(panel.addNode(new Menu(BUTTONS)));
    }

    void addButton(Menu menu, String key, Runnable action) {
        menu.addButton(key).activated().connect(() -> {
            system(Audio.class).playSound("menu-choose");
            action.run();
        });
    }

    void quitToTitle() {
        Shell shell = Shell.above(this);
        shell.play(shell.title());
    }

    void showOptions() {
        turnPage(Text.key("menu.options"), this::fillOptions);
    }

    private void fillOptions(Panel panel) {
        Menu menu = withSounds(panel.addNode(new Menu(ROWS)));
        Options options = Options.load(this);
        Translations translations = system(Translations.class);
        Slider music = menu.addNode(new Slider("menu.music", options.music()));
        Slider effects = menu.addNode(new Slider("menu.effects", options.effects()));
        OptionButton<String> language = menu.addNode(
                new OptionButton<>("menu.language", translations.locales(), locale -> "menu.languages." + locale));
        language.setValue(translations.shownLocale());
        ToggleButton fullscreen = menu.addNode(
                new ToggleButton("menu.fullscreen", system(Window.class).isFullscreen()));

        Runnable keep = () -> {
            new Options(music.value(), effects.value(), language.value(), fullscreen.isOn()).keep(this);
            system(Audio.class).playSound("menu-move");
        };
        music.changed().connect(_ -> keep.run());
        effects.changed().connect(_ -> keep.run());
        language.changed().connect(_ -> keep.run());
        fullscreen.changed().connect(_ -> keep.run());
        addButton(menu, "menu.controls", () -> turnPage(Text.key("menu.controls"), this::fillControls));
        addBack(menu, this::showFirstPage);
    }

    private void fillControls(Panel panel) {
        Shell shell = Shell.above(this);
        ControlsScreen controls = panel.addNode(new ControlsScreen(ROWS));
        shell.listControls(controls);
        controls.addAction("controls.pause", Shell.PAUSE);
        controls.addReset("controls.reset");
        controls.rebound().connect(_ -> system(Saves.class).saveBindings());
        addBack(withSounds(controls), this::showOptions);
    }

    private void addBack(Menu menu, Runnable back) {
        addButton(menu, "menu.back", back);
        menu.cancelled().connect(back);
    }

    private Menu withSounds(Menu menu) {
        menu.focusChanged().connect(_ -> system(Audio.class).playSound("menu-move"));
        return menu;
    }
}
