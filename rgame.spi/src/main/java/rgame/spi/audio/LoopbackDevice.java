package rgame.spi.audio;

/** A device whose time passes only as its mix is read. The same calls give the same mix. */
public interface LoopbackDevice extends AudioDevice {
    /** Mixes the next frames into the front of an array: left and right in turn, with full scale at 1 and no clipping. */
    void render(float[] stereo, int frames);
}
