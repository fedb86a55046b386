package rgame.spi.graphics;

/** A program did not compile. The message is the compiler's log. */
public final class ShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Wraps a compiler's log. */
    public ShaderException(ProgramSource source, String log) {
        super("The program " + source.name() + " does not compile:\n" + log.strip());
    }
}
