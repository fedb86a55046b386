package rgame.launcher.support;

import java.nio.file.Path;
import java.util.List;

/** The Java source of a running game, which {@code rgame run} offers to {@code --watch}. */
public interface GameSource {
    /** Bound while the main method of a game that was compiled from source runs. */
    ScopedValue<GameSource> CURRENT = ScopedValue.newInstance();

    /** The files that it consists of just now. Any thread may ask. */
    List<Path> files();

    /**
     * Compiles it afresh, on any thread.
     *
     * @return what calls the new main method with the same arguments, passing on whatever that throws
     * @throws rgame.api.asset.AssetException with the compiler's messages, if it does not compile
     */
    Runnable compile();
}
