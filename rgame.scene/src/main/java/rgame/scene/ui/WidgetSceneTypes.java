package rgame.scene.ui;

import static rgame.scene.file.ValueKind.FLAG;
import static rgame.scene.file.ValueKind.NUMBER;
import static rgame.scene.file.ValueKind.TEXT;
import static rgame.scene.file.ValueKind.WHOLE;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.scene.file.SceneType;
import rgame.scene.file.SceneTypeProvider;
import rgame.scene.file.SceneValues;
import rgame.scene.file.ValueKind;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;

/** The widgets, as scene files know them. They are already among the standard types. */
public final class WidgetSceneTypes implements SceneTypeProvider {
    private static final ValueKind<Anchor> ANCHOR = ValueKind.oneOf(Anchor.class);
    private static final ValueKind<MenuLayout.Kind> LAYOUT = ValueKind.oneOf(MenuLayout.Kind.class);
    private static final ValueKind<List<String>> TEXTS = TEXT.list();
    private static final double PANEL_SPACING = 12;
    private static final int SLIDER_STEPS = 20;

    /** For the service loader. */
    public WidgetSceneTypes() {}

    @Override
    public List<SceneType<?>> types() {
        return List.of(
                SceneType.from(Anchored.class, WidgetSceneTypes::anchored)
                        .property("to", ANCHOR, anchored -> anchored.placement)
                        .property("margin", NUMBER, anchored -> unless(0.0, anchored.margin))
                        .property("fillWidth", FLAG, anchored -> unless(false, anchored.fillsWidth))
                        .property("fillHeight", FLAG, anchored -> unless(false, anchored.fillsHeight))
                        .property("shrink", FLAG, anchored -> unless(false, anchored.shrinks)),
                SceneType.from(
                                BoxContainer.class,
                                given -> new BoxContainer(
                                        !given.get("row", FLAG, false), given.get("spacing", NUMBER, 0.0)))
                        .property("row", FLAG, box -> unless(false, !box.vertical))
                        .property("spacing", NUMBER, box -> unless(0.0, box.spacing))
                        .property("padding", NUMBER, box -> box.padding, BoxContainer::setPadding)
                        .property("placement", ANCHOR, box -> box.placement, BoxContainer::setPlacement),
                SceneType.of(BoxContainer.Spacer.class, BoxContainer.Spacer::new),
                SceneType.from(Panel.class, given -> new Panel(given.get("spacing", NUMBER, PANEL_SPACING)))
                        .property("spacing", NUMBER, panel -> unless(PANEL_SPACING, panel.spacing)),
                SceneType.from(
                                ProgressBar.class,
                                given -> new ProgressBar(given.get("width", NUMBER), given.get("height", NUMBER)))
                        .property("width", NUMBER, bar -> bar.naturalWidth)
                        .property("height", NUMBER, bar -> bar.naturalHeight)
                        .property("value", NUMBER, ProgressBar::value, ProgressBar::setValue)
                        .doubleListener("setValue", ProgressBar::setValue),
                menu(Menu.class, Menu::new),
                menu(PanelMenu.class, PanelMenu::new),
                SceneType.base(Button.class)
                        .property("label", TEXT, button -> words(button.label()), Button::setLabel)
                        .property("enabled", FLAG, Button::isEnabled, Button::setEnabled)
                        .signal("activated", Button::activated)
                        .listener("enable", button -> button.setEnabled(true))
                        .listener("disable", button -> button.setEnabled(false)),
                SceneType.of(TextButton.class, () -> new TextButton("")),
                SceneType.of(ToggleButton.class, () -> new ToggleButton("", false))
                        .property("on", FLAG, ToggleButton::isOn, ToggleButton::setOn)
                        .signal("changed", ToggleButton::changed, Boolean.class),
                SceneType.from(Slider.class, WidgetSceneTypes::slider)
                        .property("min", NUMBER, slider -> unless(0.0, slider.min))
                        .property("max", NUMBER, slider -> unless(1.0, slider.max))
                        .property("steps", WHOLE, slider -> unless(SLIDER_STEPS, slider.steps))
                        .property("value", NUMBER, Slider::value, Slider::setValue)
                        .signal("changed", Slider::changed),
                SceneType.from(TextField.class, given -> new TextField("", given.get("maxLength", WHOLE)))
                        .property("maxLength", WHOLE, field -> field.line.maxLength)
                        .property("value", TEXT, TextField::value, TextField::setValue)
                        .signal("changed", TextField::changed, String.class)
                        .signal("submitted", TextField::submitted, String.class),
                optionButton(),
                SceneType.from(IconButton.class, given -> new IconButton(given.get("icon", TEXT), ""))
                        .property("icon", TEXT, button -> button.iconPath),
                SceneType.of(Tabs.class, Tabs::new)
                        .property("scope", TEXT, tabs -> tabs.scope, Tabs::setScope)
                        .signal("changed", Tabs::changed)
                        .intListener("select", Tabs::select),
                SceneType.from(TabPage.class, given -> new TabPage(given.get("label", TEXT)))
                        .property("label", TEXT, page -> words(page.caption.text()))
                        .property("enabled", FLAG, page -> page.enabled, (page, enabled) -> page.enabled = enabled));
    }

