package rgame.scene.audio;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.audio.Audio;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.Viewports;
import rgame.scene.check.Amounts;

/**
 * The root system that turns what the {@link AudioBus} carries into sound, and works out how a place in the world is
 * heard: from the centre of the nearest view, so that in split screen each player hears what is near them.
 */
public final class AudioDirector {
    final LoopSeats loopSeats = new LoopSeats();
    private final Audio audio;
    private final Viewports viewports;
    private double musicFade;
    private double near = Double.NaN;
    private double far = Double.NaN;

    /** Connects to a bus. Every game has a director already. */
    public AudioDirector(AudioBus bus, Audio audio, Viewports viewports) {
        this.audio = audio;
        this.viewports = viewports;
        // With no target, an unknown id fails in the node that asked for it.
        bus.soundRequested().connect(this::playSound);
        bus.musicRequested().connect(id -> audio.playMusic(id, musicFade));
        bus.musicStopRequested().connect(() -> audio.stopMusic(musicFade));
    }

    /** Sets how many seconds the music takes to change or stop when the bus asks. It is 0 at first. */
    public void setMusicFade(double seconds) {
        musicFade = Amounts.notNegative("The music", "fade time", seconds);
    }

    /**
     * Sets how far sound carries, in world pixels: at full volume up to {@code near}, falling evenly to nothing at
     * {@code far}. Until this is called they follow the view: a quarter of its diagonal, and the whole of it.
     */
    public void setRange(double near, double far) {
        if (!(near >= 0 && far > near && Double.isFinite(far))) {
            throw new IllegalArgumentException("A sound's range needs 0 <= near < far, not " + near + " and " + far);
        }
        this.near = near;
        this.far = far;
    }

    /** How loud a sound at a world position is, from 0 to 1. */
    public double volumeAt(double x, double y) {
        View view = nearestView(x, y);
        double diagonal = length(view.right() - view.left(), view.bottom() - view.top());
        double full = Double.isNaN(near) ? diagonal / 4 : near;
        double silent = Double.isNaN(far) ? diagonal : far;
        return silent == 0 ? 0 : Math.clamp((silent - distance(view, x, y)) / (silent - full), 0, 1);
    }

    /** The pan of a sound at a world position: 0.5 at the view's right edge, and 1 as far again beyond it. */
    public double panAt(double x, double y) {
        View view = nearestView(x, y);
        double width = view.right() - view.left();
        return width == 0 ? 0 : Math.clamp((x - view.left()) / width - 0.5, -1, 1);
    }

    private void playSound(String id, @Nullable Node2D from) {
        var sample = audio.sound(id);
        if (from == null) {
            sample.play();
            return;
        }
        double volume = volumeAt(from.worldX(), from.worldY());
        // A battle out of earshot must not take the voices of what can be heard.
        if (volume > 0) {
            sample.play(volume, 1, panAt(from.worldX(), from.worldY()));
        }
    }

    private View nearestView(double x, double y) {
        List<View> views = viewports.views();
        View nearest = views.getFirst();
        for (int i = 1; i < views.size(); i++) {
            if (distance(views.get(i), x, y) < distance(nearest, x, y)) {
                nearest = views.get(i);
            }
        }
        return nearest;
    }

    private static double distance(View view, double x, double y) {
        return length(x - (view.left() + view.right()) / 2, y - (view.top() + view.bottom()) / 2);
    }

    private static double length(double x, double y) {
        return StrictMath.sqrt(x * x + y * y);
    }
}
