package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node's chain of components: adding, removing, walking and looking up. */
final class Components {
    private Components() {}

    static void add(Node2D node, @Nullable ComponentSlot<?> slot, Component component) {
        Lifecycle.checkThread(node);
        if (component.node != null) {
            throw new IllegalStateException("Cannot add " + component + " to " + node.path() + ": remove it first");
        }
        Component last = null;
        for (Component each = node.firstComponent; each != null; each = each.next) {
            if (slot == null && each.getClass() == component.getClass() && !each.has(Component.IN_NAMED_SLOT)) {
                throw new IllegalStateException(node.path() + " already has a " + NodePaths.typeName(each.getClass())
                        + ". To add another, give it a slot: addComponent(ComponentSlot.named(\"...\"), component).");
            }
            last = each;
        }
        if (slot != null && shelf(node).in(slot) != null) {
            throw new IllegalStateException(node.path() + " already has a component in the slot \"" + slot + "\"");
        }
        if (slot != null) {
            shelf(node).put(slot, component);
        }
        int rank = last == null ? 0 : last.rank() + 1;
        component.flags &= (Component.ATTACHED - 1) | Component.FRESH | Component.INERT;
        component.flags |= (rank << Component.RANK_SHIFT) | (slot == null ? 0 : Component.IN_NAMED_SLOT);
        component.node = node;
        component.next = null;
        if (last == null) {
            node.firstComponent = component;
        } else {
            last.next = component;
        }
        summarise(node);
        if (component.signals != null) {
            component.signals.refresh();
        }
        Attachment.componentAdded(node, component);
    }

    static void remove(Node2D node, @Nullable Component component) {
        if (component == null || component.node != node || component.has(Component.REMOVED)) {
            return;
        }
        Lifecycle.checkThread(node);
        component.flags |= Component.REMOVED;
        Attachment.componentRemoved(node, component);
        component.onDiscard();
        if (node.firstComponent == component) {
            node.firstComponent = component.next;
        }
        for (Component each = node.firstComponent; each != null; each = each.next) {
            if (each.next == component) {
                each.next = component.next;
            }
        }
        if (component.has(Component.IN_NAMED_SLOT)) {
            shelf(node).vacate(component);
        }
        component.node = null;
        component.next = null;
        summarise(node);
        if (component.signals != null) {
            component.signals.refresh();
        }
    }

    /** The component after one whose hook has just run, and which had {@code rank} before it did. */
    static @Nullable Component after(Node2D node, Component component, int rank) {
        if (component.node == node && component.rank() == rank) {
            return component.next;
        }
        Component next = node.firstComponent;
        while (next != null && next.rank() <= rank) {
            next = next.next;
        }
        return next;
    }

    /** A jump takes the whole subtree along. */
    static void tellOfTeleport(Node2D node) {
        for (Component each = node.firstComponent; each != null; each = each.next) {
            if (each.isAttached()) {
                tellOfTeleport(node, each);
            }
        }
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            tellOfTeleport(child);
        }
    }

    private static void tellOfTeleport(Node2D node, Component component) {
        try {
            component.onTeleport();
        } catch (RuntimeException | Error e) {
            node.liveTree().failures.stop(node, "onTeleport", e);
        }
    }

    static void tellOfMove(Node2D node) {
        for (Component each = node.firstComponent; each != null; each = each.next) {
            if (each.has(Component.WATCHES)) {
                each.flags &= ~Component.WATCHES;
                each.onMoved();
            }
        }
    }

    static List<Component> of(Node2D node) {
        var components = new ArrayList<Component>();
        for (Component each = node.firstComponent; each != null; each = each.next) {
            components.add(each);
        }
        return List.copyOf(components);
    }

    static <T> @Nullable T find(Node2D node, Class<T> type) {
        Component found = null;
        for (Component each = node.firstComponent; each != null; each = each.next) {
            if (type.isInstance(each)) {
                if (found != null) {
                    throw new IllegalStateException(node.path() + " has more than one " + type.getSimpleName()
                            + ". Add each in a ComponentSlot, and look it up by that.");
                }
                found = each;
            }
        }
        return type.cast(found);
    }

    @SuppressWarnings("unchecked") // addComponent puts only a T in a ComponentSlot<T>.
    static <T extends Component> @Nullable T find(Node2D node, ComponentSlot<T> slot) {
        return node.details == null || node.details.shelf == null ? null : (T) node.details.shelf.in(slot);
    }

    static <T> T require(Node2D node, Class<T> type, Object asker) {
        T found = find(node, type);
        if (found == null) {
            String name = type.getSimpleName();
            throw new IllegalStateException(asker + " needs a " + name + " on the same node. Add one in the node's"
                    + " constructor: addComponent(new " + name + "(...)).");
        }
        return found;
    }

    static <T> @Nullable T findSystem(Node2D node, Class<T> type) {
        for (Node2D each = node; each != null; each = each.parent) {
            if (each.parent == null || each.has(Flags.SCENE)) {
                T found = find(each, type);
                if (found != null) {
                    return found;
                }
            }
        }
        return node.tree == null ? null : node.tree.provided(type);
    }

    static <T> T requireSystem(Node2D node, Class<T> type) {
        T found = findSystem(node, type);
        if (found == null) {
            throw new IllegalStateException(node.path() + " needs the system " + type.getSimpleName()
                    + (node.isInTree()
                            ? ". Add it as a component of the scene or of the root."
                            : ", but is not in the tree yet. Ask in onAdd() or onAttach(), not in a constructor."));
        }
        return found;
    }

    /** Where a node stands for y-sorting, in its parent's space. */
    static double footOf(Node2D node) {
        double foot = 0;
        int best = Integer.MIN_VALUE;
        for (Component each = node.firstComponent; each != null; each = each.next) {
            if (each.has(Component.HAS_FOOT) && each.footPriority() > best) {
                double line = each.footLine();
                if (!Double.isNaN(line)) {
                    foot = line;
                    best = each.footPriority();
                }
            }
        }
        return node.y + foot;
    }

    static ComponentShelf shelf(Node2D node) {
        NodeDetails details = node.details();
        if (details.shelf == null) {
            details.shelf = new ComponentShelf();
        }
        return details.shelf;
    }

    /** Copies onto the node what the traversals need to know of its components. */
    static void summarise(Node2D node) {
        int hooks = 0;
        QuadComponent first = null;
        for (Component each = node.firstComponent; each != null; each = each.next) {
            hooks |= each.flags;
            if (each instanceof QuadComponent quad) {
                hooks |= first == null ? 0 : Component.DRAWS;
                first = first == null ? quad : first;
            }
        }
        node.quad = first;
        node.loosen();
        node.setDrawFlags(Flags.PART_DRAWS, (hooks & Component.DRAWS) != 0 ? Flags.PART_DRAWS : 0);
        node.setLaneFlags(
                Flags.PART_CONTROLS | Flags.PART_UPDATES,
                (hooks & (Component.CONTROLS | Component.UPDATES)) << Flags.PART_SHIFT);
    }
}
