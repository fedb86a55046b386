package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.asset.AssetException;
import rgame.api.input.KeyCode;
import rgame.api.input.StandardActions;
import rgame.launcher.store.DiskFolder;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.input.AxisBinding;
import rgame.scene.input.InputMap;
import rgame.scene.input.SharedKeyboard;

class SavesTest {
    enum Mode {
        EASY,
        HARD
    }

    record Progress(int level, Mode mode) {
        Progress {
            if (level < 1) {
                throw new IllegalArgumentException("level");
            }
        }
    }

    record Everything(
            long big,
            double odd,
            float small,
            boolean on,
            String name,
            List<Progress> history,
            Set<Mode> won,
            Map<Integer, List<Double>> times,
            Map<Mode, String> notes) {}

    record Unfit(Path path) {}

    private static final SaveType<Progress> PROGRESS = SaveType.of(new Progress(1, Mode.EASY));
    private static final Progress SECOND = new Progress(2, Mode.HARD);
    private static final Progress THIRD = new Progress(3, Mode.HARD);

    private final List<String> notices = new ArrayList<>();
    private Path folder;
    private Path file;
    private Saves saves;

    @BeforeEach
    void open(@TempDir Path home) {
        folder = home.resolve("not yet/Zoë");
        file = folder.resolve("one.json");
        saves = new Saves(new DiskFolder(folder), new Players(), notices::add);
    }

    /** Goes up a level each time that it starts, and stands there. */
    private Game climber() {
        return Game.of(() -> new Node2D() {
                    @Override
                    protected void onAdd() {
                        Saves own = system(Saves.class);
                        int level = own.load(PROGRESS, "one").level();
                        setPosition(level, own.slots().size());
                        own.save(PROGRESS, "one", new Progress(level + 1, Mode.HARD));
                    }
                })
                .userFolder(folder);
    }

    @Test
    void anEmptySlotGivesTheStartingValueAndMakesNoFolder() {
        assertEquals(PROGRESS.initial(), saves.load(PROGRESS, "one"));
        assertEquals(Optional.empty(), saves.find(PROGRESS, "one"));
        assertEquals(List.of(), saves.slots());
        saves.delete("one");
        assertFalse(Files.exists(folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "tr", "de", "ar-EG"})
    void everyKindOfValueComesBackInAnyLocale(String locale) {
        var type = SaveType.of(new Everything(0, 0, 0, false, "", List.of(), Set.of(), Map.of(), Map.of()));
        var value = new Everything(
                Long.MIN_VALUE,
                Double.NaN,
                0.1f,
                true,
                "Zoë \"😀\"\n" + "😀".charAt(0),
                List.of(SECOND),
                Set.of(Mode.values()),
                Map.of(-3, List.of(0.1 + 0.2, -0.0, 1e300)),
                Map.of(Mode.HARD, "phew"));
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            saves.save(type, "one", value);
        } finally {
            Locale.setDefault(before);
        }
        assertEquals(value, saves.load(type, "one"));
    }

