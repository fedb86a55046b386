package rgame.checks.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.asset.Compression;
import rgame.api.audio.Audio;
import rgame.api.audio.Song;
import rgame.api.graphics.Color;
import rgame.api.graphics.Material;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.launcher.SaveType;
import rgame.launcher.Saves;
import rgame.launcher.support.UsageException;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.file.SceneTypes;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;
import rgame.scene.input.Rebindings;
import rgame.scene.sprite.AnimatedSprite;
import rgame.scene.sprite.SpriteSheet;
import rgame.scene.text.ParagraphStyle;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.UiAtlas;
import rgame.tiled.TileMap;
import rgame.tiled.TiledProject;
import rgame.tiled.world.TileWorld;

/**
 * A kind of file: a sound example of it, what a game does with one, and the exception that its reader documents.
 *
 * @param use loads the file and then uses what it loaded, since a reader may let through what fails later
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares these records.
record Format(
        String name,
        BiFunction<Mutator, byte[], byte[]> damage,
        byte[] example,
        Class<? extends Exception> refusal,
        Consumer<Trial> use) {
    private static final String EXAMPLES = "examples/src/main/resources/rgame/examples/";
    private static final String MAPS = "rgame.tiled/src/test/resources/maps/";
    private static final String CORE = "rgame.core/src/test/resources/rgame/core/";

    /** One file, in the media folder of a running game. What is loaded into the group or added to the stage goes after. */
    record Trial(GameDriver game, Assets group, Node2D stage, Path file, byte[] bytes) {
        String name() {
            return file.getFileName().toString();
        }

        String text() {
            return new String(bytes, UTF_8);
        }
    }

    record Stop(int level, Thread.State mode) {}

    record Progress(long score, float x, boolean on, String name, Set<Stop> stops, Map<Integer, List<Double>> times) {}

    static List<Format> all() {
        return List.of(
                text("sheet", """
                    {"version": 1, "image": "art.png", "frame_width": 8, "frame_height": 8, "cell_width": 16,
                     "origin_x": 1, "animations": {"stand": {"row": 0, "col": 1, "frames": 2, "fps": 8},
                     "die": {"row": 1, "frames": 3, "fps": 10, "flip_x": true, "loop": false}}}
                    """, Format::animate),
                text("aseprite", """
                    {"frames": [{"frame": {"x": 0, "y": 0, "w": 3, "h": 4}, "duration": 100, "rotated": false,
                     "spriteSourceSize": {"x": 2, "y": 3, "w": 1, "h": 4}, "sourceSize": {"w": 10, "h": 12}},
                     {"frame": {"x": 4, "y": 0, "w": 2, "h": 4}, "duration": 1}], "meta": {"image": "art.png",
                     "frameTags": [{"name": "go", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}]}}
                    """, Format::animate),
                text("ui-atlas", """
                    {"version": 1, "image": "art.png", "scale": 2, "images": {"icon": {"x": 1, "y": 2, "w": 3, "h": 4}},
                     "nine_slices": {"box": {"x": 0, "y": 0, "w": 12, "h": 12, "border": 4}, "bar": {"x": 0, "y": 0,
                     "w": 9, "h": 9, "scale": 1, "border": {"left": 1, "right": 2, "top": 3, "bottom": 4}}}}
                    """, trial -> trial.group().load(UiAtlas.TYPE, trial.name())),
                text("translations", """
                    version: 1
                    en:
                      menu: &a
                        play: Play
                      again: *a
                      hello: "Hi, [b]%{count}[/b] [color=#FF8000]\\u00e9[/color]!"
                      apples:
                        one: '%{count} apple'
                        other: |
                          %{count} apples
                    pt-BR: {hello: Oi}
                    """, Format::translate),
                text(
                        "scene",
                        """
                    version: 1
                    root:
                      type: Node2D
                      children:
                        - &a {type: TextLabel, name: label, text: Hi, size: 12, wrapWidth: 40, color: "#FF8000", z: 2}
                        - type: Node2D
                          name: hero
                          x: 4
                          angle: 0.5
                          opacity: 1
                          scaleX: 2
                          components:
                            - {type: Sprite, image: art.png, scale: 3}
                            - {type: Velocity, vx: 5, spin: 1}
                            - {type: BoxCollider, width: 4, height: 4, offsetX: 1}
                    connections:
                      - {from: label, signal: revealed, to: hero, listener: hide}
                    """,
                        trial -> trial.stage().addNode(SceneTypes.standard().load(trial.group(), trial.name()))),
                text("save", """
                    {"version": 1, "type": "Progress", "data": {"score": 5, "x": 0.5, "on": true, "name": "Zoe",
                     "stops": [{"level": 2, "mode": "NEW"}], "times": {"1": [2.5, "NaN"], "7": []}}}
                    """, Format::loadSave),
                text("replay", """
                    version: 1
                    seed: 7
                    input:
                      - {tick: 0, press: KEY_RIGHT}
                      - {tick: 1, connect: pad0}
                      - {tick: 1, device: pad0, press: PAD_A}
                      - {tick: 2, device: pad0, axis: AXIS_LEFT_X, value: 0.8}
                      - {tick: 2, pointer: [3, 4]}
                      - {tick: 3, size: 320x200}
                      - {tick: 3, text: "hi"}
                      - {tick: 4, focus: false}
                    """, Format::replay),
                plain("bindings", """
                        rgame bindings 2
                        pad axis move_x = PAD_X/PAD_B AXIS_RIGHT_X
                        keyboard button fire = KEY_F
                        keyboard button jump = KEY_J instead of KEY_K
                        """, trial -> new Players().primary().setRebindings(Rebindings.parse(trial.text()))),
                plain(
                        "markup",
                        "A [b]bold [i]%{count}[/i][/b] [[ 12 [color=#FF8000]word[/color] [item]é\n[/item]",
                        trial -> label(trial, Text.format(trial.text()))),
                file(
                        "shader",
                        Mutator::text,
                        EXAMPLES + "shaders/media/dissolve.glsl",
                        trial -> new Material(trial.group().load(AssetType.SHADER, trial.name()))),
                binary("png", CORE + "image/palette.png", Format::loadImage),
                file("png-rows", Mutator::pngRows, CORE + "image/palette.png", Format::loadImage),
                file("deep-png-rows", Mutator::pngRows, CORE + "image/deep-interlaced.png", Format::loadImage),
                binary("deep-png", CORE + "image/deep-interlaced.png", Format::loadImage),
                binary("jpeg", CORE + "image/baseline.jpg", Format::loadImage),
                binary("progressive-jpeg", CORE + "image/progressive.jpg", Format::loadImage),
                binary("gif", CORE + "image/flag.gif", Format::loadImage),
                binary("bmp", CORE + "image/flag.bmp", Format::loadImage),
                binary("wav", EXAMPLES + "sound/media/buzz.wav", Format::play),
                binary("ogg", CORE + "audio/file/blip.ogg", Format::play),
                file("vorbis-headers", Mutator::vorbisHeaders, CORE + "audio/file/blip.ogg", Format::play),
                file("stereo-headers", Mutator::vorbisHeaders, EXAMPLES + "sound/media/chime.ogg", Format::play),
                file("vorbis-sound", Mutator::vorbisSound, CORE + "audio/file/sweep.ogg", Format::play),
                file("tmx", Mutator::text, MAPS + "sampler.tmx", Format::mount),
                file("tmj", Mutator::text, MAPS + "sampler.tmj", Format::mount),
                file("endless-tmx", Mutator::text, MAPS + "endless.tmx", Format::mount),
                new Format("packed-tmx", Mutator::cells, packedMap(), AssetException.class, Format::mount),
                text("tiled-project", """
                    {"propertyTypes": [{"name": "Chest", "type": "class", "members": [
                     {"name": "gold", "type": "int", "value": 1}, {"name": "locked", "type": "bool", "value": true},
                     {"name": "trap", "type": "class", "propertyType": "Trap", "value": {"damage": 7}}]},
                     {"name": "Trap", "type": "class", "members": [{"name": "damage", "type": "float", "value": 2}]},
                     {"name": "Mood", "type": "enum", "values": ["Calm"]}]}
                    """, Format::loadThroughProject),
                new Format(
                        "flags",
                        Mutator::text,
                        "--size 320x200 --seed=7 --backend null".getBytes(UTF_8),
                        UsageException.class,
                        trial -> GameDriver.start(
                                        Game.of(Node2D::new), trial.text().split(" ", -1))
                                .close()),
                binary(
                        "font",
                        "rgame.core/src/main/resources/rgame/core/text/LiberationSans-Regular.ttf",
                        Format::write));
    }

    /** Writes the sound files that the examples refer to. */
    static void furnish(Path folder) throws IOException {
        Files.write(folder.resolve("art.png"), read(EXAMPLES + "splitscreen/media/red.png"));
        Files.createDirectories(folder.resolve("parts"));
        for (String name : "ground.tsx ground.tsj ground.png tree.png chest.tx chest.tj".split(" ", -1)) {
            Files.write(folder.resolve("parts/" + name), read(MAPS + "parts/" + name));
        }
        Files.write(folder.resolve("sampler.tmx"), read(MAPS + "sampler.tmx"));
    }

    /** The gids of a layer of 4 by 4. */
    static byte[] cells() {
        var cells = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 16).forEach(cell -> cells.putInt(cell % 3));
        return cells.array();
    }

    private static byte[] packedMap() {
        var map = new StringBuilder("<map width='4' height='4' tilewidth='16' tileheight='16'>"
                + "<tileset firstgid='1' source='parts/ground.tsx'/>");
        for (Compression each : Compression.values()) {
            map.append("<layer width='4' height='4'><data encoding='base64' compression='")
                    .append(each.name().toLowerCase(Locale.ROOT))
                    .append("'>")
                    .append(Base64.getEncoder().encodeToString(Packing.pack(each, cells())))
                    .append("</data></layer>");
        }
        return map.append("</map>").toString().getBytes(UTF_8);
    }

    private static void mount(Trial trial) {
        TileMap map = trial.group().load(TileMap.TYPE, trial.name());
        trial.stage().addComponent(new TileWorld(map).useTileShapes()).mount();
    }

    private static void loadThroughProject(Trial trial) {
        trial.group().load(trial.group().load(TiledProject.TYPE, trial.name()).maps(), "sampler.tmx");
    }

    private static void animate(Trial trial) {
        SpriteSheet sheet = trial.group().load(SpriteSheet.TYPE, trial.name());
        for (String animation : sheet.animationNames()) {
            trial.stage().addNode(new Node2D()).addComponent(new AnimatedSprite(sheet, animation));
        }
    }

    private static void translate(Trial trial) {
        var translations = new Translations();
        translations.load(trial.name(), trial.text());
        translations.locales().forEach(translations::missingKeys);
    }

    private static void label(Trial trial, Text text) {
        if (trial.text().contains("%{count}") && !text.hasAllValues()) {
            text.set("count", 3);
        }
        if (text.hasAllValues()) {
            trial.stage().addNode(new TextLabel(text, 90));
        }
    }

    private static void loadSave(Trial trial) {
        Map<String, String> files = Insides.savedFiles(trial.game());
        files.clear();
        files.put("slot.json", trial.text());
        Saves saves = trial.game().system(Saves.class);
        var type = SaveType.of(new Progress(0, 0, false, "", Set.of(), Map.of()));
        Progress loaded = saves.find(type, "slot").orElseThrow(() -> new AssetException(trial.name(), "set aside"));
        saves.save(type, "slot", loaded);
        if (!saves.load(type, "slot").equals(loaded)) {
            throw new AssertionError(loaded + " came back as " + saves.load(type, "slot"));
        }
    }

    private static void replay(Trial trial) {
        try (GameDriver game = GameDriver.start(Game.of(Node2D::new), "--replay=" + trial.file())) {
            game.step(6);
        }
    }

    private static void loadImage(Trial trial) {
        trial.group().image(trial.name());
    }

    private static void play(Trial trial) {
        Audio audio = trial.game().system(Audio.class);
        Song song = audio.song(trial.group(), trial.name());
        song.loop();
        song.seek(song.duration() * 0.7);
        trial.game().step();
        audio.sample(trial.group(), trial.name()).play();
    }

    private static void write(Trial trial) {
        TextLabel label = trial.stage().addNode(new TextLabel(Text.literal("Quick AV ffi Жук e\u0301 שלום"), 90));
        label.setStyle(ParagraphStyle.DEFAULT
                .withFont(trial.group().font(trial.name(), 18))
                .withOutline(1, Color.BLACK));
    }

    private static Format text(String name, String example, Consumer<Trial> use) {
        return new Format(name, Mutator::text, example.getBytes(UTF_8), AssetException.class, use);
    }

    /** Text that a game passes as a string, with no file to name. */
    private static Format plain(String name, String example, Consumer<Trial> use) {
        return new Format(name, Mutator::text, example.getBytes(UTF_8), IllegalArgumentException.class, use);
    }

    private static Format binary(String name, String path, Consumer<Trial> use) {
        return file(name, Mutator::binary, path, use);
    }

    private static Format file(
            String name, BiFunction<Mutator, byte[], byte[]> damage, String path, Consumer<Trial> use) {
        return new Format(name, damage, read(path), AssetException.class, use);
    }

    static byte[] read(String path) {
        try {
            return Files.readAllBytes(Requirements.checkout().resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
