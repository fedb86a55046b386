package rgame.checks.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static rgame.checks.faults.Limits.FILE;
import static rgame.checks.faults.Limits.WORKS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.checks.faults.Limits.Trial;
import rgame.launcher.GameDriver;
import rgame.launcher.SaveType;
import rgame.launcher.Saves;
import rgame.scene.Players;
import rgame.scene.file.SceneTypes;
import rgame.scene.i18n.Translations;
import rgame.scene.input.Rebindings;
import rgame.scene.sprite.SpriteSheet;
import rgame.scene.ui.UiAtlas;

/** YAML and JSON files of 8 MB in their costliest shapes, nested 100 deep, and a byte or a level past that. */
final class LargeTexts {
    private static final int MOST_BYTES = 8 << 20;
    private static final int MOST_LEVELS = 100;
    private static final String SAVE = "{\"version\": 1, \"data\": {";
    private static final String SCENE = "version: 1\nroot:\n  type: Node2D\n  children:\n";
    private static final String FRAME = "{\"frame\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1}}";
    private static final String SHEET = "{\"frames\": [" + FRAME + "], \"meta\": {\"image\": \"art.png\", \"unread\": ";

    record Hoard(List<Integer> numbers, List<List<Integer>> lists, Map<Integer, Integer> table) {}

    private final List<Trial> trials = new ArrayList<>();

    private LargeTexts() {}

    static List<Trial> trials() {
        var texts = new LargeTexts();
        texts.json();
        texts.saves();
        texts.translations();
        texts.scenes();
        return texts.trials;
    }

    private void json() {
        Consumer<GameDriver> sheet = game -> game.system(Assets.class).load(SpriteSheet.TYPE, FILE);
        sizeLimit("sheet-numbers", filled(SHEET + "[", _ -> "0,", "0]}}"), sheet);
        works("slow-sheet-objects", filled(SHEET + "[", _ -> "{\"\":0},", "0]}}"), sheet);
        works("slow-sheet-empty-objects", filled(SHEET + "[", _ -> "{},", "0]}}"), sheet);
        works("slow-sheet-lists", filled(SHEET + "[", _ -> "[".repeat(90) + "]".repeat(90) + ",", "0]}}"), sheet);
        works(
                "slow-sheet-chains",
                filled(SHEET + "[", _ -> "{\"\":".repeat(90) + 0 + "}".repeat(90) + ",", "0]}}"),
                sheet);
        works(
                "slow-sheet-frames",
                filled("{\"meta\": {\"image\": \"art.png\"}, \"frames\": [", _ -> FRAME + ",", "]}"),
                sheet);
        depthLimit("sheet-depth", levels -> SHEET + "[".repeat(levels - 2) + "]".repeat(levels - 2) + "}}", sheet);
        works(
                "slow-ui-atlas",
                filled(
                        "{\"image\": \"art.png\", \"images\": {",
                        i -> "\"" + i + "\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1},",
                        "}}"),
                game -> game.system(Assets.class).load(UiAtlas.TYPE, FILE));
    }

    private void saves() {
        Consumer<GameDriver> save = LargeTexts::loadSave;
        sizeLimit("save-numbers", filled(SAVE + "\"numbers\": [", _ -> "0,", "0]}}"), save);
        works("slow-save-lists", filled(SAVE + "\"lists\": [", _ -> "[0],", "[]]}}"), save);
        works("slow-save-empty-lists", filled(SAVE + "\"lists\": [", _ -> "[],", "[]]}}"), save);
        works("slow-save-nests", filled(SAVE + "\"old\": [", _ -> "[".repeat(90) + "]".repeat(90) + ",", "0]}}"), save);
        works("slow-save-table", filled(SAVE + "\"table\": {", i -> "\"" + i + "\":0,", "\"-1\":0}}}"), save);
        works("slow-save-objects", filled(SAVE + "\"old\": [", _ -> "{\"\":0},", "0]}}"), save);
        works(
                "slow-save-chains",
                filled(SAVE + "\"old\": [", _ -> "{\"\":".repeat(90) + 0 + "}".repeat(90) + ",", "0]}}"),
                save);
        depthLimit(
                "save-depth",
                levels -> SAVE + "\"old\": " + "[".repeat(levels - 2) + "]".repeat(levels - 2) + "}}",
                save);
        Consumer<GameDriver> bindings =
                game -> game.system(Players.class).primary().setRebindings(Rebindings.parse(text()));
        works("slow-bindings-lines", filled("rgame bindings 2\n", _ -> "pad button fire=PAD_X\n", ""), bindings);
        works("bindings-controls", filled("rgame bindings 2\nkeyboard button fire =", _ -> " KEY_F", ""), bindings);
    }

