package rgame.scene;

/** A running digest of game state. Two runs that add the same values in the same order get the same hash. */
public final class StateHash {
    private long value;

    /** An empty digest. */
    public StateHash() {}

    /** Adds a whole number. */
    public void add(long number) {
        value = RandomSource.scramble(value ^ number);
    }

    /** Adds a number, to the last bit. */
    public void add(double number) {
        add(Double.doubleToLongBits(number));
    }

    /** Adds a flag. */
    public void add(boolean flag) {
        add(flag ? 1L : 0L);
    }

    /** Adds text. */
    public void add(CharSequence text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) {
            add((long) text.charAt(i));
        }
    }

    /** The digest so far. */
    public long value() {
        return value;
    }

    void reset() {
        value = 0;
    }
}
