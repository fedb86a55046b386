package rgame.api.asset;

import org.jspecify.annotations.Nullable;

/** A file is missing or damaged. The message names the file, the place and the cause, and is shown with no stack. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A problem with a file as a whole. */
    public AssetException(String file, String problem) {
        this(file, problem, null);
    }

    /** A problem on a line of a file, counted from 1. */
    public AssetException(String file, int line, String problem) {
        this(file + ":" + line, problem, null);
    }

    /** A problem that another exception reported. */
    public AssetException(String file, String problem, @Nullable Throwable cause) {
        super(file + ": " + problem, cause);
    }
}
