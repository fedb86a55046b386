package rgame.launcher.support;

import java.security.CodeSource;

/** The agreement between {@code rgame package} and the engine inside the image that it makes. */
public final class PackagedGame {
    /** The folder of the image that holds all that is not the JDK or the engine. */
    public static final String FOLDER = "app";

    /** In {@link #FOLDER}: a properties file with {@code version}, {@code name}, {@code main} and {@code path}. */
    public static final String MANIFEST = "game.properties";

    /** The version of the manifest. */
    public static final String VERSION = "1";

    /** In {@link #FOLDER}: the native libraries, unpacked, so that nothing is written to a temporary folder. */
    public static final String NATIVES = "natives";

    /** The module and class that start an image. */
    public static final String MAIN = "rgame.launcher/rgame.launcher.packaged.PackagedMain";

    /** A system property that turns the keys for development on in a packaged game. */
    public static final String DEBUG_KEYS = "rgame.debugKeys";

    /** A system property that is true in the run that fills the AOT cache. */
    public static final String TRAINING = "rgame.training";

    private PackagedGame() {}

    /** Whether this JVM runs a packaged game, which has the engine linked into its own Java. */
    public static boolean isRunning() {
        CodeSource engine = PackagedGame.class.getProtectionDomain().getCodeSource();
        return engine != null && String.valueOf(engine.getLocation()).startsWith("jrt:");
    }
}
