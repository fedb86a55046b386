package rgame.launcher.replay;

import rgame.launcher.support.Size;
import rgame.spi.input.InputSink;

/** Takes everything from outside that can change a game's state: the devices' events, and the window's. */
public interface ReplaySink extends InputSink {
    /** The logical screen has this size from now on. */
    void resize(Size size);

    /** The player tried to close the window. */
    void requestClose();

    /** This many of the files that the game has asked for in the background have arrived, counted from the start. */
    void loaded(int files);
}
