package rgame.scene;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The root system that says which debug drawing is on. While any channel is, the tree calls {@link Component#onDebugDraw}
 * on every component, over everything else. Channels start off, and are no part of the game's state.
 */
public final class DebugChannels {
    /** Colliders, solid cells and routes. F3 toggles it. */
    public static final String SHAPES = "shapes";

    private final Map<String, Boolean> channels = new LinkedHashMap<>(Map.of(SHAPES, false));
    private boolean anyOn;

    DebugChannels() {}

    /** Adds a channel of the game's own. Adding one that exists changes nothing. */
    public void add(String channel) {
        channels.putIfAbsent(channel, false);
    }

    /** Whether a channel is on. An unknown name is an error. */
    public boolean isOn(String channel) {
        Boolean on = channels.get(channel);
        if (on == null) {
            throw new IllegalArgumentException("There is no debug channel \"" + channel + "\". There are "
                    + channels.keySet() + "; add yours first with add(\"" + channel + "\").");
        }
        return on;
    }

    /** Turns a channel on or off. */
    public void set(String channel, boolean on) {
        if (isOn(channel) != on) {
            channels.put(channel, on);
            anyOn = channels.containsValue(true);
        }
    }

    /** Turns a channel on if it is off, and off if it is on. */
    public void toggle(String channel) {
        set(channel, !isOn(channel));
    }

    boolean isAnyOn() {
        return anyOn;
    }
}
