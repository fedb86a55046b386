package rgame.spi;

import org.jspecify.annotations.Nullable;

/** A provider cannot start on this machine. The message says why and what to try, and is shown with no stack. */
public final class ProviderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A failure with no other exception behind it. */
    public ProviderException(String message) {
        super(message);
    }

    /** A failure that another exception reported. */
    public ProviderException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
