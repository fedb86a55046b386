package rgame.scene.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Image;
import rgame.scene.i18n.Text;

/**
 * One thing that somebody says in a {@link DialogueBox}, and what follows: another line, a choice of responses, or the
 * end. What follows is asked for only when it is reached, so a talk can loop, branch on the game's state and have effects.
 *
 * {@snippet :
 * DialogueLine greeting() {
 *     return DialogueLine.of("smith", "smith.hello")
 *             .response("smith.buy", () -> gold >= 10, this::sell)
 *             .response("smith.bye", () -> null);
 * }
 * }
 */
public final class DialogueLine {
    record Response(CharSequence label, BooleanSupplier available, Supplier<@Nullable DialogueLine> next) {}

    final CharSequence speaker;
    final CharSequence text;
    final List<Response> responses = new ArrayList<>();

    @Nullable
    Image portrait;

    @Nullable
    Supplier<@Nullable DialogueLine> next;

    private DialogueLine(CharSequence speaker, CharSequence text) {
        this.speaker = speaker;
        this.text = text;
    }

    /** A line that ends the talk. Each part is a translation key or a {@link Text}; the speaker may be empty. */
    public static DialogueLine of(CharSequence speaker, CharSequence text) {
        return new DialogueLine(speaker, text);
    }

    /** Shows a picture beside the line. Returns this. */
    public DialogueLine portrait(Image image) {
        portrait = image;
        return this;
    }

    /** Goes on to what the supplier gives, or ends on null. Returns this. */
    public DialogueLine then(Supplier<@Nullable DialogueLine> following) {
        if (!responses.isEmpty())
            throw new IllegalStateException("A line has either responses or a next line, not both");
        next = following;
        return this;
    }

    /** Offers a response, which goes on to what the supplier gives, or ends on null. Returns this. */
    public DialogueLine response(CharSequence label, Supplier<@Nullable DialogueLine> following) {
        return response(label, () -> true, following);
    }

    /** Offers a response that can be chosen only if a condition holds when the responses appear. Returns this. */
    public DialogueLine response(
            CharSequence label, BooleanSupplier available, Supplier<@Nullable DialogueLine> following) {
        if (next != null) throw new IllegalStateException("A line has either responses or a next line, not both");
        responses.add(new Response(label, available, following));
        return this;
    }
}
