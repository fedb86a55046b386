package rgame.checks.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import rgame.checks.Requirements;
import rgame.cli.engine.Engine;

/** Every Java block in the manual compiles, as a compact source file that imports the engine. JUnit is at hand too. */
class DocSnippetsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java *$(.*?)^ *```");

    @Test
    void everyJavaBlockCompiles() throws IOException {
        List<Snippet> snippets = new ArrayList<>();
        Path checkout = Requirements.checkout();
        try (Stream<Path> docs = Files.walk(checkout.resolve("docs"))) {
            Stream<Path> pages = Stream.concat(Stream.of(checkout.resolve("README.md")), docs);
            for (Path page : pages.filter(file -> file.toString().endsWith(".md") && Files.exists(file))
                    .toList()) {
                collect(checkout.relativize(page).toString(), Files.readString(page), snippets);
            }
        }
        assertFalse(snippets.isEmpty());
        assertEquals("", String.join("\n", errors(snippets)));
    }

    @Test
    void aMistakeIsReportedWithItsPageAndLine() throws IOException {
        List<Snippet> snippets = new ArrayList<>();
        collect("page.md", "# Title\n\n```java\nNode2D fine;\nNode3D wrong;\n```\n", snippets);
        List<String> errors = errors(snippets);
        assertEquals(1, errors.size());
        assertTrue(errors.getFirst().startsWith("page.md:5: "), errors.getFirst());
    }

    private static void collect(String page, String markdown, List<Snippet> snippets) {
        for (Matcher block = BLOCK.matcher(markdown); block.find(); ) {
            // Keeping the page's line breaks makes the compiler's line numbers the page's.
            String code = "import module rgame.launcher;"
                    + markdown.substring(0, block.start(1)).replaceAll("[^\n]", "")
                    + block.group(1)
                    + (block.group(1).contains("void main(") ? "" : "void main() {}");
            snippets.add(new Snippet(page, snippets.size(), code));
        }
    }

    private static List<String> errors(List<Snippet> snippets) throws IOException {
        var javac = ToolProvider.getSystemJavaCompiler();
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        try (var disk = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            disk.setLocationFromPaths(StandardLocation.MODULE_PATH, Engine.installedModules());
            List<String> options = List.of("-proc:none", "--add-modules", "rgame.launcher");
            ((JavacTask) javac.getTask(null, disk, diagnostics, options, null, snippets)).analyze();
        }
        return diagnostics.getDiagnostics().stream()
                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                .map(problem -> (problem.getSource() instanceof Snippet snippet ? snippet.page : "") + ":"
                        + problem.getLineNumber() + ": " + problem.getMessage(Locale.ROOT))
                .toList();
    }

    private static final class Snippet extends SimpleJavaFileObject {
        private final String page;
        private final String code;

        Snippet(String page, int index, String code) {
            super(URI.create("snippet:///Snippet" + index + ".java"), Kind.SOURCE);
            this.page = page;
            this.code = code;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return code;
        }
    }
}