    @SuppressWarnings("unchecked") // A file's values are texts, and values() refuses to save any others.
    private static SceneType<OptionButton<String>> optionButton() {
        return SceneType.from(
                        (Class<OptionButton<String>>) (Class<?>) OptionButton.class,
                        given -> new OptionButton<>("", given.get("values", TEXTS)))
                .property("values", TEXTS, WidgetSceneTypes::values)
                .property("index", WHOLE, OptionButton::index, OptionButton::setIndex)
                .signal("changed", OptionButton::changed, String.class);
    }

    private static List<String> values(OptionButton<?> button) {
        List<String> names =
                button.names.stream().map(name -> words(name.text())).toList();
        if (!names.equals(button.values)) {
            throw new IllegalArgumentException("its values are not the texts that it shows");
        }
        return names;
    }

    private static <T extends Menu> SceneType<T> menu(Class<T> type, Function<MenuLayout, T> factory) {
        return SceneType.from(type, given -> factory.apply(layout(given)))
                .property("layout", LAYOUT, menu -> unless(MenuLayout.Kind.COLUMN, menu.layout.kind))
                .property("slotWidth", NUMBER, menu -> menu.layout.slotWidth)
                .property("slotHeight", NUMBER, menu -> menu.layout.slotHeight)
                .property(
                        "columns", WHOLE, menu -> menu.layout.kind == MenuLayout.Kind.GRID ? menu.layout.columns : null)
                .property("radius", NUMBER, menu -> menu.layout.isRing() ? menu.layout.radius : null)
                .property("spacing", NUMBER, menu -> unless(MenuLayout.DEFAULT_SPACING, menu.layout.spacing))
                .property("visibleRows", WHOLE, menu -> unless(Integer.MAX_VALUE, menu.layout.visibleRows))
                .property("scope", TEXT, menu -> menu.scope, Menu::setScope)
                .signal("focusChanged", Menu::focusChanged, Button.class)
                .signal("cancelled", Menu::cancelled)
                .listener("open", Menu::open)
                .listener("close", Menu::close);
    }

    private static MenuLayout layout(SceneValues given) {
        double width = given.get("slotWidth", NUMBER);
        double height = given.get("slotHeight", NUMBER);
        MenuLayout layout = switch (given.get("layout", LAYOUT, MenuLayout.Kind.COLUMN)) {
            case COLUMN -> MenuLayout.column(width, height);
            case ROW -> MenuLayout.row(width, height);
            case GRID -> MenuLayout.grid(given.get("columns", WHOLE), width, height);
            case RING -> MenuLayout.ring(given.get("radius", NUMBER), width, height);
        };
        return layout.withSpacing(given.get("spacing", NUMBER, MenuLayout.DEFAULT_SPACING))
                .withVisibleRows(given.get("visibleRows", WHOLE, Integer.MAX_VALUE));
    }

    private static Anchored anchored(SceneValues given) {
        Anchored anchored = Anchored.to(given.get("to", ANCHOR), given.get("margin", NUMBER, 0.0));
        anchored.fillsWidth = given.get("fillWidth", FLAG, false);
        anchored.fillsHeight = given.get("fillHeight", FLAG, false);
        anchored.shrinks = given.get("shrink", FLAG, false);
        return anchored;
    }

    private static Slider slider(SceneValues given) {
        double min = given.get("min", NUMBER, 0.0);
        return new Slider("", min, given.get("max", NUMBER, 1.0), given.get("steps", WHOLE, SLIDER_STEPS), min);
    }

    private static String words(Text text) {
        String key = text.translationKey();
        return key != null ? key : text.toString();
    }

    /** Leaves out of a saved file what the factory would assume. */
    private static <V> @Nullable V unless(V assumed, V value) {
        return assumed.equals(value) ? null : value;
    }
}
