package rgame.scene.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.scene.Player;
import rgame.scene.i18n.Text;

/**
 * Shows what to press for an action, and what it does: a key cap or a pad button, then a label. It follows the device in
 * its player's hands, their bindings and their keyboard's layout, and shows nothing if the device has no such control.
 */
public class ActionPrompt extends Widget {
    private static final double PADDING = 8;
    private static final double GAP = 6;
    private static final BoxStyle KEY = BoxStyle.rounded(5, Color.rgb(52, 48, 62), 1.5, Color.rgb(150, 145, 166));
    private static final BoxStyle PAD =
            BoxStyle.rounded(Font.MAX_SIZE, Color.rgb(52, 48, 62), 1.5, Color.rgb(150, 145, 166));

    private final ButtonAction action;
    private final Caption caption;
    private @Nullable Device lastUsed;
    private @Nullable Control control;
    private long language;
    private Caption name = new Caption("");
    private double capWidth;

    /** A prompt that shows only the control. */
    public ActionPrompt(ButtonAction action) {
        this(action, "");
    }

    /** A prompt with a label: a translation key, or a {@link Text}. */
    public ActionPrompt(ButtonAction action, CharSequence label) {
        this.action = action;
        caption = Caption.of(label);
        caption.bind(this, "");
    }

    /** The control that it shows, or null. */
    public final @Nullable Control control() {
        return control;
    }

    /** What it shows on the control: "Z" for the key in the W position of an AZERTY keyboard. */
    public final String controlName() {
        return name.text().toString();
    }

    @Override
    void control(Actions actions) {
        lastUsed = actions.device();
    }

    @Override
    void layOut() {
        Player player = player();
        // Under everyone, the device is whichever was pressed last.
        Device device = inputOwner() == player || lastUsed == null ? player.device() : lastUsed;
        Control now = device == null ? null : player.inputMap().prompt(action, device);
        if (now != control || language != ControlNames.generation(this)) {
            language = ControlNames.generation(this);
            control = now;
            name = new Caption(Text.literal(now == null ? "" : ControlNames.of(this, List.of(now))));
        }
        Font small = theme().smallText().font(system(DefaultFont.class).defaultFont());
        // Sizes are game state, so they go by the English name, which is the same on every machine.
        capWidth = now == null ? 0 : Math.max(capHeight(), Math.ceil(small.width(now.label())) + 12);
        double labelWidth = caption.text().isEmpty() ? 0 : GAP + Math.ceil(small.width(caption.text()));
        fit(now == null ? 0 : capWidth + labelWidth, capHeight());
    }

    @Override
    void paint(Renderer renderer) {
        if (control == null) return;
        (control.isOnPad() ? PAD : KEY).draw(renderer, 0, 0, capWidth, capHeight());
        name.draw(renderer, theme().smallText(), 2, 0, capWidth - 4, capHeight(), Caption.CENTER);
        caption.draw(
                renderer, theme().smallText(), capWidth + GAP, 0, width() - capWidth - GAP, capHeight(), Caption.LEFT);
    }

    private double capHeight() {
        return theme().smallText().size() + PADDING;
    }
}
