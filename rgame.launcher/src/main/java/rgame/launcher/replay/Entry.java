package rgame.launcher.replay;

import java.util.function.Consumer;

/** One item of a replay's {@code input} list. It takes effect once {@link #tick} ticks have run. */
sealed interface Entry {
    long tick();

    /** Something that reaches the game. */
    record Input(long tick, Consumer<ReplaySink> event) implements Entry {}

    /** The short state hashes after each of the last few ticks. */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    record Hashes(long tick, int line, int[] values) implements Entry {}

    /** What a file of the player's held when the game first read it. */
    record SavedFile(long tick, String name, String contents) implements Entry {}

    /** This many of the files asked for in the background have arrived. */
    record Loaded(long tick, int files) implements Entry {}

    /** The run lasts this long. */
    record End(long tick) implements Entry {}
}
