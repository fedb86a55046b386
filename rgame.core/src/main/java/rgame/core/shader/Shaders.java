package rgame.core.shader;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Shader;
import rgame.spi.graphics.ProgramSource;
import rgame.spi.graphics.ShaderException;

/** Puts the engine's GLSL together. It is the same for every backend. */
public final class Shaders {
    /** A game's lines are numbered from past this, which picks them out of any compiler's log, whatever its format. */
    private static final int LINE_OFFSET = 700_000;

    private static final Pattern GAME_ERROR = Pattern.compile(
            "(?im)^(?=.*error).*?\\b(7\\d{5})\\b(?:\\(\\d+\\))?[\\s:)]*(?:(?:preprocessor )?error\\b[^:]*:)?(.*)$");

    /** Free in GLSL 3.30, but keywords in the later GLSL that Vulkan compiles, so a game's are renamed. */
    private static final Pattern LATER_KEYWORD = Pattern.compile("\\b(?:sampler?|buffer|shared|patch|precise|subroutine"
            + "|coherent|restrict|readonly|writeonly|resource)\\b");

    private static final String RENAMED = "rg_named_";

    private Shaders() {}

    /** The program that draws every kind of record. */
    public static ProgramSource standard() {
        return program("standard", "#define RG_SHAPES\n", "");
    }

    /** A program for quads and fills alone. A software driver runs every branch for every pixel, so less is quicker. */
    public static ProgramSource sprites() {
        return program("sprites", "", "");
    }

    /** The program for {@link rgame.spi.graphics.Blocks}: of quads and fills, or of smooth shapes too. */
    public static ProgramSource blocks(boolean shapes) {
        return program("blocks", "#define RG_BLOCKS\n" + (shapes ? "#define RG_SHAPES\n" : ""), "");
    }

    /** The program that draws every kind of record through a game's shader. */
    public static ProgramSource material(Shader shader) {
        var loads = new StringBuilder();
        int images = 0;
        for (Shader.Uniform uniform : shader.uniforms()) {
            String value = "rg_values[" + uniform.slot() + "]";
            if (uniform.type() == Shader.UniformType.SAMPLER2D) {
                images++;
                value = images + ", " + value + ", rg_values[" + (uniform.slot() + 1) + "]";
            }
            loads.append(uniform.name() + " = " + uniform.type() + "(" + value + ");\n");
        }
        String game = "#line " + (LINE_OFFSET + 1) + "\n" + shader.code() + "\nvoid rg_load() {\n" + loads + "}\n";
        return program(
                shader.name(),
                "#define RG_SHAPES\n#define RG_MATERIAL\n",
                read("material.frag") + LATER_KEYWORD.matcher(game).replaceAll(RENAMED + "$0"));
    }

    /** One of the shaders that the engine draws with as a game would. */
    public static Shader builtIn(String name) {
        return Shader.of(name, read(name));
    }

    /** Restates a compiler's first complaint about {@link #material} with the game's own file and line. */
    public static AssetException explain(Shader shader, ShaderException failure) {
        String log = String.valueOf(failure.getMessage()).replace(RENAMED, "");
        Matcher error = GAME_ERROR.matcher(log);
        if (!error.find()) {
            return new AssetException(shader.name(), log, failure);
        }
        // An unclosed brace is only noticed in what follows the game's last line.
        long line = Math.min(
                Integer.parseInt(error.group(1)) - LINE_OFFSET,
                shader.code().lines().count());
        return new AssetException(shader.name(), (int) line, error.group(2).strip());
    }

    private static ProgramSource program(String name, String options, String fragmentTail) {
        String head = options + read("varyings.glsl");
        return new ProgramSource(
                name,
                "#define RG_PASSED out\n" + head + read("record.vert"),
                "#define RG_PASSED in\n" + head + read("record.frag") + fragmentTail);
    }

    private static String read(String name) {
        try (InputStream in = Objects.requireNonNull(Shaders.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
