package rgame.launcher;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.api.signal.Emitter0;
import rgame.api.signal.IntEmitter;
import rgame.api.signal.SignalHost;
import rgame.api.signal.SignalPolicy;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.file.SceneFile;
import rgame.scene.file.SceneType;
import rgame.scene.file.SceneTypes;
import rgame.scene.file.ValueKind;
import rgame.scene.motion.Velocity;
import rgame.scene.sprite.Sprite;
import rgame.scene.time.Countdown;

class SceneFilesTest {
    private static final class Bell extends Node2D {
        final IntEmitter rang = new IntEmitter(this);
        final List<Integer> heard = new ArrayList<>();
        String note = "";
        int updates;

        Bell() {
            addNode(new Node2D()).setName("clapper");
            addComponent(new Velocity());
        }

        @Override
        protected void onAdd() {
            addNode(new Node2D()).setName("echo");
        }

        @Override
        protected void onUpdate(double dt) {
            updates++;
        }
    }

    /** A node whose signal belongs to an object with rules of its own. */
    private static final class Bank extends Node2D {
        boolean persists;
        final SignalPolicy policy = new SignalPolicy() {
            @Override
            protected boolean connectionsPersist() {
                return persists;
            }
        };
        final Emitter0 paid = new Emitter0((SignalHost) () -> policy);
    }

    private static final ComponentSlot<Countdown> FUSE = ComponentSlot.named("fuse");
    private static final SceneTypes TYPES = SceneTypes.standard()
            .withSlot(FUSE, Countdown.class)
            .with(
                    SceneType.of(Bell.class, Bell::new)
                            .property("note", ValueKind.TEXT, bell -> bell.note, (bell, note) -> bell.note = note)
                            .signal("rang", bell -> bell.rang.signal())
                            .listener("ring", bell -> bell.rang.emit(7))
                            .intListener("hear", (bell, value) -> bell.heard.add(value)),
                    SceneType.of(Bank.class, Bank::new)
                            .property("open", ValueKind.FLAG, bank -> bank.persists, (bank, v) -> bank.persists = v)
                            .signal("paid", bank -> bank.paid.signal()));
    private static final String TOWER = """
            version: 1
            root:
              type: Bell
              name: tower
              x: 5
              components:
                - {type: Countdown, seconds: 0.1}
              children:
                - {type: Bell, name: small}
            connections:
              - {from: ., signal: rang, to: small, listener: hear}
              - {from: ., signal: Countdown.timeout, to: ., listener: ring}
            """;

    @TempDir
    Path media;

    @SuppressWarnings("NullAway.Init")
    private GameDriver game;

    @BeforeEach
    void start() throws IOException {
        Files.writeString(media.resolve("tower.yml"), TOWER);
        game = GameDriver.start(Game.of(Node2D::new).media(media));
    }

    @AfterEach
    void close() {
        game.close();
    }

    private Assets assets() {
        return game.system(Assets.class);
    }

    private Node2D parse(String yaml) {
        return TYPES.parse(assets(), "level.yml", yaml);
    }

    private static Bell bell(Node2D root, String path) {
        return assertInstanceOf(Bell.class, root.findNode(path));
    }

    @Test
    void aLoadedSceneRunsItsConnectionsAndSavesAsItWasWritten() {
        Bell tower = game.root().addNode(TYPES.load(assets(), "tower.yml", Bell.class));
        game.step(7);
        assertEquals(List.of(7), bell(tower, "small").heard);
        assertNotNull(tower.findNode("echo"));
        assertEquals(TOWER, TYPES.save(tower));
    }

    @Test
    void connectionsOutliveTheHookThatLoadedThemAndAStayInTheTree() {
        game.root().addNode(new Node2D() {
            @Override
            protected void onAdd() {
                addNode(TYPES.load(assets(), "tower.yml"));
            }
        });
        Node2D loader = game.root().children().getFirst();
        Bell tower = game.root().addNode(bell(loader, "tower"));
        loader.queueFree();
        game.step(7);
        assertEquals(List.of(7), bell(tower, "small").heard);
    }

    @Test
    void aNestedSceneIsSavedAsAReferenceWithWhatDiffers() {
        String level = """
                version: 1
                root:
                  type: Node2D
                  children:
                    - {scene: tower.yml}
                    - scene: tower.yml
                      name: east
                      x: 0
                      components:
                        - {type: Countdown, seconds: 3}
                      children:
                        - {type: Bell, name: extra}
                connections:
                  - {from: tower/small, signal: rang, to: east/extra, listener: hear}
                """;
        Node2D root = parse(level);
        assertEquals(3, bell(root, "east").requireComponent(Countdown.class).seconds());
        assertEquals(level, TYPES.save(root));
    }

