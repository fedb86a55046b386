package rgame.core.shader;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import rgame.api.graphics.Filter;
import rgame.spi.graphics.ProgramSource;

/** Puts the engine's GLSL together. It is the same for every backend. */
public final class Shaders {
    private Shaders() {}

    /** The program that draws every kind of record, for commands with this filter. */
    public static ProgramSource standard(Filter filter) {
        String options = "#define RG_" + filter.name() + "\n#define RG_SHAPES\n";
        return new ProgramSource("standard " + filter, options + read("record.vert"), options + read("record.frag"));
    }

    private static String read(String name) {
        try (InputStream in = Objects.requireNonNull(Shaders.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
