package rgame.scene.ui;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.UiActions;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.i18n.Text;
import rgame.scene.text.TextLabel;

/**
 * Plays a talk, a {@link DialogueLine} at a time. Confirm or a click completes the page, else turns it, else goes on.
 * Responses appear above the box once the last page is complete. Its size never changes, and it frees itself at the end.
 */
public class DialogueBox extends Widget {
    private static final double PADDING = 12;
    private static final double LINE_GAP = 3;
    private static final double RESPONSE_HEIGHT = 32;
    private static final int RESPONSE_ROWS = 5;

    private final Emitter0 ended = new Emitter0(this);
    private final WidgetTarget target = addComponent(new WidgetTarget(this));
    private final TextLabel body = addNode(new TextLabel(Text.literal("")));
    private final TextLabel log = addNode(new TextLabel(Text.literal("")));
    private final DirectionRepeat paging = new DirectionRepeat();
    private final List<String> transcript = new ArrayList<>();
    private final double boxWidth;
    private final Menu responses;
    private DialogueLine line;
    private Caption speaker = new Caption("");
    private @Nullable Theme styledFor;
    private @Nullable ButtonAction logAction;
    private int lines = 3;
    private double portraitWidth = Double.NaN;
    private double lineHeight;
    private double styledLeft;
    private boolean hidesUnavailable;
    private boolean offered;

    /** A box of three lines, revealed at 40 characters a second, that starts with a line. */
    public DialogueBox(double width, DialogueLine first) {
        boxWidth = width;
        line = first;
        responses = addNode(new PanelMenu(MenuLayout.column(Math.min(width * 0.6, 320), RESPONSE_HEIGHT)
                .withSpacing(4)
                .withVisibleRows(RESPONSE_ROWS)));
        responses.padding = PADDING / 1.5;
        responses.close();
        log.setVisible(false);
        body.setRevealRate(40);
    }

    /** Fires when the talk is over. */
    public final Signal0 ended() {
        return ended.signal();
    }

    /** Sets how many lines a page holds. */
    public final void setLines(int lines) {
        body.setLinesPerPage(lines);
        this.lines = lines;
        styledFor = null;
    }

    /** Sets how many characters appear in a second; 0 shows each page at once. */
    public final void setRevealRate(double rate) {
        body.setRevealRate(rate);
    }

    /** Keeps this much room at the left of every line. Unless it is set, a line with a portrait gets a square. */
    public final void setPortraitWidth(double width) {
        portraitWidth = Amounts.notNegative(this, "portrait width", width);
        styledFor = null;
    }

    /** Leaves unavailable responses out, instead of showing them disabled. */
    public final void setHidesUnavailable(boolean hides) {
        hidesUnavailable = hides;
    }

    /** Sets an action that shows what has been said and halts the talk. Directions page it; it or cancel closes it. */
    public final void setLogAction(@Nullable ButtonAction action) {
        logAction = action;
    }

    /** The label that shows the line, to read its text, page and progress. */
    public final TextLabel body() {
        return body;
    }

    /** The menu of responses, which is open while there is a choice to make. */
    public final Menu responses() {
        return responses;
    }

    /** The lines and the chosen responses so far, as they were shown. */
    public final List<String> transcript() {
        return List.copyOf(transcript);
    }

    @Override
    void attach() {
        if (transcript.isEmpty()) show(line);
    }

    private void show(DialogueLine next) {
        line = next;
        offered = false;
        speaker = Caption.of(next.speaker);
        speaker.bind(this, "");
        // By way of nothing, so that a line which follows itself starts again.
        body.setText(Text.literal(""));
        body.setText(Caption.of(next.text).text());
        body.text().bind(this);
        transcript.add((speaker.text().isEmpty() ? "" : speaker.text() + ": ") + body.text());
    }

    private void goOn(@Nullable DialogueLine next) {
        responses.close();
        responses.clear();
        if (next != null) {
            show(next);
        } else {
            queueFree();
            ended.emit();
        }
    }

