package rgame.launcher.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A line of the examples' index. The example {@code foo-bar} is the class {@code rgame.examples.foobar.FooBar}.
 *
 * @param name what {@code rgame run} takes
 * @param description what it shows, in one line
 */
public record Example(String name, String description) {
    private static final String INDEX = "rgame-examples.txt";

    /** The examples that are installed, by name. */
    public static List<Example> all() {
        try (InputStream index = ClassLoader.getSystemResourceAsStream(INDEX)) {
            return new String(index == null ? new byte[0] : index.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.strip().split("\\s+", 2))
                    .map(words -> new Example(words[0], words[1]))
                    .sorted(Comparator.comparing(Example::name))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The class that starts it. */
    public Class<?> mainClass() {
        String simpleName = Arrays.stream(name.split("-"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        try {
            return ClassLoader.getSystemClassLoader()
                    .loadClass("rgame.examples." + name.replace("-", "") + "." + simpleName);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(INDEX + " lists " + name + ", but there is no class " + e.getMessage(), e);
        }
    }
}
