package rgame.core.audio.file;

import static org.lwjgl.stb.STBVorbis.nstb_vorbis_decode_frame_pushdata;
import static org.lwjgl.stb.STBVorbis.nstb_vorbis_open_pushdata;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_flush_pushdata;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_sample_offset;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.Pointer.POINTER_SIZE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import rgame.core.audio.file.OggFile.Page;

/** Decodes Vorbis through stb's push interface, which takes the file a piece at a time and so from any file system. */
final class VorbisDecoder implements SoundFile.Decoder {
    /** Two of the largest pages, since a packet may span them. */
    private static final int FEED_BYTES = 1 << 17;

    /** After a jump stb skips one page to find its feet, and knows its exact place only once another has ended. */
    private static final int RUN_UP_PAGES = 2;

    // Where stb's results go, in the bytes before the feed.
    private static final int OUTPUTS_AT = 0;
    private static final int COUNT_AT = 8;
    private static final int ERROR_AT = 12;
    private static final int FEED_AT = 16;

    private final SeekableInput input;
    private final List<Page> pages;
    private final int headerBytes;
    private final int channels;
    private final long origin;
    private final long firstFrame;
    private final ByteBuffer memory;
    private long stb;

    /** The file's bytes from {@code feedStart} to {@code feedEnd} are in memory, and stb has used those before {@code used}. */
    private long feedStart;

    private long feedEnd;
    private long used;

    /** The frames of the latest packet, how many of those were handed out, and the number of the next to hand out. */
    private int packetFrames;

    private int taken;
    private long frame;

    /** Takes over {@code input}. Decoding starts at the granule position {@code origin}; what is before 0 is dropped. */
    VorbisDecoder(SeekableInput input, OggFile.Index index, int channels, long origin) throws IOException {
        this.input = input;
        this.pages = index.pages();
        this.headerBytes = index.headerBytes();
        this.channels = channels;
        this.origin = Math.max(0, origin);
        this.firstFrame = Math.min(0, origin);
        this.memory = memAlloc(FEED_AT + headerBytes + FEED_BYTES);
        try {
            restart();
            seek(0);
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The granule position of the first frame. It is not 0 in a file that was cut from a longer one. */
    long findOrigin() throws IOException {
        if (pages.size() == 1) {
            return 0;
        }
        long decoded = 0;
        while (used < pages.getFirst().end() && nextPacket()) {
            decoded += packetFrames;
        }
        return stb_vorbis_get_sample_offset(stb) - decoded;
    }

    @Override
    public void seek(long target) throws IOException {
        // The first page that ends too late, with room for the longest block, since packets overlap their pages' ends.
        int after = 0;
        while (after < pages.size() - 1 && pages.get(after).granule() - origin + 8192 < target) {
            after++;
        }
        if (after > RUN_UP_PAGES) {
            stb_vorbis_flush_pushdata(stb);
            used = pages.get(after - RUN_UP_PAGES - 1).end();
            fill();
            boolean more = true;
            while (more && used < pages.get(after - 1).end()) {
                more = nextPacket();
            }
            taken = packetFrames;
            frame = Integer.toUnsignedLong(stb_vorbis_get_sample_offset(stb)) - origin;
        }
        if (frame > target) {
            restart();
        }
        while (frame < target && (taken < packetFrames || nextPacket())) {
            take((int) Math.min(target - frame, packetFrames - taken));
        }
    }

    @Override
    public void read(short[] samples, int at, int frames) throws IOException {
        int to = at;
        int end = at + frames * channels;
        while (to < end && (taken < packetFrames || nextPacket())) {
            int count = Math.min((end - to) / channels, packetFrames - taken);
            long outputs = memory.getLong(OUTPUTS_AT);
            for (int channel = 0; channel < channels; channel++) {
                long floats = memGetAddress(outputs + (long) channel * POINTER_SIZE) + 4L * taken;
                for (int i = 0; i < count; i++) {
                    samples[to + i * channels + channel] = SoundFile.toShort(memGetFloat(floats + 4L * i));
                }
            }
            take(count);
            to += count * channels;
        }
        // Damaged packets decode to nothing, and the sound must still last as long as the game was told.
        Arrays.fill(samples, to, end, (short) 0);
    }

    @Override
    public void close() {
        closeStb();
        memFree(memory);
        input.close();
    }

    private void closeStb() {
        if (stb != NULL) {
            stb_vorbis_close(stb);
            stb = NULL;
        }
    }

    private void take(int count) {
        taken += count;
        frame += count;
    }

    private void restart() throws IOException {
        closeStb();
        used = 0;
        fill();
        long base = memAddress(memory);
        stb = nstb_vorbis_open_pushdata(base + FEED_AT, (int) feedEnd, base + COUNT_AT, base + ERROR_AT, NULL);
        if (stb == NULL) {
            throw new IOException("the Vorbis headers are damaged (error " + memory.getInt(ERROR_AT) + ")");
        }
        used = memory.getInt(COUNT_AT);
        packetFrames = 0;
        taken = 0;
        frame = firstFrame;
    }

    /** Gives stb one more packet, which may hold no frames. Returns false at the end of the file. */
    private boolean nextPacket() throws IOException {
        int consumed = decodeFeed();
        if (consumed == 0) {
            fill();
            consumed = decodeFeed();
        }
        used += consumed;
        packetFrames = consumed == 0 ? 0 : memory.getInt(COUNT_AT);
        taken = 0;
        return consumed > 0;
    }

    private int decodeFeed() {
        long base = memAddress(memory);
        long feed = base + FEED_AT + used - feedStart;
        return nstb_vorbis_decode_frame_pushdata(
                stb, feed, (int) (feedEnd - used), NULL, base + OUTPUTS_AT, base + COUNT_AT);
    }

    /** Makes the feed start at the first unused byte. */
    private void fill() throws IOException {
        feedStart = used;
        feedEnd = Math.min(pages.getLast().end(), Math.max(used, headerBytes) + FEED_BYTES);
        for (long from = feedStart; from < feedEnd; from += FEED_BYTES) {
            int length = (int) Math.min(FEED_BYTES, feedEnd - from);
            memory.put(FEED_AT + (int) (from - feedStart), input.bytes().array(), input.require(from, length), length);
        }
    }
}
