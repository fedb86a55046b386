package rgame.api.graphics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.api.graphics.Shader.SyntaxException;
import rgame.api.graphics.Shader.Uniform;
import rgame.api.graphics.Shader.UniformType;

/** Finds a shader's uniforms. The rest of its text is for the device's compiler to judge. */
final class ShaderParser {
    private static final int MAX_LENGTH = 1 << 16;
    private static final String KEYWORD = "uniform";
    private static final Pattern COMMENT = Pattern.compile("//[^\n]*|/\\*.*?(\\*/|\\z)", Pattern.DOTALL);
    private static final Pattern DECLARATION =
            Pattern.compile("\\buniform\\b\\s*+(?:(?:lowp|mediump|highp)\\s++)?(\\w*+)([^;]*+)");
    private static final Pattern ENTRY =
            Pattern.compile("\\bvec4\\s++fragment\\s*+\\(\\s*+(?:in\\s++)?vec2\\b[\\w\\s]*+\\)");
    private static final Pattern NOT_ALLOWED = Pattern.compile("#\\s*+version\\b|\\bvoid\\s++main\\b|\\bgl_Frag\\w++");
    private static final Pattern NOT_ASCII = Pattern.compile("[^\\p{Print}\\s]");

    private final String name;
    private final String code;
    private final List<Uniform> uniforms = new ArrayList<>();
    private int slots;
    private int images;

    ShaderParser(String name, String glsl) {
        if (glsl.length() > MAX_LENGTH) {
            throw new SyntaxException(name, 1, "a shader holds at most " + MAX_LENGTH + " characters");
        }
        this.name = name;
        code = COMMENT.matcher(glsl.replaceAll("\r\n?", "\n"))
                .replaceAll(comment -> comment.group().replaceAll("[^\n]+", " "));
    }

    Shader parse() {
        Matcher foreign = NOT_ASCII.matcher(code);
        if (foreign.find()) {
            String character = "U+%04X".formatted(foreign.group().codePointAt(0));
            throw problem(foreign.start(), "outside its comments a shader is ASCII, and this line has " + character);
        }
        Matcher refused = NOT_ALLOWED.matcher(code);
        if (refused.find()) {
            throw problem(
                    refused.start(),
                    "\"" + refused.group() + "\" is not allowed. A shader holds vec4 fragment(vec2 uv), returns its"
                            + " colour, and reads its position from PIXEL.");
        }
        var plain = new StringBuilder(code);
        for (Matcher found = DECLARATION.matcher(code); found.find(); ) {
            UniformType type = type(found.group(1), found.start());
            for (String each : found.group(2).split(",", -1)) {
                declare(each.strip(), type, found.start());
            }
            plain.replace(found.start(), found.start() + KEYWORD.length(), " ".repeat(KEYWORD.length()));
        }
        if (!ENTRY.matcher(code).find()) {
            throw new SyntaxException(name, 1, "a shader needs the function vec4 fragment(vec2 uv)");
        }
        return new Shader(name, plain.toString(), uniforms);
    }

    private UniformType type(String word, int at) {
        return Arrays.stream(UniformType.values())
                .filter(type -> type.toString().equals(word))
                .findFirst()
                .orElseThrow(() -> problem(
                        at, "a uniform's type is one of " + List.of(UniformType.values()) + ", not \"" + word + "\""));
    }

    private void declare(String uniform, UniformType type, int at) {
        if (!uniform.matches("[A-Za-z_]\\w*")) {
            throw problem(at, "write a uniform as \"uniform " + type + " name;\", with no array and no value");
        }
        if (uniforms.stream().anyMatch(known -> known.name().equals(uniform))) {
            throw problem(at, "the uniform " + uniform + " is declared twice");
        }
        uniforms.add(new Uniform(uniform, type, slots));
        slots += type == UniformType.SAMPLER2D ? 2 : 1;
        images += type == UniformType.SAMPLER2D ? 1 : 0;
        if (slots > Shader.SLOTS || images > Shader.IMAGES) {
            throw problem(
                    at,
                    "a shader has at most " + Shader.IMAGES + " images and " + Shader.SLOTS
                            + " uniforms, where an image counts twice");
        }
    }

    private SyntaxException problem(int at, String message) {
        long line = code.chars().limit(at).filter(c -> c == '\n').count() + 1;
        return new SyntaxException(name, (int) line, message);
    }
}
