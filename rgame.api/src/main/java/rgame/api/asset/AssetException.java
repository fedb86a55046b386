package rgame.api.asset;

import org.jspecify.annotations.Nullable;

/** A file is missing or damaged. The message names the file, the place and the cause, and is shown with no stack. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A problem with a file as a whole. */
    public AssetException(String file, String problem) {
        this(file, problem, null);
    }

    /** A problem on a line of a file, counted from 1; 0 if the line is not known. */
    public AssetException(String file, int line, String problem) {
        this(line > 0 ? file + ":" + line : file, problem, null);
    }

    /** A problem that another exception reported. */
    public AssetException(String file, String problem, @Nullable Throwable cause) {
        super(file + ": " + problem, cause);
    }
}
