package rgame.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rgame.api.input.Actions;

/** Walks the tree for control and update, visiting only the subtrees that have a hook for the phase. */
final class TickPass {
    private final HookContext context;
    private final Failures failures;

    private final List<Component> freshComponents = new ArrayList<>();

    /** The ids of the nodes that entered in this phase. */
    private int[] freshNodes = new int[64];

    private int freshCount;
    private boolean inPhase;

    TickPass(HookContext context, Failures failures) {
        this.context = context;
        this.failures = failures;
    }

    void control(Node2D root, InputOwner primary) {
        inPhase = true;
        controlSubtree(root, primary, 0);
        endPhase();
    }

    void update(Node2D root, double dt) {
        inPhase = true;
        updateSubtree(root, dt);
        endPhase();
    }

    void noteEntered(Node2D node) {
        if (inPhase) {
            node.flags |= Flags.FRESH;
            if (freshCount == freshNodes.length) {
                freshNodes = Arrays.copyOf(freshNodes, 2 * freshCount);
            }
            freshNodes[freshCount++] = node.id;
        }
    }

    void noteAdded(Component component) {
        if (inPhase) {
            component.flags |= Component.FRESH;
            freshComponents.add(component);
        }
    }

    private void endPhase() {
        inPhase = false;
        context.current = HookContext.NOBODY;
        for (int i = 0; i < freshCount; i++) {
            context.node(freshNodes[i]).flags &= ~Flags.FRESH;
        }
        for (int i = 0; i < freshComponents.size(); i++) {
            freshComponents.get(i).flags &= ~Component.FRESH;
        }
        freshCount = 0;
        freshComponents.clear();
    }

    // The two phases are written out separately so that each has its own call sites for the JIT to profile.

    private void controlSubtree(Node2D node, InputOwner inherited, int inheritedSince) {
        if (node.has(Flags.SITS_OUT)) {
            return;
        }
        InputOwner owner =
                node.details != null && node.details.inputOwner != null ? node.details.inputOwner : inherited;
        if (node.has(Flags.CONTROLS | Flags.PART_CONTROLS) && !node.isStopped()) {
            controlOwn(node, owner.actionsSince(Math.max(inheritedSince, node.controlSince)));
        }
        if (!node.has(Flags.BELOW_CONTROLS)) {
            return;
        }
        Branch branch = node.branch();
        branch.beginWalk();
        for (int base = 0; base < branch.size; base += 64) {
            long word = branch.bits[(base >> 6) * Branch.LANES + Flags.CONTROL_LANE];
            for (; word != 0 && !node.has(Flags.SITS_OUT); word &= word - 1) {
                Node2D child = branch.children[base + Long.numberOfTrailingZeros(word)];
                if (child != null) {
                    controlSubtree(child, owner, Math.max(inheritedSince, node.controlSince));
                }
            }
        }
        branch.endWalk();
    }

    private void controlOwn(Node2D node, Actions actions) {
        context.current = node.id;
        try {
            Component each = node.firstComponent;
            while (each != null && !node.has(Flags.SILENT)) {
                int rank = each.rank();
                if ((each.flags & (Component.CONTROLS | Component.FRESH)) == Component.CONTROLS) {
                    each.onControl(actions);
                }
                each = Components.after(node, each, rank);
            }
            if ((node.flags & (Flags.CONTROLS | Flags.SILENT)) == Flags.CONTROLS) {
                node.onControl(actions);
            }
        } catch (RuntimeException | Error e) {
            failures.stop(node, "onControl", e);
        }
    }

    private void updateSubtree(Node2D node, double dt) {
        if (!node.has(Flags.SITS_OUT)) {
            updateOwn(node, dt);
            if (node.has(Flags.BELOW_UPDATES)) {
                updateChildren(node, dt);
            }
        }
    }

    private void updateChildren(Node2D node, double dt) {
        Branch branch = node.branch();
        branch.beginWalk();
        for (int base = 0; base < branch.size; base += 64) {
            long word = branch.bits[(base >> 6) * Branch.LANES + Flags.UPDATE_LANE];
            for (; word != 0 && !node.has(Flags.SITS_OUT); word &= word - 1) {
                Node2D child = branch.children[base + Long.numberOfTrailingZeros(word)];
                if (child != null && (child.flags & Flags.DECIDES_UPDATE) == Flags.UPDATES) {
                    updateLeaf(child, dt);
                } else if (child != null) {
                    updateSubtree(child, dt);
                }
            }
        }
        branch.endWalk();
    }

    /** For a node with nothing to update but itself. Whatever its hook adds to it sits out this phase. */
    private void updateLeaf(Node2D node, double dt) {
        context.current = node.id;
        try {
            node.onUpdate(dt);
        } catch (RuntimeException | Error e) {
            failures.stop(node, "onUpdate", e);
        }
    }

    private void updateOwn(Node2D node, double dt) {
        context.current = node.id;
        try {
            Component each = node.firstComponent;
            while (each != null) {
                if ((each.flags & (Component.UPDATES | Component.FRESH)) == Component.UPDATES) {
                    if (node.has(Flags.SILENT)) {
                        return;
                    }
                    int rank = each.rank();
                    each.onUpdate(dt);
                    each = Components.after(node, each, rank);
                } else {
                    each = each.next;
                }
            }
            if ((node.flags & (Flags.UPDATES | Flags.SILENT)) == Flags.UPDATES) {
                node.onUpdate(dt);
            }
        } catch (RuntimeException | Error e) {
            failures.stop(node, "onUpdate", e);
        }
    }
}
