package rgame.checks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.opentest4j.TestAbortedException;
import rgame.spi.ProviderException;

/** What a test needs beyond the checkout. On a user's machine a missing thing skips the test; in CI it fails it. */
public final class Requirements {
    private Requirements() {}

    /** The root of the checkout. */
    public static Path checkout() {
        return Path.of(System.getProperty("rgame.checkout")).toAbsolutePath();
    }

    /** A file or folder of the outside test data, which lies beside the checkout. */
    public static Path shared(String relativePath) {
        Path path = checkout().resolveSibling("shared").resolve(relativePath);
        if (!Files.exists(path)) {
            throw missing("RGAME_REQUIRE_SHARED", "No outside test data at " + path);
        }
        return path;
    }

    /** Opens something that needs a driver. */
    public static <T> T device(Supplier<T> opener) {
        try {
            return opener.get();
        } catch (ProviderException e) {
            throw missingDevice(e.getMessage());
        }
    }

    /** What to throw for want of a driver, a display, or a program or font of the system's. */
    public static RuntimeException missingDevice(String reason) {
        return missing("RGAME_REQUIRE_DEVICES", reason);
    }

    private static RuntimeException missing(String variable, String reason) {
        return Boolean.parseBoolean(System.getenv(variable))
                ? new IllegalStateException(reason)
                : new TestAbortedException(reason);
    }
}
