package rgame.backend.openal;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_BUFFERS_QUEUED;
import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_INITIAL;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_MAX_GAIN;
import static org.lwjgl.openal.AL10.AL_NONE;
import static org.lwjgl.openal.AL10.AL_NO_ERROR;
import static org.lwjgl.openal.AL10.AL_PAUSED;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.AL_VERSION;
import static org.lwjgl.openal.AL10.alBufferDataDirect;
import static org.lwjgl.openal.AL10.alDeleteBuffersDirect;
import static org.lwjgl.openal.AL10.alDeleteSourcesDirect;
import static org.lwjgl.openal.AL10.alDisableDirect;
import static org.lwjgl.openal.AL10.alGenBuffersDirect;
import static org.lwjgl.openal.AL10.alGenSourcesDirect;
import static org.lwjgl.openal.AL10.alGetEnumValueDirect;
import static org.lwjgl.openal.AL10.alGetErrorDirect;
import static org.lwjgl.openal.AL10.alGetFloatDirect;
import static org.lwjgl.openal.AL10.alGetSourceiDirect;
import static org.lwjgl.openal.AL10.alGetStringDirect;
import static org.lwjgl.openal.AL10.alSourcePauseDirect;
import static org.lwjgl.openal.AL10.alSourcePlayDirect;
import static org.lwjgl.openal.AL10.alSourceQueueBuffersDirect;
import static org.lwjgl.openal.AL10.alSourceRewindDirect;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffersDirect;
import static org.lwjgl.openal.AL10.alSourcefDirect;
import static org.lwjgl.openal.AL10.alSourceiDirect;
import static org.lwjgl.openal.AL10.nalBufferDataDirect;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetIntegerv;
import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;
import static org.lwjgl.openal.SOFTGainClampEx.AL_GAIN_LIMIT_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ShortBuffer;
import java.util.HashSet;
import java.util.Set;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.system.MemoryUtil;
import rgame.spi.ProviderException;
import rgame.spi.audio.AudioDevice;

/** One OpenAL device and context. Every call names the context, so no thread or other game has one that is current. */
abstract sealed class OpenAlDevice implements AudioDevice permits DefaultOutput, Loopback {
    final long device;
    private final long context;
    private final int panProperty;
    private final int[] sources = new int[VOICES];
    private final int[] blocks = new int[VOICES * STREAM_BLOCKS];
    private final int[] nextBlock = new int[VOICES];
    private final boolean[] paused = new boolean[VOICES];
    private final Set<Integer> clips = new HashSet<>();

    /** Carries one number to or from OpenAL, since LWJGL's forms that take a plain int allocate a buffer. */
    private final int[] cell = {0};

    private ShortBuffer staging = BufferUtils.createShortBuffer(1);

