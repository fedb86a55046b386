package rgame.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.launcher.store.Folder;
import rgame.launcher.store.SlotFiles;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.input.Rebindings;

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
    /** By seat, what was saved but could not be given to one, and so must be saved again. Empty for the others. */
    private final List<String> unusedBindings = new ArrayList<>();

    private @Nullable List<String> unheardDamage;

    private record Bindings(List<String> seats) {
        static final SaveType<Bindings> TYPE = SaveType.of(new Bindings(List.of()));

        Bindings {
            seats = List.copyOf(seats);
        }
    }

    Saves(Folder folder, Players players, Consumer<String> onNotice) {
        this.players = players;
        this.onNotice = onNotice;
        files = new SlotFiles(folder, message -> {
            onNotice.accept(message);
            if (unheardDamage != null) unheardDamage.add(message);
            else damaged.emit(message);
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
     * Keeps what each seat's player has rebound, which every later run then starts with. The game's own maps are no part
     * of it, so a new release can still change the rest.
     */
    public void saveBindings() {
        List<String> seats = new ArrayList<>(unusedBindings);
        for (Player player : players.all()) {
            if (seats.size() == player.index()) seats.add("");
            if (seats.get(player.index()).isEmpty() || !player.rebindings().equals(Rebindings.NONE)) {
                seats.set(player.index(), player.rebindings().toText());
            }
        }
        write(Bindings.TYPE, BINDINGS, new Bindings(seats));
    }

    /** Undoes all that the players have rebound, in every map, and forgets what was saved of it. */
    public void resetBindings() {
        files.delete(BINDINGS);
        unusedBindings.clear();
        players.all().forEach(player -> player.setRebindings(Rebindings.NONE));
    }

    /** Gives the seats their saved changes and then starts the game, which hears of any damage once it is listening. */
    void loadBindingsAnd(Runnable start) {
        List<String> damage = new ArrayList<>();
        unheardDamage = damage;
        try {
            Bindings saved = files.read(BINDINGS, Bindings.TYPE::parse);
            if (saved != null) unusedBindings.addAll(saved.seats());
            for (int seat = 0;
                    seat < Math.min(unusedBindings.size(), players.all().size());
                    seat++) {
                players.get(seat).setRebindings(Rebindings.parse(unusedBindings.get(seat)));
                unusedBindings.set(seat, "");
            }
        } catch (AssetException | IllegalArgumentException e) {
            onNotice.accept("Playing with the game's own bindings. " + e.getMessage());
        }
        unheardDamage = null;
        start.run();
        damage.forEach(damaged::emit);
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
}
