package rgame.cli.engine;

import java.util.Locale;

/** The graphics providers that come with the engine. */
public enum Backend {
    GL,
    VULKAN,
    NULL;

    /** The name that {@code --backend} takes. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
