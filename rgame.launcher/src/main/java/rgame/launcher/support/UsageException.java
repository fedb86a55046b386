package rgame.launcher.support;

/** The command line is wrong. The message is shown with no stack, and the exit status is 2. */
public final class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** A mistake, with what to write instead. */
    public UsageException(String message) {
        super(message);
    }
}
