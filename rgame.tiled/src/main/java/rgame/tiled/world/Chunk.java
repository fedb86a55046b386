package rgame.tiled.world;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Recording;

/** The baked picture of one chunk. The object and its recordings are reused for another when this one is far away. */
final class Chunk {
    long key;
    long lastSeen;
    boolean stale;
    double originX;
    double originY;

    /** The tiles that never change. */
    @Nullable
    Recording still;

    boolean hasStill;

    /** The animated tiles; where tiles overlap, all the others too, since their order matters. */
    @Nullable
    Recording moving;

    boolean hasMoving;

    /** The time in milliseconds at which {@link #moving} is out of date. */
    long expires;
}
