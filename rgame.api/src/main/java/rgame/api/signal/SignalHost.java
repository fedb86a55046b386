package rgame.api.signal;

/**
 * An object with rules for the signals that it emits and the listeners that target it. Nodes and components are hosts.
 * Any other object can emit and be a target without being one; being one lets it drop all its connections at once.
 */
public interface SignalHost {
    /** This object's policy: the same one every time. */
    SignalPolicy signalPolicy();
}
