package rgame.cli.source;

/** A game's source does not compile, or has no main method. The message is shown with no stack. */
public final class CompileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CompileException(String message) {
        super(message);
    }
}
