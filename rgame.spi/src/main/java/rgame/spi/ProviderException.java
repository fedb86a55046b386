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

    /** Says why a library cannot start, from what loading or calling it threw, and what to try. */
    public static ProviderException cannotStart(Throwable failure, String advice) {
        Throwable reason = failure.getMessage() == null && failure.getCause() != null ? failure.getCause() : failure;
        return new ProviderException(reason.getMessage() + ". " + advice, failure);
    }
}
