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

    /** Says that a library cannot start, why (from what loading or calling it threw), and what to try. */
    public static ProviderException cannotStart(String library, Throwable failure, String advice) {
        Throwable reason = failure.getMessage() == null && failure.getCause() != null ? failure.getCause() : failure;
        return new ProviderException(library + " cannot start: " + reason.getMessage() + ". " + advice, failure);
    }
}
