package rgame.scene.i18n;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.VersionedText;
import rgame.scene.Node2D;

/**
 * A string that follows its values and the language. It is rebuilt only when one of them has changed, and rebuilding
 * allocates nothing, so set its values every frame. Its characters are always plain: tags become spans beside them.
 *
 * {@snippet :
 * private final Text score = Text.key("hud.score", "points").bind(this);
 *
 * protected void onDraw(Renderer renderer, View view) {
 *     renderer.text(score.set("points", points), 10, 10);
 * }
 * }
 */
public final class Text implements VersionedText {
    private static final long NEVER = -1;

    private final @Nullable String key;
    private final @Nullable BiConsumer<TextValues, StringBuilder> computation;
    private final Values values;
    private final Rendering rendering = new Rendering();
    private String scope = "";
    private @Nullable Node2D owner;
    private @Nullable Translations translations;
    private @Nullable Message message;
    private PluralRule rule = CldrPlurals.ONE_AT_ONE;
    private boolean nests;
    private long changes;
    private long resolvedAt = NEVER;
    private long renderedAt = NEVER;
    private int length;
    private boolean plainLine;
    private @Nullable String string;

    private Text(
            String name,
            @Nullable String key,
            @Nullable Template template,
            @Nullable BiConsumer<TextValues, StringBuilder> computation,
            List<String> variables) {
        this.key = key;
        this.computation = computation;
        this.values = new Values("The text \"" + name + "\"", variables);
        this.message = template == null ? null : Message.plain("en", name, template);
    }

    /**
     * The message under a key, whose placeholders are these variables. A counted message has one named {@code count}.
     * Give it to a label or a button, or {@link #bind(Node2D)} it.
     */
    public static Text key(String key, String... variables) {
        return new Text(key, key, null, null, List.of(variables));
    }

    /** These very characters, never translated and never read as markup. */
    public static Text literal(String text) {
        return new Text(text, null, Template.literal(text), null, List.of());
    }

    /** A message written in place and never translated, such as {@code "[b]%{name}[/b] wins"}. */
    public static Text format(String template) {
        Template parsed = Template.parse(template);
        return new Text(
                template,
                null,
                parsed,
                null,
                parsed.variables().stream().distinct().toList());
    }

    /** What a function appends to a builder. It runs again only after a value or the language has changed. */
    public static Text computed(BiConsumer<TextValues, StringBuilder> computation, String... variables) {
        return new Text("computed", null, null, computation, List.of(variables));
    }

    /** The key that it is looked up by, or null if it is not translated. */
    public @Nullable String translationKey() {
        return key;
    }

    /** Looks the key up under a scope: {@code play} in {@code menu} is {@code menu.play}. Returns this text. */
    public Text inScope(String scope) {
        if (!scope.equals(this.scope)) {
            this.scope = scope;
            resolvedAt = NEVER;
            changes++;
        }
        return this;
    }

    /** Takes its messages from the game that a node is in by the time that the text is read. Returns this text. */
    public Text bind(Node2D node) {
        owner = node;
        // Left to the first read, which may be a frame's, a game could tell whether any had been drawn.
        findTranslations();
        return this;
    }

    /** Takes its messages from these translations. Returns this text. */
    public Text bind(Translations source) {
        if (source != translations) {
            changes += generation() + 1;
            translations = source;
            resolvedAt = NEVER;
        }
        return this;
    }

    void bindIfUnbound(Translations source) {
        if (translations == null) bind(source);
    }

    /** Sets a variable to a whole number. Returns this text. */
    public Text set(String variable, long value) {
        if (unnested(variable).set(value, 0)) changes++;
        return this;
    }

    /** Sets a variable to a number shown with 0 to 9 decimals, after the locale's separator. Returns this text. */
    public Text set(String variable, double value, int decimals) {
        if (unnested(variable).setRounded(value, decimals)) changes++;
        return this;
    }

    /**
     * Sets a variable to a copy of some characters, which are never read as markup. Another {@code Text} is not copied
     * but followed. Returns this text.
     */
    public Text set(String variable, CharSequence value) {
        if (value instanceof Text nested) {
            if (values.require(variable).nested() == nested) return this;
            if (nested.contains(this)) {
                throw new IllegalArgumentException("A text cannot be its own variable \"" + variable + "\".");
            }
            nests = true;
        }
        if (unnested(variable).set(value)) changes++;
        return this;
    }

