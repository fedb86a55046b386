package rgame.core.file;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import rgame.api.asset.AssetException;

/** Turns the file system's exceptions into messages for people. */
public final class FileProblems {
    private FileProblems() {}

    /** A file could not be read. */
    public static AssetException reading(Path file, IOException cause) {
        return reading(file.toString(), cause);
    }

    /** The file of this name could not be read. */
    public static AssetException reading(String file, IOException cause) {
        return new AssetException(file, "cannot be read: " + reason(cause), cause);
    }

    /** A file could not be written. */
    public static AssetException writing(Path file, IOException cause) {
        return writing(file.toString(), cause);
    }

    /** The file of this name could not be written. */
    public static AssetException writing(String file, IOException cause) {
        return new AssetException(file, "cannot be written: " + reason(cause), cause);
    }

    /** Makes the folder of a file that is about to be written. */
    public static void createFolderOf(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        try {
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw writing(file, e);
        }
    }

    private static String reason(IOException cause) {
        return switch (cause) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException e -> e.getFile() + " is in the way";
            case CharacterCodingException _ -> "it is not UTF-8 text. Save it as UTF-8.";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> String.valueOf(cause.getMessage());
        };
    }
}
