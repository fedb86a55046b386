package rgame.core.audio.output;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.spi.audio.AudioDevice;

/** Brings one device's voices in line with their cues. It owns the device. */
final class Performer implements AutoCloseable {
    /** A sound that the device is this late for still plays whole, so that opening the device clips no first note. */
    private static final double GRACE_SECONDS = 0.5;

    private record Clip(Track track, int number) {}

    private final AudioDevice device;
    private final Cue[] applied = Cue.forEveryVoice();
    private final @Nullable SongStream[] streams = new SongStream[AudioDevice.VOICES];
    private final Map<Track, Clip> clipsByTrack = new HashMap<>();
    private final List<Clip> clips = new ArrayList<>();

    Performer(AudioDevice device) {
        this.device = device;
    }

    void follow(Cue[] cues) {
        for (int voice = 0; voice < cues.length; voice++) {
            Cue cue = cues[voice];
            Track track = cue.track;
            if (track == null || track.isReleased()) {
                stop(voice);
            } else {
                follow(voice, cue, track);
            }
        }
        freeReleasedClips();
    }

    @Override
    public void close() {
        for (int voice = 0; voice < streams.length; voice++) {
            closeStream(voice);
        }
        device.close();
    }

    private void follow(int voice, Cue cue, Track track) {
        Cue was = applied[voice];
        boolean fresh = was.track != track || cue.serial != was.serial;
        if (fresh && (cue.paused || track != was.track)) {
            stop(voice);
        } else if (fresh) {
            // The same sound from another place, so a song keeps its decoder.
            device.stop(voice);
        }
        if (fresh && cue.paused) {
            return;
        }
        if (fresh || cue.gain != was.gain || cue.pitch != was.pitch || cue.pan != was.pan) {
            device.setMix(voice, cue.gain, cue.pitch, cue.pan);
        }
        if (fresh) {
            start(voice, cue, track);
        } else if (cue.paused != was.paused) {
            device.setPaused(voice, cue.paused);
        }
        was.set(cue);
        SongStream stream = streams[voice];
        if (stream != null) {
            try {
                stream.feed(device, voice, cue);
            } catch (IOException | AssetException e) {
                String problem = e instanceof AssetException
                        ? e.getMessage()
                        : track.file().path() + ": " + e.getMessage();
                System.getLogger("rgame").log(Level.WARNING, "A song fell silent. " + problem);
                closeStream(voice);
            }
        }
    }

    private void start(int voice, Cue cue, Track track) {
        long frame = cue.age < GRACE_SECONDS ? cue.from : (long) cue.position;
        short[] samples = track.samples();
        if (samples == null) {
            SongStream kept = streams[voice];
            SongStream stream = kept == null ? new SongStream(track.file()) : kept;
            stream.jumpTo(frame);
            streams[voice] = stream;
        } else if (frame < track.file().frames()) {
            device.play(voice, clipOf(track, samples), (int) frame, cue.looping);
        }
    }

    private int clipOf(Track track, short[] samples) {
        Clip clip = clipsByTrack.get(track);
        if (clip == null) {
            clip = new Clip(
                    track,
                    device.createClip(track.file().channels(), track.file().rate(), samples));
            clipsByTrack.put(track, clip);
            clips.add(clip);
        }
        return clip.number();
    }

    private void stop(int voice) {
        if (applied[voice].track != null) {
            applied[voice].track = null;
            device.stop(voice);
            closeStream(voice);
        }
    }

    private void closeStream(int voice) {
        SongStream stream = streams[voice];
        if (stream != null) {
            stream.close();
            streams[voice] = null;
        }
    }

    private void freeReleasedClips() {
        for (int i = clips.size() - 1; i >= 0; i--) {
            Track track = clips.get(i).track();
            if (track.isReleased()) {
                // The game's thread may have released it since its voices were looked at.
                for (int voice = 0; voice < applied.length; voice++) {
                    if (applied[voice].track == track) {
                        stop(voice);
                    }
                }
                clipsByTrack.remove(track);
                device.destroyClip(clips.remove(i).number());
            }
        }
    }
}