    /** A variable about to be set. The version of a text that it held moves to this one, which must never go back. */
    private Value unnested(String variable) {
        Value value = values.require(variable);
        Text replaced = value.nested();
        if (replaced != null) changes += replaced.version();
        return value;
    }

    private boolean contains(Text other) {
        if (other == this) return true;
        for (Value value : values.all) {
            Text nested = value.nested();
            if (nested != null && nested.contains(other)) return true;
        }
        return false;
    }

    /** Whether every variable has been set. Until then, reading it is an error. */
    public boolean hasAllValues() {
        for (Value value : values.all) {
            if (!value.isSet()) return false;
        }
        return true;
    }

    /** A count that grows whenever the characters may have changed. It does not depend on when they are read. */
    @Override
    public long version() {
        if (owner != null) findTranslations();
        return changes + generation() + (nests ? nestedVersions() : 0);
    }

    private void findTranslations() {
        if (owner == null || !owner.isInTree()) return;
        Translations found = owner.findSystem(Translations.class);
        owner = null;
        if (found != null) bind(found);
    }

    private long nestedVersions() {
        long sum = 0;
        for (Value value : values.all) {
            Text nested = value.nested();
            if (nested == null) continue;
            if (translations != null) nested.bindIfUnbound(translations);
            sum += nested.version();
        }
        return sum;
    }

    private long generation() {
        return translations == null ? 0 : translations.generation();
    }

    /** Whether it has no tags, and no character that could end a line or turn one round. */
    public boolean isPlainLine() {
        current();
        return plainLine;
    }

    /** The number of tagged spans. They come in the order of their opening tags, so an outer one is before an inner. */
    public int spanCount() {
        return current().tags.size();
    }

    /** What stands between the brackets of a span's opening tag, such as {@code b} or {@code color=#FF0000}. */
    public String spanTag(int span) {
        return current().tags.get(span);
    }

    /** The index of a span's first char. */
    public int spanStart(int span) {
        return rendering.start(Objects.checkIndex(span, spanCount()));
    }

    /** The index after a span's last char. */
    public int spanEnd(int span) {
        return rendering.end(Objects.checkIndex(span, spanCount()));
    }

    @Override
    public int length() {
        current();
        return length;
    }

    @Override
    public char charAt(int index) {
        return current().chars.charAt(index);
    }

    @Override
    public void getChars(int start, int end, char[] out, int outStart) {
        current().chars.getChars(start, end, out, outStart);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    /** The characters, as the same string until they change. */
    @Override
    public String toString() {
        Rendering current = current();
        if (string == null) string = current.chars.toString();
        return string;
    }

    private Rendering current() {
        long version = version();
        if (version != renderedAt) {
            render();
            renderedAt = version;
        }
        return rendering;
    }

    private void render() {
        for (Value value : values.all) value.requireSet();
        if (resolvedAt != generation()) resolve();
        string = null;
        rendering.clear();
        if (computation != null) computation.accept(values, rendering.chars);
        else rendering.render(Objects.requireNonNull(message).select(values, rule), values);
        length = rendering.chars.length();
        plainLine = rendering.isPlainLine();
    }

    private void resolve() {
        if (translations != null) values.decimalSeparator = translations.decimalSeparator();
        if (key != null) {
            if (translations == null) {
                throw new IllegalStateException("The text \"" + key + "\" has no Translations to look in. Give it to a"
                        + " label, or call bind(node), and read it once that node is in a game's tree.");
            }
            message = lookUp(translations, scope.isEmpty() ? key : scope + "." + key);
            rule = translations.pluralRule(message.locale());
        }
        resolvedAt = generation();
    }

    private Message lookUp(Translations source, String fullKey) {
        Message found = source.find(fullKey);
        if (found != null && List.copyOf(found.variables()).equals(values.names())) return found;
        String substitute = found == null
                ? source.substituteAbsent(fullKey)
                : source.substitute(
                        fullKey,
                        found.place() + ": \"" + fullKey + "\" uses " + found.variables() + ", but the game gives "
                                + values.names() + ".");
        return Message.plain(source.locale(), fullKey, Template.literal(substitute));
    }
}
