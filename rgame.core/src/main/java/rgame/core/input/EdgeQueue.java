package rgame.core.input;

/**
 * Switches whose changes wait for a tick. Each tick takes, for each switch, the release of what was on and then one
 * press, so no press is lost and none is seen twice.
 */
final class EdgeQueue {
    /** Presses pile up only while no tick runs. Past this many changes, playing them all back would feel haunted. */
    private static final int MAX_WAITING = 32;

    private final boolean[] on;
    private final boolean[] pressed;
    private final int[] waiting;
    private int firstPressed = -1;
    private boolean settled = true;

    EdgeQueue(int size) {
        on = new boolean[size];
        pressed = new boolean[size];
        waiting = new int[size];
    }

    /** The state after every change that is waiting. */
    boolean latest(int index) {
        return on[index] ^ (waiting[index] % 2 == 1);
    }

    void set(int index, boolean value) {
        if (latest(index) == value) return;
        waiting[index] += waiting[index] < MAX_WAITING ? 1 : -1;
        settled = false;
    }

    void releaseAll() {
        for (int i = 0; i < on.length; i++) set(i, false);
    }

    void advance() {
        if (settled) return;
        settled = true;
        firstPressed = -1;
        for (int i = 0; i < on.length; i++) {
            if (on[i] && waiting[i] > 0) {
                on[i] = false;
                waiting[i]--;
            }
            pressed[i] = !on[i] && waiting[i] > 0;
            if (pressed[i]) {
                on[i] = true;
                waiting[i]--;
                settled = false;
                if (firstPressed < 0) firstPressed = i;
            }
        }
    }

    boolean isOn(int index) {
        return on[index];
    }

    boolean wasPressed(int index) {
        return pressed[index];
    }

    /** The lowest switch pressed in this tick, or -1. */
    int firstPressed() {
        return firstPressed;
    }
}