    @Test
    void inATreeForEditingOnlyPicturesWorkAndConnectionsAreSkippedButKept() {
        assets().createImage("dot", new Pixels(4, 4).fill(Color.RED));
        Bell tower = (Bell) parse(TOWER.replace("  children:", "    - {type: Sprite, image: dot}\n  children:"));
        tower.requireComponent(Velocity.class).setVx(60);
        String before = TYPES.save(tower);
        game.root().addNode(TYPES.forEditing(tower));
        game.step(30);
        tower.rang.emit(1);
        assertEquals(List.of(), bell(tower, "small").heard);
        assertEquals(0, tower.updates);
        assertNull(tower.findNode("echo"));
        assertEquals(1, game.lastFrame().quads());
        assertEquals(before, TYPES.save(tower));
    }

    @Test
    void onlyPersistedConnectionsWithinTheSceneAreSaved() {
        Bell tower = TYPES.load(assets(), "tower.yml", Bell.class);
        tower.rang.signal().connect(bell(tower, "small"), (small, _) -> small.setVisible(false));
        TYPES.connect(tower, "rang", new Bell(), "hear");
        assertEquals(TOWER, TYPES.save(tower));
        assertThrows(IllegalStateException.class, () -> TYPES.connect(tower, "rang", bell(tower, "small"), "hear"));
    }

    @Test
    void aPolicySaysWhetherItsConnectionsPersist() {
        var bank = new Bank();
        assertThrows(IllegalStateException.class, () -> TYPES.connect(bank, "paid", bank, "hide"));
        assertFalse(bank.paid.hasConnections());
        bank.persists = true;
        TYPES.connect(bank, "paid", bank, "hide");
        Bank loaded = (Bank) parse(TYPES.save(bank));
        loaded.paid.emit();
        assertFalse(loaded.isVisible());
    }

    @Test
    void randomTreesRoundTripWithTheirConnections() {
        for (int seed = 0; seed < 150; seed++) {
            var random = new Random(seed);
            List<Node2D> nodes = new ArrayList<>(List.of(new Node2D()));
            List<Bell> bells = new ArrayList<>();
            for (int i = random.nextInt(15); i >= 0; i--) {
                Node2D node = randomNode(random, i);
                nodes.get(random.nextInt(nodes.size())).addNode(node);
                nodes.add(node);
                if (node instanceof Bell bell) {
                    bells.forEach(other -> {
                        if (random.nextInt(3) == 0) {
                            TYPES.connect(other, "rang", bell, "hear");
                        }
                    });
                    bells.add(bell);
                }
            }
            String saved = TYPES.save(nodes.getFirst());
            Node2D loaded = parse(saved);
            assertEquals(saved, TYPES.save(loaded), "seed " + seed);
            assertEquals(describe(nodes.getFirst()), describe(loaded), saved);
        }
    }

    private Node2D randomNode(Random random, int number) {
        Node2D node = switch (random.nextInt(3)) {
            case 0 -> new Node2D();
            case 1 -> new Bell();
            default -> TYPES.load(assets(), "tower.yml");
        };
        node.setName(randomText(random) + number);
        node.setPosition(random.nextGaussian() * 1e4, Math.scalb(random.nextDouble(), random.nextInt(-60, 60)));
        node.setZ(random.nextInt(-1, 2));
        node.setVisible(random.nextBoolean());
        if (node instanceof Bell bell) {
            bell.note = randomText(random);
            bell.requireComponent(Velocity.class).setVy(random.nextInt(2));
        }
        if (random.nextBoolean()) {
            node.addComponent(FUSE, Countdown.once(1 + random.nextDouble()));
            TYPES.connect(node, "fuse.timeout", node, "queueFree");
        }
        if (random.nextBoolean()) {
            node.addComponent(new BoxCollider(random.nextInt(9), 4, CollisionLayer.named("a" + randomText(random)))
                    .touching(CollisionLayer.DEFAULT));
        }
        return node;
    }

    private static String randomText(Random random) {
        String[] pieces = {
            "a", " ", "\n", "\t", ": ", "#", "\"", "'", "\\", "-", "é", "😀", "\u00a0", "\0", "no", "[", ","
        };
        var text = new StringBuilder();
        for (int i = random.nextInt(5); i > 0; i--) {
            text.append(pieces[random.nextInt(pieces.length)]);
        }
        return text.toString();
    }

