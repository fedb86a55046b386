package rgame.cli.source;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import rgame.core.file.FileProblems;

/**
 * A source file whose name does not matter. The compiler names a compact source file's class after the file, which fails
 * for {@code my-game.java}, and for a {@code Ship.java} that declares a {@code Ship}. So it is told another name.
 */
final class SourceFile extends SimpleJavaFileObject {
    private final Path path;
    private final String text;

    SourceFile(Path path, int index) {
        super(URI.create("source:///Main$" + index + ".java"), Kind.SOURCE);
        this.path = path;
        try {
            // Bytes that are not UTF-8 are most often in a comment, and no reason to refuse the file.
            text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw FileProblems.reading(path, e);
        }
    }

    String fileName() {
        return String.valueOf(path.getFileName());
    }

    @Override
    public String getName() {
        return path.toString();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE
                && simpleName.equals("package-info") == path.endsWith("package-info.java")
                && !simpleName.equals("module-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}