    @Test
    void slotsAreListedAndADeletedOneDoesNotComeBack() {
        saves.save(PROGRESS, "two", SECOND);
        saves.save(PROGRESS, "one", SECOND);
        saves.save(PROGRESS, "one", THIRD);
        saves.saveBindings();
        assertEquals(List.of("one", "two"), saves.slots());
        saves.delete("one");
        assertEquals(Optional.empty(), saves.find(PROGRESS, "one"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../one", "/etc/one", "a\\b", "C:one", "..", "", "a.b", "One", "con", "one\n"})
    void aSlotsNameCannotLeaveTheFolderOrMeanAnotherFile(String slot) {
        assertThrows(IllegalArgumentException.class, () -> saves.save(PROGRESS, slot, SECOND));
        assertThrows(IllegalArgumentException.class, () -> saves.load(PROGRESS, slot));
        assertThrows(IllegalArgumentException.class, () -> saves.delete(slot));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\0\0\0\0\0",
                "{\"version\": 1, \"data\": {\"level\": 3",
                "[]",
                "{\"data\": {}}",
                "{\"version\": 1, \"data\": {\"level\": \"3\"}}",
                "{\"version\": 1, \"data\": {\"level\": 0}}",
                "{\"version\": 1, \"data\": {\"level\": 4294967297}}",
                "{\"version\": 1, \"data\": {\"mode\": \"ODD\"}}",
                "{\"version\": 1, \"data\": {}} {}"
            })
    void aDamagedSaveIsSetAsideAndReportedAndThePreviousOneLoads(String damage) throws IOException {
        saves.save(PROGRESS, "one", SECOND);
        saves.save(PROGRESS, "one", THIRD);
        Files.writeString(file, damage);
        List<String> signalled = new ArrayList<>();
        saves.damaged().connect(signalled::add);
        assertEquals(SECOND, saves.load(PROGRESS, "one"));
        assertEquals(SECOND, saves.load(PROGRESS, "one"));
        assertEquals(damage, Files.readString(folder.resolve("one.json.damaged")));
        assertEquals(1, notices.size());
        assertEquals(notices, signalled);
        assertTrue(notices.getFirst().startsWith(file + " is damaged: "), notices.getFirst());
    }

    @Test
    void savingOverADamagedFileKeepsItAndTheGoodOne() throws IOException {
        saves.save(PROGRESS, "one", SECOND);
        saves.save(PROGRESS, "one", THIRD);
        Files.writeString(file, "[".repeat(200));
        saves.save(PROGRESS, "one", THIRD);
        Files.writeString(file, " ".repeat(9 << 20));
        assertEquals(SECOND, saves.load(PROGRESS, "one"));
        assertTrue(notices.getLast().contains("8 MB") && Files.exists(folder.resolve("one.json.damaged-2")));
    }

    @Test
    void aFileEditedByHandLoadsWithTheStartingValueForWhatItLacks() throws IOException {
        Files.createDirectories(folder);
        Files.writeString(file, "\uFEFF{\r\n\"data\": {\"level\": 7, \"retired\": 1},\r\n\"version\": 1}\r\n");
        assertEquals(new Progress(7, Mode.EASY), saves.load(PROGRESS, "one"));
    }

    @Test
    void anOlderSaveGoesThroughEachLaterMigration() {
        var second = PROGRESS.migration(old -> old.put("level", (Long) old.get("level") * 10));
        var third = second.migration(old -> old.put("level", ((Long) old.get("level")).intValue() + 1));
        saves.save(PROGRESS, "one", SECOND);
        saves.save(second, "two", SECOND);
        assertEquals(21, saves.load(third, "one").level());
        assertEquals(3, saves.load(third, "two").level());
    }

    @Test
    void aNewerSaveAnotherTypeOrAFailedMigrationIsRefusedAndLeftAlone() throws IOException {
        var newer = PROGRESS.migration(_ -> {});
        saves.save(newer, "one", THIRD);
        String text = Files.readString(file);
        assertTrue(assertThrows(AssetException.class, () -> saves.load(PROGRESS, "one"))
                .getMessage()
                .contains("newer release"));
        assertThrows(AssetException.class, () -> saves.save(PROGRESS, "one", SECOND));
        assertThrows(
                AssetException.class,
                () -> saves.load(newer.migration(old -> old.put("level", (Long) old.get("gone") + 1)), "one"));
        assertThrows(
                AssetException.class,
                () -> saves.load(SaveType.of(new Unfit(file)).migration(_ -> {}), "one"));
        assertEquals(text, Files.readString(file));
        assertEquals(List.of(), notices);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnErrorAndKeepsTheLastSave() throws IOException {
        saves.save(PROGRESS, "one", SECOND);
        Files.createSymbolicLink(folder.resolve("one.json.unfinished"), Path.of("/dev/full"));
        var error = assertThrows(AssetException.class, () -> saves.save(PROGRESS, "one", THIRD));
        assertTrue(error.getMessage().startsWith(file + ": cannot be written"), error.getMessage());
        assertEquals(SECOND, saves.load(PROGRESS, "one"));
    }

    @Test
    void aValueThatCannotBeSavedSaysWhatCan() {
        var unfit = new Unfit(file);
        assertThrows(IllegalArgumentException.class, () -> saves.save(SaveType.of(unfit), "one", unfit));
        assertFalse(Files.exists(folder));
    }

    @Test
    void onlyAPersonInAWindowGetsTheRealSaves() {
        saves.save(PROGRESS, "one", THIRD);
        try (var first = GameDriver.start(climber())) {
            assertEquals(1, first.root().x());
            try (var second = first.restart()) {
                assertEquals(2, second.root().x());
            }
        }
        Run.headless(climber(), "--ticks", 1);
        assertEquals(THIRD, saves.load(PROGRESS, "one"));
        Run.of(climber(), new FakeDesktop().providers(), "--ticks", 1);
        assertEquals(4, saves.load(PROGRESS, "one").level());
    }

    @Test
    void aRecordingCarriesTheSavesThatWereReadAndReplayingLeavesTheRealOnesAlone() throws IOException {
        saves.save(PROGRESS, "one", SECOND);
        saves.save(PROGRESS, "one", THIRD);
        saves.save(PROGRESS, "two", SECOND);
        Files.writeString(file, "damaged é\t\0");
        Files.writeString(folder.resolve("diary.txt"), "private");
        Path recording = folder.resolveSibling("run.yml");
        Run.of(climber(), new FakeDesktop().providers(), "--ticks", 2, "--record", recording);
        assertFalse(Files.readString(recording).contains("private"));
        saves.save(PROGRESS, "one", new Progress(9, Mode.EASY));
        try (var replayed = GameDriver.play(climber(), recording)) {
            assertEquals(
                    List.of(2.0, 2.0),
                    List.of(replayed.root().x(), replayed.root().y()));
        }
        assertEquals(
                0,
                Run.of(climber(), new FakeDesktop().providers(), "--ticks", 2, "--replay", recording)
                        .status());
        assertEquals(9, saves.load(PROGRESS, "one").level());
    }

    @Test
    void savedBindingsComeBackForTheirSeatUntilTheyAreReset() {
        InputMap changed = InputMap.STANDARD
                .button(StandardActions.FIRE, KeyCode.Z)
                .axis(StandardActions.MOVE_X, AxisBinding.of(KeyCode.J, KeyCode.L));
        try (var first = GameDriver.start(Game.of(Walker::new).players(2))) {
            first.system(Players.class).primary().rebind(changed);
            first.system(Saves.class).saveBindings();
            try (var second = first.restart()) {
                List<Player> seats = second.system(Players.class).all();
                assertEquals(
                        List.of(changed, InputMap.STANDARD),
                        seats.stream().map(Player::inputMap).toList());
                assertEquals(5, second.hold(KeyCode.L, 5).root().x());
                second.system(Saves.class).resetBindings();
                assertEquals(InputMap.STANDARD, seats.getFirst().inputMap());
            }
        }
    }

    @Test
    void mapsThatTheGameSetsLaterNeitherLoseSavedBindingsNorAreSavedAsThem() {
        InputMap driving = InputMap.STANDARD.axis(StandardActions.MOVE_X, AxisBinding.of(KeyCode.N, KeyCode.M));
        InputMap changed = InputMap.STANDARD.axis(StandardActions.MOVE_X, AxisBinding.of(KeyCode.J, KeyCode.L));
        try (var first = GameDriver.start(Game.of(Walker::new).players(2))) {
            Players players = first.system(Players.class);
            players.primary().rebind(changed);
            players.primary().setInputMap(driving);
            players.primary().rebind(driving.axis(StandardActions.MOVE_X, AxisBinding.of(KeyCode.O, KeyCode.P)));
            players.shareKeyboard(SharedKeyboard.LEFT, SharedKeyboard.RIGHT);
            first.system(Saves.class).saveBindings();
            try (var second = first.restart()) {
                assertEquals(
                        InputMap.STANDARD, second.system(Players.class).get(1).inputMap());
                assertEquals(5, second.hold(KeyCode.L, 5).root().x());
                second.system(Players.class).primary().setInputMap(driving);
                assertEquals(8, second.hold(KeyCode.P, 3).root().x());
            }
        }
    }

    @Test
    void savingAsTheGameStartsKeepsItsBindingsAndThoseOfSeatsThatItLacks() throws IOException {
        String seat = "\"rgame bindings 2\\nkeyboard button fire = KEY_%s\\n\"";
        Path file = Files.createDirectories(folder).resolve("bindings.json");
        Files.writeString(
                file,
                "{\"version\": 1, \"data\": {\"seats\": [" + seat.formatted("F") + ", " + seat.formatted("G") + "]}}");
        Game game = Game.of(() -> new Node2D() {
            @Override
            protected void onAdd() {
                Player player = system(Players.class).primary();
                player.rebind(player.inputMap().button(StandardActions.JUMP, KeyCode.J));
                system(Saves.class).saveBindings();
            }
        });
        assertEquals(
                0,
                Run.of(game.userFolder(folder), new FakeDesktop().providers(), "--ticks", 1)
                        .status());
        String saved = Files.readString(file);
        assertTrue(saved.contains("KEY_F") && saved.contains("KEY_G") && saved.contains("KEY_J"), saved);
    }

    @Test
    void aRecordingPlaysWithTheBindingsThatItWasMadeWith() throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("bindings.json"), """
                {"version": 1, "data": {"seats": ["rgame bindings 2\\nkeyboard button fire = KEY_F"]}}""");
        Game game = Game.of(Node2D::new).userFolder(folder);
        Path recording = folder.resolveSibling("run.yml");
        Run.of(game, new FakeDesktop().providers(), "--ticks", 2, "--record", recording);
        saves.resetBindings();
        try (var replayed = GameDriver.play(game, recording)) {
            Player player = replayed.system(Players.class).primary();
            assertEquals(KeyCode.F, player.prompt(StandardActions.FIRE));
        }
    }

    @Test
    void bindingsThatCannotBeUsedAreReportedAndTheGameStillStarts() throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("bindings.json"), "{\"version\": 1, \"data\": {\"seats\": [\"?\"]}}");
        Run run = Run.of(climber(), new FakeDesktop().providers(), "--ticks", 1);
        assertEquals(0, run.status());
        assertTrue(run.err().startsWith("Playing with the game's own bindings."), run.err());
    }

    record Bag(Map<String, Integer> items, Set<String> seen) {}

    @Test
    void aLoadedMapAndSetKeepTheirOrderWhenSavedAgain() {
        var type = SaveType.of(new Bag(Map.of(), Set.of()));
        var items = new LinkedHashMap<String, Integer>();
        items.put("sword", 1);
        items.put("apple", 2);
        saves.save(type, "one", new Bag(items, new LinkedHashSet<>(items.keySet())));
        saves.save(type, "one", saves.load(type, "one"));
        assertEquals(
                List.of("sword", "apple"),
                List.copyOf(saves.load(type, "one").items().keySet()));
        assertEquals(
                List.of("sword", "apple"), List.copyOf(saves.load(type, "one").seen()));
    }

    record Name(String text) {}

    @Test
    void aFileThatAnEditorSavedInAnotherEncodingIsNeverMisread() throws IOException {
        var type = SaveType.of(new Name(""));
        saves.save(type, "one", new Name("\uFFFD"));
        saves.save(type, "one", new Name("Zoë"));
        Files.writeString(file, Files.readString(file), StandardCharsets.ISO_8859_1);
        assertEquals(new Name("\uFFFD"), saves.load(type, "one"));
        assertTrue(notices.getFirst().contains("not UTF-8"), notices.toString());
    }

    @Test
    void theSlotOfTheBindingsIsNotTheGames() {
        assertThrows(IllegalArgumentException.class, () -> saves.save(PROGRESS, "bindings", SECOND));
        assertThrows(IllegalArgumentException.class, () -> saves.load(PROGRESS, "bindings"));
        assertThrows(IllegalArgumentException.class, () -> saves.delete("bindings"));
    }

    @Test
    void gamesWithNoCaptionDoNotShareAFolder() {
        assertNotEquals(
                Game.of(Node2D::new, Walker.class).settings().userFolder(),
                Game.of(Node2D::new).settings().userFolder());
        Supplier<Game> inAClassOfAnotherName = new Supplier<>() {
            @Override
            public Game get() {
                return Game.of(Node2D::new);
            }
        };
        assertEquals(
                "rgame.launcher.SavesTest",
                inAClassOfAnotherName.get().settings().name());
        assertTrue(Game.of(Node2D::new).caption("Ship").settings().userFolder().endsWith("Ship"));
    }

    @Test
    void aRecordingKeepsASaveThatHoldsOneVeryLongWord() {
        var type = SaveType.of(new Name(""));
        var name = new Name("x" + "😀x".repeat(50_000) + "x".repeat(300_000));
        saves.save(type, "one", name);
        Game game = Game.of(() -> new Node2D() {
                    @Override
                    protected void onAdd() {
                        assertEquals(name, system(Saves.class).load(type, "one"));
                    }
                })
                .userFolder(folder);
        Path run = folder.resolve("run.yml");
        assertEquals(
                0,
                Run.of(game, new FakeDesktop().providers(), "--record", run, "--ticks", 1)
                        .status());
        Run replayed = Run.headless(game, "--replay", run);
        assertEquals(0, replayed.status(), replayed.err());
    }
}
