package rgame.core.audio.output;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.core.audio.file.SoundFile;
import rgame.spi.audio.AudioDevice;

/** Decodes a song into a voice, two thirds of a second ahead of what is heard. */
final class SongStream {
    private static final int BLOCKS_A_SECOND = 12;

    private final SoundFile file;
    private final int blockFrames;
    private SoundFile.@Nullable Decoder decoder;
    private short[] block = {};
    private long frame;
    private boolean jumped;

    SongStream(SoundFile file) {
        this.file = file;
        this.blockFrames = Math.ceilDiv(file.rate(), BLOCKS_A_SECOND);
    }

    void jumpTo(long target) {
        frame = target;
        jumped = true;
    }

    void feed(AudioDevice device, int voice, Cue cue) throws IOException {
        while ((cue.looping || frame < file.frames()) && device.wantsBlock(voice)) {
            int frames = decodeBlock(cue);
            device.queue(voice, file.channels(), file.rate(), block, frames);
        }
        if (!cue.looping && frame == file.frames()) {
            close();
        }
    }

    void close() {
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }

    private int decodeBlock(Cue cue) throws IOException {
        if (decoder == null) {
            block = new short[blockFrames * file.channels()];
            decoder = file.decoder();
        }
        if (jumped) {
            decoder.seek(frame);
            jumped = false;
        }
        long end = cue.looping ? cue.loopEnd : file.frames();
        int filled = 0;
        while (filled < blockFrames && (cue.looping || frame < end)) {
            // Wrapping inside the block is what leaves no gap.
            if (frame >= end) {
                frame = cue.loopStart;
                decoder.seek(frame);
            }
            int count = (int) Math.min(blockFrames - filled, end - frame);
            decoder.read(block, filled * file.channels(), count);
            frame += count;
            filled += count;
        }
        return filled;
    }
}
