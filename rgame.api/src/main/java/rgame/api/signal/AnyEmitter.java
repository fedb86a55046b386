package rgame.api.signal;

/** What every form of emitter has in common. */
public abstract sealed class AnyEmitter permits Emitter0, Emitter, Emitter2, IntEmitter, DoubleEmitter {
    AnyEmitter() {}

    /** The side that listeners connect to. */
    public abstract AnySignal signal();

    /** Whether anyone listens. Ask before making a value that costs something. */
    public final boolean hasConnections() {
        return signal().hasConnections();
    }
}
