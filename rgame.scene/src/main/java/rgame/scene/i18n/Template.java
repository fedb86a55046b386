package rgame.scene.i18n;

import java.text.Bidi;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A message, parsed once into literal text, placeholders and tags. Values go in after parsing, so none can be markup.
 *
 * @param rightToLeft whether its own text has any right-to-left letter
 */
record Template(List<Part> parts, boolean rightToLeft) {
    enum Kind {
        LITERAL,
        VARIABLE,
        OPEN,
        CLOSE
    }

    record Part(Kind kind, String text) {}

    private static final int MAX_OPEN_TAGS = 100;
    private static final Pattern TOKEN = Pattern.compile(
            "%%\\{|\\[\\[|%\\{(?:\\s*(?<variable>\\w+)\\s*})?|\\[(?<close>/)?(?<tag>[\\w-]+)(?<value>=[#\\w]+)?]",
            Pattern.UNICODE_CHARACTER_CLASS);

    static Template literal(String text) {
        return new Template(List.of(new Part(Kind.LITERAL, text)), false);
    }

    /** A bracket that nothing closes, as in {@code [Enter] Continue}, is plain text. */
    static Template parse(String source) {
        var parts = new ArrayList<Part>();
        Deque<Integer> unclosed = new ArrayDeque<>();
        Matcher token = TOKEN.matcher(source);
        int at = 0;
        for (; token.find(); at = token.end()) {
            if (token.start() > at) parts.add(new Part(Kind.LITERAL, source.substring(at, token.start())));
            if (token.group("variable") != null) {
                parts.add(new Part(Kind.VARIABLE, token.group("variable")));
            } else if (token.group().equals("%{")) {
                throw new IllegalArgumentException(
                        "a placeholder is written %{name}, with its closing brace. Write %%{ for the characters %{.");
            } else if (token.group("tag") == null) {
                parts.add(new Part(Kind.LITERAL, token.group().substring(1)));
            } else if (token.group("close") == null) {
                if (unclosed.size() == MAX_OPEN_TAGS) unclosed.removeLast();
                unclosed.push(parts.size());
                parts.add(new Part(Kind.LITERAL, token.group()));
            } else {
                close(token.group("tag"), parts, unclosed);
            }
        }
        if (at < source.length()) parts.add(new Part(Kind.LITERAL, source.substring(at)));
        return new Template(List.copyOf(parts), Bidi.requiresBidi(source.toCharArray(), 0, source.length()));
    }

    private static void close(String name, List<Part> parts, Deque<Integer> unclosed) {
        while (!unclosed.isEmpty()) {
            int index = unclosed.pop();
            String bracketed = parts.get(index).text();
            String tag = bracketed.substring(1, bracketed.length() - 1);
            if (tag.equals(name) || tag.startsWith(name + "=")) {
                parts.set(index, new Part(Kind.OPEN, tag));
                parts.add(new Part(Kind.CLOSE, name));
                return;
            }
        }
        throw new IllegalArgumentException(
                "[/" + name + "] closes no [" + name + "]. Close tags in reverse order, or write [[ for a bracket.");
    }

    List<String> variables() {
        return parts.stream()
                .filter(part -> part.kind() == Kind.VARIABLE)
                .map(Part::text)
                .toList();
    }
}
