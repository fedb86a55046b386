package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Which component is in which of a node's named slots, and those that have retired from it. Lists, as both are few. */
final class ComponentShelf {
    private static final int MOST_RETIRED = 8;

    private final List<ComponentSlot<?>> slots = new ArrayList<>(2);
    private final List<Component> occupants = new ArrayList<>(2);
    private final List<Component> retired = new ArrayList<>(0);

    @Nullable
    Component in(ComponentSlot<?> slot) {
        int index = slots.indexOf(slot);
        return index < 0 ? null : occupants.get(index);
    }

    void put(ComponentSlot<?> slot, Component component) {
        slots.add(slot);
        occupants.add(component);
    }

    void vacate(Component component) {
        for (int i = 0; i < occupants.size(); i++) {
            if (occupants.get(i) == component) {
                slots.remove(i);
                occupants.remove(i);
                return;
            }
        }
    }

    void retire(Component component) {
        if (retired.size() == MOST_RETIRED) {
            retired.removeFirst();
        }
        retired.add(component);
    }

    <C> @Nullable Component reuse(C wanted, BiPredicate<Component, C> fits) {
        for (int i = 0; i < retired.size(); i++) {
            // The game may have put it on a node again by hand.
            if (retired.get(i).node == null && fits.test(retired.get(i), wanted)) {
                return retired.remove(i);
            }
        }
        return null;
    }
}
