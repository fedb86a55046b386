package rgame.scene;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Band;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Material;

/** The state that most nodes never set, kept apart so that they stay small. */
final class NodeDetails {
    double scaleX = 1;
    double scaleY = 1;
    double opacity = 1;
    double elevation;
    /** Negative until it is set. */
    double width = -1;

    double height = -1;
    int z;
    int suspensions;
    boolean invisible;
    boolean inert;
    /** Whether this stands for all of a pool's nodes that have set nothing, and so must not be written to. */
    boolean shared;

    /** Whether an error in one of its {@code onHash} hooks has been reported. */
    boolean hashFailed;

    @Nullable
    Band band;

    @Nullable
    Blend blend;

    @Nullable
    Material material;

    @Nullable
    String name;

    @Nullable
    InputOwner inputOwner;

    @Nullable
    NodeSignals signals;

    @Nullable
    ComponentShelf shelf;

    @Nullable
    Pool<?> pool;

    @Nullable
    NodeOrigin origin;

    /** Details of a node's own, in place of none or of its pool's shared ones. */
    static NodeDetails replacing(@Nullable NodeDetails shared) {
        var own = new NodeDetails();
        own.pool = shared == null ? null : shared.pool;
        return own;
    }

    /** The node's flags that follow from how it looks. */
    int lookFlags() {
        return (invisible || opacity == 0 ? Flags.HIDDEN : 0)
                | (scaleX != 1 || scaleY != 1 || opacity != 1 ? Flags.STYLED : 0)
                | (elevation != 0 || band != null || blend != null || material != null ? Flags.DISPLACED : 0);
    }
}
