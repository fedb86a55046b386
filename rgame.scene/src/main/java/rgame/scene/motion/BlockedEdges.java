package rgame.scene.motion;

import java.util.ArrayList;
import java.util.List;
import rgame.api.signal.Emitter;
import rgame.api.signal.Emitter2;
import rgame.scene.collision.Blocker;

/** Collects what stops a mover during a tick, and reports what is new and what is over. */
final class BlockedEdges {
    final Emitter2<Blocker, BlockedAxis> blocked;
    final Emitter<Blocker> unblocked;

    private List<Blocker> gathering = new ArrayList<>();
    private List<BlockedAxis> axes = new ArrayList<>();
    private List<Blocker> reported = new ArrayList<>();
    private List<BlockedAxis> reportedAxes = new ArrayList<>();
    private final List<Blocker> before = new ArrayList<>();

    BlockedEdges(Mover owner) {
        blocked = new Emitter2<>(owner);
        unblocked = new Emitter<>(owner);
    }

    void note(Blocker blocker, BlockedAxis axis) {
        int known = gathering.indexOf(blocker);
        if (known < 0) {
            gathering.add(blocker);
            axes.add(axis);
        } else if (axes.get(known) != axis) {
            axes.set(known, BlockedAxis.BOTH);
        }
    }

    /** What stopped the mover in its last update. */
    List<Blocker> reported() {
        return reported;
    }

    /** Ends a tick. A listener may move the mover again, which then counts toward the next. */
    void report() {
        if (gathering.isEmpty() && reported.isEmpty()) return;
        before.clear();
        for (int i = 0; i < reported.size(); i++) before.add(reported.get(i));
        List<Blocker> spare = reported;
        List<BlockedAxis> spareAxes = reportedAxes;
        reported = gathering;
        reportedAxes = axes;
        gathering = spare;
        axes = spareAxes;
        gathering.clear();
        axes.clear();
        for (int i = 0; i < reported.size(); i++) {
            if (!before.contains(reported.get(i))) blocked.emit(reported.get(i), reportedAxes.get(i));
        }
        for (int i = 0; i < before.size(); i++) {
            if (!reported.contains(before.get(i))) unblocked.emit(before.get(i));
        }
    }

    void clear() {
        gathering.clear();
        axes.clear();
        reported.clear();
        reportedAxes.clear();
        before.clear();
    }
}
