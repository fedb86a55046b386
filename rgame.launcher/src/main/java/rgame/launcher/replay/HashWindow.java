package rgame.launcher.replay;

/** The state hashes of the last second or so, shortened to 32 bits. */
final class HashWindow {
    /** How many ticks one line of a recording covers. */
    static final int LENGTH = 60;

    private final int[] hashes = new int[LENGTH];

    void put(long ticks, long stateHash) {
        hashes[(int) (ticks % LENGTH)] = Long.hashCode(stateHash);
    }

    /** The hash after this many ticks, one of the last {@link #LENGTH}. */
    int after(long ticks) {
        return hashes[(int) (ticks % LENGTH)];
    }
}
