package rgame.scene.text;

import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.check.Seconds;

/** Reveals a label's page a grapheme at a time. It is on the label only while it has a rate, so other labels never tick. */
final class Typewriter extends Component {
    private static final long UNSEEN = -1;

    /** In graphemes a second. At 0 everything shows at once. */
    double rate;

    private final TextLabel label;
    private double progress;
    private boolean announced;
    private long seenVersion = UNSEEN;

    Typewriter(TextLabel label) {
        this.label = label;
    }

    /** How many graphemes may show. */
    int limit() {
        if (rate == 0 || isInert()) return Paragraph.ALL;
        return label.text().version() == seenVersion ? (int) (progress + Seconds.SLACK) : 0;
    }

    void restart() {
        seenVersion = UNSEEN;
    }

    void finish() {
        followText();
        progress = Paragraph.ALL;
    }

    @Override
    protected void onUpdate(double dt) {
        // A hidden label may wait for its values. Drawing it without them is the error.
        if (!label.text().hasAllValues()) return;
        followText();
        if (announced) return;
        progress += dt * rate;
        if (label.isRevealed()) {
            progress = Paragraph.ALL;
            announced = true;
            label.announceRevealed();
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(progress);
    }

    private void followText() {
        long version = label.text().version();
        if (version == seenVersion) return;
        seenVersion = version;
        progress = 0;
        announced = false;
    }
}
