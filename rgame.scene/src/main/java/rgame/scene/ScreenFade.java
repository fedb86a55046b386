package rgame.scene;

import rgame.api.graphics.Band;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.check.Seconds;

/**
 * A sheet of colour over its whole view, in the overlay band. It starts clear, and its {@link #opacity} says how much it
 * covers. Under a {@link PlayerLayer} it covers that player's region alone. A new call replaces the running one, which
 * then never signals.
 */
public final class ScreenFade extends Node2D {
    private final Emitter0 finished = new Emitter0(this);
    private final Bounds area = new Bounds();
    private Color color;
    private Color shown;
    private double from;
    private double to;
    private double duration;
    private double elapsed;
    private boolean flashing;

    /** A black one. */
    public ScreenFade() {
        this(Color.BLACK);
    }

    /** One of this colour. */
    public ScreenFade(Color color) {
        this.color = color;
        this.shown = color;
        setBand(Band.OVERLAY);
        setOpacity(0);
    }

    /** Emitted when a cover, reveal or flash has run its course. */
    public Signal0 finished() {
        return finished.signal();
    }

    /** Sets the colour that it covers with. */
    public void setColor(Color color) {
        this.color = color;
        this.shown = color;
    }

    /** Goes from its present opacity to hiding everything. */
    public void cover(double seconds) {
        begin(1, seconds, color, false);
    }

    /** Goes from its present opacity to clear. */
    public void reveal(double seconds) {
        begin(0, seconds, shown, false);
    }

    /** Goes from clear to a colour, at that colour's alpha, and back. */
    public void flash(Color flash, double seconds) {
        begin(0, seconds, flash, true);
        setOpacity(0);
    }

    /** Whether a cover, reveal or flash is under way. */
    public boolean isRunning() {
        return elapsed < duration;
    }

    @Override
    protected void onUpdate(double dt) {
        if (!isRunning()) return;
        elapsed = elapsed + dt < duration - Seconds.SLACK ? elapsed + dt : duration;
        double progress = elapsed / duration;
        setOpacity(flashing ? 1 - Math.abs(2 * progress - 1) : Math.clamp(to + (from - to) * (1 - progress), 0, 1));
        if (!isRunning()) {
            shown = color;
            finished.emit();
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.visibleArea(area);
        // A pixel over on each side, so that snapping leaves no rim.
        renderer.rect(area.left() - 1, area.top() - 1, area.width() + 2, area.height() + 2, shown);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(elapsed);
        hash.add(duration);
    }

    private void begin(double target, double seconds, Color paint, boolean flash) {
        if (!(seconds > 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException(
                    path() + ": a fade takes more than 0 seconds, not " + seconds + ". For a cut, use setOpacity.");
        }
        from = opacity();
        to = target;
        duration = seconds;
        elapsed = 0;
        shown = paint;
        flashing = flash;
    }
}