    private void translations() {
        Consumer<GameDriver> load =
                game -> new Translations().load(FILE, game.system(Assets.class).text(FILE));
        sizeLimit("words", filled("en:\n", i -> "  key" + i + ": " + "Some text. ".repeat(20) + "\n", ""), load);
        works("slow-words-keys", filled("en:\n", i -> " " + Integer.toString(i, 36) + ": a\n", ""), load);
        works("slow-words-line", filled("en:\n  key: ", _ -> "a word ", ""), load);
        works("slow-words-fields", filled("en:\n  key: x", _ -> " %{a}", ""), load);
        works("slow-words-markup", filled("en:\n  key: x", _ -> " [b]a[/b]", ""), load);
        refused("slow-words-values", filled("", _ -> "- a\n", ""), load, "limit of 2000000");
        refused("slow-words-row", filled("[", _ -> "a,", "a]"), load, "limit of 2000000");
        refused("slow-words-anchors", filled("[", _ -> "&a a,", "a]"), load, "limit of 500000");
        refused("slow-words-pairs", filled("{", i -> Integer.toString(i, 36) + ",\n", "a}"), load, "limit of 2000000");
        refused("slow-words-lists", filled("[", _ -> "[a,a,a,a],", "a]"), load, "limit of 500000");
        refused("words-word", filled("en:\n  key: ", _ -> "a", ""), load, "limit of 262144");
        refused("words-comment", filled("# ", _ -> "a word ", ""), load, "limit of 262144");
        refused("words-brackets", filled("", _ -> "[", ""), load, "100");
        depthLimit("words-depth", levels -> "en: " + "{a: ".repeat(levels - 1) + "x" + "}".repeat(levels - 1), load);
        // The padding earns the file a budget to spend on its aliases.
        String doubling =
                "en:\n  k0: &k0 {a: x}\n" + lines(24, i -> "  k%d: &k%1$d {a: *k%d, b: *k%2$d}\n".formatted(i + 1, i));
        refused("slow-words-aliases", filled(doubling, _ -> "# Padding\n", ""), load, "expand past the limit");
        String fields = "en:\n  k: &k x" + " %{a}".repeat(100_000) + "\n";
        refused(
                "slow-words-aliased-fields",
                filled(fields, i -> "  k" + i + ": *k\n", ""),
                load,
                "expand past the limit");
    }

    private void scenes() {
        Consumer<GameDriver> play = game -> {
            game.root().addNode(SceneTypes.standard().load(game.system(Assets.class), FILE));
            game.step();
        };
        sizeLimit("scene", filled(SCENE, i -> "  - {type: Node2D, name: " + "n".repeat(200) + i + "}\n", ""), play);
        works("slow-scene-nodes", filled(SCENE, _ -> "  - {type: Node2D, x: 1}\n", ""), play);
        works("slow-scene-most-nodes", () -> (SCENE + "  - Node2D\n".repeat(499_999)).getBytes(UTF_8), play);
        refused(
                "slow-scene-most-nodes-past",
                () -> (SCENE + "  - Node2D\n".repeat(500_000)).getBytes(UTF_8),
                play,
                "limit of 500,000");
        Supplier<String> wide =
                () -> SCENE + "  - components:\n    - &a {" + lines(200_000, i -> "k" + i + ": 1,") + "}\n";
        refused("slow-scene-aliased-keys", () -> (wide.get() + "    - *a\n".repeat(40)).getBytes(UTF_8), play, "type");
        refused("slow-scene-parts", filled(SCENE + "  - components: [", _ -> "Mask,", "a]"), play, "limit of 500,000");
        String many = SCENE + "  - children: &a [" + "Node2D,".repeat(100_000) + "]\n";
        refused(
                "scene-aliased-lists",
                () -> (many + "  - children: *a\n".repeat(40)).getBytes(UTF_8),
                play,
                "limit of 500,000");
        String doubling = SCENE + "  - &n0 {x: 1}\n"
                + lines(24, i -> "  - &n%d {children: [*n%d, *n%2$d]}\n".formatted(i + 1, i));
        refused("scene-aliases", () -> doubling.getBytes(UTF_8), play, "limit of 500,000");
    }

    private void works(String name, Supplier<byte[]> content, Consumer<GameDriver> use) {
        trials.add(new Trial(name, content, use, WORKS));
    }

    private void refused(String name, Supplier<byte[]> content, Consumer<GameDriver> use, String message) {
        trials.add(new Trial(name, content, use, message));
    }

    private void sizeLimit(String name, Supplier<byte[]> content, Consumer<GameDriver> use) {
        works(name, content, use);
        refused(name + "-past", () -> padded(content.get(), MOST_BYTES + 1), use, "8 MB");
    }

    private void depthLimit(String name, IntFunction<String> nested, Consumer<GameDriver> use) {
        works(name, () -> nested.apply(MOST_LEVELS).getBytes(UTF_8), use);
        refused(name + "-past", () -> nested.apply(MOST_LEVELS + 1).getBytes(UTF_8), use, "100");
    }

    /** Exactly the most bytes, with as many pieces as fit. */
    private static Supplier<byte[]> filled(String start, IntFunction<String> piece, String end) {
        return () -> {
            var text = new StringBuilder(start);
            for (int i = 0; text.length() + piece.apply(i).length() + end.length() <= MOST_BYTES; i++) {
                text.append(piece.apply(i));
            }
            return padded(text.append(end).toString().getBytes(UTF_8), MOST_BYTES);
        };
    }

    private static byte[] padded(byte[] text, int length) {
        byte[] padded = Arrays.copyOf(text, length);
        Arrays.fill(padded, text.length, length, (byte) '\n');
        return padded;
    }

    private static String lines(int count, IntFunction<String> line) {
        var text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(line.apply(i));
        }
        return text.toString();
    }

    private static void loadSave(GameDriver game) {
        Insides.savedFiles(game).put("slot.json", text());
        Saves saves = game.system(Saves.class);
        var damage = new StringBuilder();
        saves.damaged().connect(damage::append);
        if (saves.find(SaveType.of(new Hoard(List.of(), List.of(), Map.of())), "slot")
                .isEmpty()) {
            throw new AssetException(FILE, damage.toString());
        }
    }

    private static String text() {
        try {
            return Files.readString(Path.of(FILE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