    /** What a tree holds, read without the writer's help. */
    private static List<Object> describe(Node2D node) {
        List<Object> facts =
                new ArrayList<>(List.of(node.getClass(), node.name(), node.x(), node.y(), node.z(), node.isVisible()));
        if (node instanceof Bell bell) {
            facts.add(bell.note);
            bell.rang.signal().connections().forEach(each -> facts.add(String.valueOf(each.target())));
        }
        node.components()
                .forEach(part -> facts.add(
                        switch (part) {
                            case Countdown each ->
                                List.of(
                                        each.seconds(),
                                        each.repeats(),
                                        each.timeout().connections().size());
                            case Velocity each -> each.vy();
                            case BoxCollider each ->
                                List.of(each.width(), each.layer(), String.valueOf(each.touchedLayers()));
                            default -> part.getClass();
                        }));
        node.children().forEach(child -> facts.add(describe(child)));
        return facts;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version: 1    | verison: 1     | :1: unknown key "verison". Did you mean version?
            version: 1    | version: 2     | :1: this release reads version 1, not 2
            type: Bell    | tpye: Bell     | :3: unknown key "tpye". Did you mean type?
            type: Bell    | type: Bel      | :3: type cannot be "Bel". No such type is registered. Did you mean Bell?
            type: Bell    | type: Velocity | :3: type cannot be "Velocity". It is a component
            type: Bell    | type: !!java.io.File a | :3: the tag
            x: 5          | opactiy: 1     | :5: unknown key "opactiy". Did you mean opacity?
            x: 5          | opacity: 5     | :5: opacity cannot be "5"
            x: 5          | x: 1,5         | :5: x cannot be "1,5". Write a number
            x: 5          | name: other    | :5: name is given twice
            children:     | childern:      | :8: unknown key "childern". Did you mean children?
            seconds: 0.1  | second: 0.1    | :7: unknown key "second". Did you mean seconds?
            seconds: 0.1  | once: true     | :7: this Countdown cannot be made: it needs the key seconds
            to: small     | to: smal       | :11: to cannot be "smal". tower has no child called smal. Did you mean small?
            to: small     | too: small     | :11: unknown key "too". Did you mean to?
            signal: rang  | signal: rung   | :11: signal cannot be "rung". tower has no such signal. Did you mean rang?
            listener: ring| listener: hear | :12: listener cannot be "hear". hear takes an int
            {type: Bell,  | {scene: no.yml,| :9: in the nested scene no.yml: no such file
            """)
    void aMistakeIsNamedWithItsLine(String right, String wrong, String expected) {
        String message = refusal(TOWER.replaceFirst(java.util.regex.Pattern.quote(right), wrong));
        assertTrue(message.startsWith("level.yml" + expected), message);
    }

    private String refusal(String yaml) {
        return String.valueOf(
                assertThrows(AssetException.class, () -> parse(yaml)).getMessage());
    }

    @Test
    void filesPastALimitAreRefusedBeforeAnythingIsBuilt() throws IOException {
        for (int i = 0; i < 12; i++) {
            String next = "{scene: s" + (i + 1) + ".yml},";
            Files.writeString(
                    media.resolve("s" + i + ".yml"),
                    "version: 1\nroot: {children: [" + next.repeat(i < 11 ? 9 : 0) + "]}");
        }
        assertTrue(refusal("version: 1\nroot: {scene: s0.yml}").contains("limit of 500,000"));
        Files.writeString(media.resolve("loop.yml"), "version: 1\nroot: {children: [{scene: loop.yml}]}");
        assertTrue(refusal("version: 1\nroot: {scene: loop.yml}").contains("holds itself"));
        assertTrue(refusal("version: 1\nroot: &a {children: [*a]}").contains("limit of 100"));
        assertTrue(refusal("version: 1\nroot: " + "{children: [".repeat(60) + "]}".repeat(60))
                .contains("100"));
        assertTrue(refusal("#".repeat((8 << 20) + 1)).contains("8 MB"));
    }

    @Test
    void savingRefusesWhatCouldNotBeLoaded() {
        var root = new Node2D();
        Node2D stranger = root.addNode(new Node2D() {});
        assertTrue(whyNotSaved(root).contains("is not registered"));
        root.removeNode(stranger);
        TYPES.connect(root.addNode(new Bell()), "rang", root.addNode(new Bell()), "hear");
        assertTrue(whyNotSaved(root).contains("2 children called Bell"));
        root.addComponent(new Sprite(assets().createImage("dot", new Pixels(1, 1))));
        assertTrue(whyNotSaved(root).contains("needs the key image"));
    }

    private static String whyNotSaved(Node2D root) {
        return String.valueOf(assertThrows(IllegalArgumentException.class, () -> TYPES.save(root))
                .getMessage());
    }

    @Test
    void aLaterSaveChangesLiveNodesButNotWhatAnOuterFileOverrides() throws IOException {
        Node2D root = parse("version: 1\nroot: {children: [{scene: tower.yml}, {scene: tower.yml, name: east, x: 1}]}");
        SceneFile used = assets().load(SceneFile.TYPE, "tower.yml");
        Files.writeString(media.resolve("moved.yml"), TOWER.replace("x: 5", "x: 9\n  y: 2"));
        assertTrue(used.update(assets().load(SceneFile.TYPE, "moved.yml"), root));
        assertEquals(9, bell(root, "tower").x());
        assertEquals(
                List.of(1.0, 2.0),
                List.of(bell(root, "east").x(), bell(root, "east").y()));
        assertEquals(9, TYPES.load(assets(), "tower.yml").x());
        Files.writeString(
                media.resolve("rewired.yml"),
                TOWER.replace("x: 5", "x: 3\n  y: 2").replace("hear", "hide"));
        assertFalse(used.update(assets().load(SceneFile.TYPE, "rewired.yml"), root));
        assertEquals(9, bell(root, "tower").x());
    }
}
