package rgame.core.audio;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rule of one song at a time: the present one, the one on its way out, and the claims that choose between songs. */
final class MusicDeck {
    private record Claim(Object key, String id, int priority, double fade) {}

    private final Function<String, StreamedSong> songs;
    private final List<Claim> claims = new ArrayList<>();
    private @Nullable StreamedSong present;
    private @Nullable StreamedSong outgoing;
    private @Nullable String presentId;

    MusicDeck(Function<String, StreamedSong> songs) {
        this.songs = songs;
    }

    @Nullable
    String current() {
        return present != null && present.isUnderWay() && !present.isFadingOut() ? presentId : null;
    }

    void play(String id, double fade) {
        requireUnclaimed("play");
        change(id, Play.fadeSeconds(fade));
    }

    void stop(double fade) {
        requireUnclaimed("stop");
        fadeOut(Play.fadeSeconds(fade));
    }

    void setPaused(boolean paused) {
        setPaused(present, paused);
        setPaused(outgoing, paused);
    }

    void claim(Object key, String id, int priority, double fade) {
        var claim = new Claim(key, id, priority, Play.fadeSeconds(fade));
        songs.apply(id).sound().requireLive();
        withdraw(key);
        claims.add(claim);
        change(winner().id(), claim.fade());
    }

    void release(Object key) {
        Claim claim = withdraw(key);
        if (claim == null) {
            return;
        }
        if (claims.isEmpty()) {
            // Never at once: when one scene replaces another with the same song, the song must not start again.
            fadeOut(Math.max(claim.fade(), Double.MIN_NORMAL));
        } else if (!songs.apply(winner().id()).sound().track.isReleased()) {
            change(winner().id(), claim.fade());
        } else {
            fadeOut(claim.fade());
        }
    }

    private void change(String id, double fade) {
        StreamedSong song = songs.apply(id);
        if (!song.isUnderWay()) {
            song.loop();
            song.fadeIn(fade);
        } else if (song.isFadingOut()) {
            song.resume();
            song.fadeIn(fade);
        }
        if (song != present) {
            if (outgoing != null && outgoing != song && outgoing.isFadingOut()) {
                outgoing.stop();
            }
            outgoing = present;
            present = song;
            if (outgoing != null) {
                outgoing.fadeOut(fade);
            }
        }
        presentId = id;
    }

    private void fadeOut(double fade) {
        if (present != null) {
            present.fadeOut(fade);
        }
        // One that has been started by hand since it faded out is no longer the deck's.
        if (outgoing != null && outgoing.isFadingOut() && fade == 0) {
            outgoing.stop();
        }
        if (present != null && !present.isUnderWay()) {
            present = null;
        }
    }

    private static void setPaused(@Nullable StreamedSong song, boolean paused) {
        if (song != null && paused) {
            song.pause();
        } else if (song != null && song.isPaused()) {
            song.resume();
        }
    }

    private Claim winner() {
        Claim winner = claims.getFirst();
        for (Claim claim : claims) {
            winner = claim.priority() >= winner.priority() ? claim : winner;
        }
        return winner;
    }

    private @Nullable Claim withdraw(Object key) {
        for (int i = 0; i < claims.size(); i++) {
            if (claims.get(i).key().equals(key)) {
                return claims.remove(i);
            }
        }
        return null;
    }

    private void requireUnclaimed(String action) {
        if (!claims.isEmpty()) {
            throw new IllegalStateException("Cannot " + action + " music while " + winner().key() + " claims \""
                    + winner().id() + "\". Release that claim, or make one with a higher priority.");
        }
    }
}
