package rgame.scene.input;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import rgame.api.input.Action;
import rgame.api.input.AxisAction;
import rgame.api.input.Control;
import rgame.scene.input.Rebindings.Place;
import rgame.scene.input.Rebindings.Scope;

/** Lays a player's changes over whichever map the game has given their seat. Games reach it through {@code Player}. */
public final class SeatBindings {
    private static final int MOST_REMEMBERED = 16;

    private final InputMap starting;
    /** So that a game which sets a map in every tick makes no garbage. */
    private final IdentityHashMap<InputMap, InputMap> results = new IdentityHashMap<>();

    private InputMap given;
    private InputMap beforeSharing;
    private Rebindings rebindings = Rebindings.NONE;
    /** The keys of every part of a shared keyboard; none unless it is shared. */
    private Set<Control> sharedKeys = Set.of();

    /** A seat with the map that the game starts with, and no changes. */
    public SeatBindings(InputMap starting) {
        this.starting = starting.withoutRebindings();
        this.given = this.starting;
        this.beforeSharing = this.starting;
    }

    /** The game's map. */
    public InputMap defaults() {
        return given.withoutRebindings();
    }

    /** The game's map with the player's changes. */
    public InputMap result() {
        if (rebindings.changes.isEmpty()) return defaults();
        InputMap result = results.get(given);
        if (result == null) {
            if (results.size() == MOST_REMEMBERED) results.clear();
            result = applyChanges();
            results.put(given, result);
        }
        return result;
    }

    /** Takes another of the game's maps. One that the seat had to itself ends the sharing of a keyboard. */
    public void setDefaults(InputMap map) {
        if (map == given) return;
        given = Objects.requireNonNull(map, "A player needs an input map");
        if (!sharedKeys.isEmpty()
                && (defaults().equals(beforeSharing) || defaults().equals(starting))) {
            sharedKeys = Set.of();
            results.clear();
        }
    }

    /** Takes one of the maps that divide a keyboard. */
    public void share(InputMap own, List<InputMap> all) {
        if (sharedKeys.isEmpty()) beforeSharing = defaults();
        given = own;
        sharedKeys = new HashSet<>();
        results.clear();
        // A game whose seats always have these maps has no other layout to keep changes apart from.
        if (all.size() == 1 || defaults().equals(starting)) return;
        for (InputMap part : all) {
            InputMap map = part.withoutRebindings();
            map.actions()
                    .forEach(action ->
                            sharedKeys.addAll(Sources.of(map, action, false).controls()));
        }
    }

    /** The player's changes, to all maps. */
    public Rebindings rebindings() {
        return rebindings;
    }

    /** Replaces the player's changes. */
    public void setRebindings(Rebindings rebindings) {
        this.rebindings = Objects.requireNonNull(rebindings, "Pass Rebindings.NONE for no changes");
        results.clear();
    }

    /** Notes, as the player's choice, the controls in which a map differs from {@link #result}. */
    public void rebind(InputMap wanted) {
        InputMap game = defaults();
        var changes = new LinkedHashMap<>(rebindings.changes);
        for (Action action : wanted.actions()) {
            if (!game.has(action)) {
                throw new IllegalArgumentException("Cannot rebind '" + action
                        + "', which the seat's input map does not have. A game adds actions with setInputMap.");
            }
            for (Scope scope : List.of(keyboard(), Scope.PAD)) {
                Sources sources = Sources.of(wanted, action, scope == Scope.PAD);
                if (sources.equals(chosen(game, action, scope))) continue;
                if (sources.equals(unchanged(game, action, scope))) changes.remove(place(game, action, scope));
                else changes.put(place(game, action, scope), sources);
            }
        }
        setRebindings(new Rebindings(changes));
    }

    private InputMap applyChanges() {
        InputMap game = defaults();
        Map<Action, Binding> changed = new LinkedHashMap<>();
        for (Action action : game.actions()) {
            Sources keys = chosen(game, action, keyboard());
            Sources pad = chosen(game, action, Scope.PAD);
            if (!keys.equals(Sources.of(game, action, false)) || !pad.equals(Sources.of(game, action, true))) {
                changed.put(action, Sources.bind(game.bindingOf(action), keys, pad));
            }
        }
        return game.withRebindings(changed);
    }

    private Scope keyboard() {
        return sharedKeys.isEmpty() ? Scope.KEYBOARD : Scope.SHARED_KEYBOARD;
    }

    private Sources chosen(InputMap game, Action action, Scope scope) {
        Sources change = rebindings.changes.get(place(game, action, scope));
        return change != null ? change : unchanged(game, action, scope);
    }

    /** What holds with no change in a scope. One made alone carries over to a shared keyboard if its keys are free. */
    private Sources unchanged(InputMap game, Action action, Scope scope) {
        Sources own = Sources.of(game, action, scope == Scope.PAD);
        if (scope != Scope.SHARED_KEYBOARD) return own;
        Sources alone = chosen(game, action, Scope.KEYBOARD);
        List<Control> taken = alone.controls();
        taken.removeAll(own.controls());
        return taken.stream().anyMatch(sharedKeys::contains) ? own : alone;
    }

    private Place place(InputMap game, Action action, Scope scope) {
        Sources own = Sources.of(game, action, scope == Scope.PAD);
        boolean asAtStart = starting.has(action) && own.equals(Sources.of(starting, action, scope == Scope.PAD));
        return new Place(scope, action instanceof AxisAction, action.name(), asAtStart ? null : own);
    }
}
