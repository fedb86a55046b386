package rgame.launcher;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import rgame.api.asset.AssetException;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.launcher.store.Folder;
import rgame.launcher.store.SlotFiles;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.input.InputMap;
import rgame.scene.input.SavedBindings;

/**
 * The player's saves, settings and bindings. A root system: {@code system(Saves.class).load(PROGRESS, "slot1")}.
 *
 * <p>Each slot is a JSON file in the game's folder. A crash, a power cut or a full disk never loses the last good save.
 * A replay, a test and any run with no window get a scratch copy in memory, and never the player's own.
 *
 * <p>A slot's name is lower-case letters, digits, hyphens and underscores. A file that cannot be read or written, or that
 * a newer release of the game wrote, is an {@link AssetException}.
 */
public final class Saves {
    private static final String BINDINGS = "bindings";

    private final Emitter<String> damaged = new Emitter<>(this);
    private final SlotFiles files;
    private final Players players;
    private final Consumer<String> onNotice;
    private List<InputMap> gamesOwnBindings;

    private record Bindings(List<String> seats) {
        static final SaveType<Bindings> TYPE = SaveType.of(new Bindings(List.of()));

        Bindings {
            seats = List.copyOf(seats);
        }
    }

    Saves(Folder folder, Players players, Consumer<String> onNotice) {
        this.players = players;
        this.onNotice = onNotice;
        gamesOwnBindings = presentBindings();
        files = new SlotFiles(folder, message -> {
            onNotice.accept(message);
            damaged.emit(message);
        });
    }

    /** What a slot holds, or the type's starting value if it is empty. A damaged file gives way to the save before it. */
    public <T extends Record> T load(SaveType<T> type, String slot) {
        return find(type, slot).orElse(type.initial());
    }

    /** Like {@link #load}, for a game that needs to tell an empty slot apart. */
    public <T extends Record> Optional<T> find(SaveType<T> type, String slot) {
        return Optional.ofNullable(files.read(gamesOwn(slot), type::parse));
    }

    /** Writes a slot, and returns once that is safely on the disk. */
    public <T extends Record> void save(SaveType<T> type, String slot, T value) {
        write(type, gamesOwn(slot), value);
    }

    /** Empties a slot, if it holds anything. */
    public void delete(String slot) {
        files.delete(gamesOwn(slot));
    }

    /** The names of the game's slots that hold something, sorted. */
    public List<String> slots() {
        return files.slots().stream().filter(slot -> !slot.equals(BINDINGS)).toList();
    }

    /** Fires, with a message, when a damaged file has been found and set aside. The message is also printed. */
    public Signal<String> damaged() {
        return damaged.signal();
    }

    /**
     * Keeps each seat's present bindings, which every later run then starts with. Only what differs from the game's own
     * is kept, so a new release can still change the rest. The game's own are those that it had set when it started.
     */
    public void saveBindings() {
        List<String> seats = players.all().stream()
                .map(player -> SavedBindings.write(player.inputMap(), gamesOwnBindings.get(player.index())))
                .toList();
        write(Bindings.TYPE, BINDINGS, new Bindings(seats));
    }

    /** Gives each seat the game's own bindings again, and forgets the saved ones. */
    public void resetBindings() {
        files.delete(BINDINGS);
        players.all().forEach(player -> player.setInputMap(gamesOwnBindings.get(player.index())));
    }

    /** Called once the game has started, and so has given the seats its own bindings. */
    void loadBindings() {
        gamesOwnBindings = presentBindings();
        try {
            Bindings saved = files.read(BINDINGS, Bindings.TYPE::parse);
            List<String> seats = saved == null ? List.of() : saved.seats();
            for (int seat = 0; seat < Math.min(seats.size(), gamesOwnBindings.size()); seat++) {
                players.get(seat).setInputMap(SavedBindings.read(seats.get(seat), gamesOwnBindings.get(seat)));
            }
        } catch (AssetException | IllegalArgumentException e) {
            onNotice.accept("Playing with the game's own bindings. " + e.getMessage());
        }
    }

    private <T extends Record> void write(SaveType<T> type, String slot, T value) {
        files.write(slot, type.format(value), type::parse);
    }

    private static String gamesOwn(String slot) {
        if (slot.equals(BINDINGS)) {
            throw new IllegalArgumentException("The slot \"bindings\" is where saveBindings keeps them. Name another.");
        }
        return slot;
    }

    private List<InputMap> presentBindings() {
        return players.all().stream().map(Player::inputMap).toList();
    }
}