    OpenAlDevice(long device, int[] attributes) {
        this.device = device;
        this.context = alcCreateContext(device, attributes);
        if (context == NULL) {
            alcCloseDevice(device);
            throw new ProviderException("OpenAL opened a device, but cannot mix for it");
        }
        // LWJGL finds its functions through a current context.
        alcSetThreadContext(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        alcSetThreadContext(NULL);

        // These two come from AL_SOFTX_source_panning, which LWJGL's own build of OpenAL Soft has.
        int panningEnabled = alGetEnumValueDirect(context, "AL_PANNING_ENABLED_SOFT");
        panProperty = alGetEnumValueDirect(context, "AL_PAN_SOFT");
        // From AL_SOFTX_hold_on_disconnect. Unplugging headphones both loses the device and changes the default.
        alDisableDirect(context, alGetEnumValueDirect(context, "AL_STOP_SOURCES_ON_DISCONNECT_SOFT"));
        alGenSourcesDirect(context, sources);
        alGenBuffersDirect(context, blocks);
        for (int source : sources) {
            // Straight to the speakers: simulating a room colours music, and cannot pan stereo.
            alSourceiDirect(context, source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
            alSourceiDirect(context, source, panningEnabled, AL_TRUE);
            alSourcefDirect(context, source, AL_MAX_GAIN, alGetFloatDirect(context, AL_GAIN_LIMIT_SOFT));
        }
        if (alGetErrorDirect(context) != AL_NO_ERROR) {
            String name = description();
            free();
            throw new ProviderException(name + " lacks " + VOICES + " voices that can pan");
        }
    }

    @Override
    public final String description() {
        return "OpenAL " + alGetStringDirect(context, AL_VERSION) + ", "
                + alcGetString(device, ALC_ALL_DEVICES_SPECIFIER);
    }

    @Override
    public boolean isConnected() {
        return isPluggedIn();
    }

    private boolean isPluggedIn() {
        alcGetIntegerv(device, ALC_CONNECTED, cell);
        return cell[0] != 0;
    }

    @Override
    public int createClip(int channels, int rate, short[] samples) {
        int clip = alGenBuffersDirect(context);
        alBufferDataDirect(context, clip, format(channels), samples, rate);
        clips.add(clip);
        check("hold a clip");
        return clip;
    }

    @Override
    public void destroyClip(int clip) {
        alDeleteBuffersDirect(context, clip);
        check("destroy a clip");
        clips.remove(clip);
    }

    @Override
    public void setMix(int voice, float gain, float pitch, float pan) {
        alSourcefDirect(context, sources[voice], AL_GAIN, gain);
        alSourcefDirect(context, sources[voice], AL_PITCH, pitch);
        alSourcefDirect(context, sources[voice], panProperty, pan);
    }

    @Override
    public void play(int voice, int clip, int frame, boolean looping) {
        stop(voice);
        int source = sources[voice];
        alSourceiDirect(context, source, AL_BUFFER, clip);
        check("play a clip");
        alSourceiDirect(context, source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
        alSourceiDirect(context, source, AL_SAMPLE_OFFSET, frame);
        alSourcePlayDirect(context, source);
    }

    @Override
    public boolean wantsBlock(int voice) {
        dropPlayedBlocks(voice);
        return get(voice, AL_BUFFERS_QUEUED) < STREAM_BLOCKS && isPluggedIn();
    }

    @Override
    public void queue(int voice, int channels, int rate, short[] samples, int frames) {
        int count = frames * channels;
        if (staging.capacity() < count) {
            staging = BufferUtils.createShortBuffer(samples.length);
        }
        staging.put(0, samples, 0, count);
        // Blocks leave in the order that they came, so the next in the ring is the free one.
        int block = blocks[voice * STREAM_BLOCKS + nextBlock[voice]];
        nextBlock[voice] = (nextBlock[voice] + 1) % STREAM_BLOCKS;
        nalBufferDataDirect(context, block, format(channels), MemoryUtil.memAddress(staging), 2 * count, rate);

        // A source that ran dry counts every block as played, even a new one, and would start again from its first.
        int state = get(voice, AL_SOURCE_STATE);
        boolean idle = state != AL_PLAYING && state != AL_PAUSED;
        if (idle && state != AL_INITIAL) {
            dropPlayedBlocks(voice);
            alSourceRewindDirect(context, sources[voice]);
        }
        cell[0] = block;
        alSourceQueueBuffersDirect(context, sources[voice], cell);
        check("queue a block");
        if (idle && !paused[voice]) {
            alSourcePlayDirect(context, sources[voice]);
        }
    }

    @Override
    public void setPaused(int voice, boolean pause) {
        paused[voice] = pause;
        int state = get(voice, AL_SOURCE_STATE);
        if (pause) {
            alSourcePauseDirect(context, sources[voice]);
        } else if (state == AL_PAUSED || (state == AL_INITIAL && get(voice, AL_BUFFERS_QUEUED) > 0)) {
            alSourcePlayDirect(context, sources[voice]);
        }
    }

    @Override
    public void stop(int voice) {
        paused[voice] = false;
        alSourceRewindDirect(context, sources[voice]);
        alSourceiDirect(context, sources[voice], AL_BUFFER, AL_NONE);
        alSourceiDirect(context, sources[voice], AL_LOOPING, AL_FALSE);
    }

    @Override
    public void close() {
        free();
    }

    private void free() {
        alDeleteSourcesDirect(context, sources);
        alDeleteBuffersDirect(context, blocks);
        clips.forEach(clip -> alDeleteBuffersDirect(context, clip));
        alcDestroyContext(context);
        alcCloseDevice(device);
    }

    private void dropPlayedBlocks(int voice) {
        for (int played = get(voice, AL_BUFFERS_PROCESSED); played > 0; played--) {
            alSourceUnqueueBuffersDirect(context, sources[voice], cell);
        }
    }

    private int get(int voice, int property) {
        alGetSourceiDirect(context, sources[voice], property, cell);
        return cell[0];
    }

    private void check(String action) {
        int error = alGetErrorDirect(context);
        if (error != AL_NO_ERROR && isPluggedIn()) {
            throw new IllegalStateException("OpenAL cannot " + action + ": " + alGetStringDirect(context, error));
        }
    }

    private static int format(int channels) {
        return channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
    }
}