    @Override
    void control(Actions actions) {
        if (isFreed() || !isShown()) return;
        boolean togglesLog = logAction != null && actions.pressed(logAction);
        if (togglesLog || (log.isVisible() && actions.pressed(UiActions.CANCEL))) {
            showLog(!log.isVisible());
        } else if (log.isVisible()) {
            Heading heading = paging.poll(actions);
            if (heading != null) log.setPage(log.page() + heading.dx + heading.dy);
        } else if (actions.pressed(UiActions.CONFIRM)
                || (actions.pressed(UiActions.CLICK) && target.isPointedAtBy(actions))) {
            if (!body.isRevealed()) body.revealAll();
            else if (!body.nextPage() && line.responses.isEmpty()) goOn(line.next == null ? null : line.next.get());
        }
    }

    private void showLog(boolean shown) {
        log.setVisible(shown);
        body.setVisible(!shown);
        body.setPaused(shown);
        responses.setVisible(offered && !shown);
        if (!shown) return;
        log.setText(Text.literal(String.join("\n", transcript)));
        log.setPage(Integer.MAX_VALUE);
    }

    private void offerResponses() {
        offered = true;
        for (DialogueLine.Response response : line.responses) {
            boolean available = response.available().getAsBoolean();
            if (!available && hidesUnavailable) continue;
            Button button = responses.addNode(new TextButton(response.label()) {
                @Override
                protected void onActivate() {
                    transcript.add("> " + label());
                    goOn(response.next().get());
                }
            });
            button.setEnabled(available);
        }
        responses.open();
        if (responses.focused() == null) {
            throw new IllegalStateException(path() + ": no response is available after \"" + body.text() + "\"");
        }
    }

    @Override
    void beforeSettling() {
        lineHeight = Math.ceil(theme().text()
                        .font(system(DefaultFont.class).defaultFont())
                        .height())
                + LINE_GAP;
        if (styledFor != theme() || styledLeft != textLeft()) {
            styledLeft = textLeft();
            styledFor = theme();
            style(body);
            style(log);
        }
        boolean complete = body.isRevealed() && body.page() == body.pageCount() - 1;
        if (offered && !complete) {
            // A change of language or of a value must not start a line again under its open responses.
            body.setPage(Integer.MAX_VALUE);
            body.revealAll();
        }
        if (complete && !offered && !line.responses.isEmpty() && !log.isVisible() && !isStopped()) offerResponses();
    }

    private void style(TextLabel label) {
        label.setStyle(theme().text().withLineSpacing(LINE_GAP));
        label.setWrapWidth(boxWidth - textLeft() - 2 * PADDING);
        label.setLinesPerPage(lines);
    }

    private double textLeft() {
        return PADDING + 4 + (portraitRoom() > 0 ? portraitRoom() + PADDING : 0);
    }

    private double portraitRoom() {
        if (!Double.isNaN(portraitWidth)) return portraitWidth;
        return line.portrait == null ? 0 : Math.floor(Math.min((lines + 1) * lineHeight, boxWidth / 4));
    }

    @Override
    void layOut() {
        setSize(boxWidth, 2 * PADDING + (lines + 1) * lineHeight);
        Extents.place(body, textLeft(), PADDING + lineHeight + LINE_GAP);
        Extents.place(log, textLeft(), PADDING + lineHeight + LINE_GAP);
        Extents.place(responses, width() - responses.width(), -responses.height() - 6);
    }

    @Override
    void paint(Renderer renderer) {
        Theme theme = theme();
        theme.panel().draw(renderer, 0, 0, width(), height());
        if (log.isVisible()) return;
        speaker.draw(
                renderer,
                theme.accentText(),
                textLeft(),
                PADDING,
                width() - textLeft() - PADDING,
                lineHeight - LINE_GAP,
                Caption.LEFT);
        Image portrait = line.portrait;
        if (portrait != null && portraitRoom() > 0) {
            double scale = Math.min(portraitRoom() / portrait.width(), (height() - 2 * PADDING) / portrait.height());
            renderer.image(portrait, PADDING + portraitRoom() / 2, height() / 2, 0, scale, Color.WHITE);
        }
        if (body.isRevealed() && !offered) {
            double x = width() - PADDING - 6;
            double y = height() - PADDING;
            renderer.triangle(x - 6, y - 7, x + 6, y - 7, x, y, theme.accent());
        }
    }

    @Override
    void hash(StateHash hash) {
        hash.add(transcript.size());
        hash.add(log.isVisible());
    }
}
