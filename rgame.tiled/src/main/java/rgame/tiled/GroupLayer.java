package rgame.tiled;

import org.jspecify.annotations.Nullable;
import rgame.tiled.format.Element;

/** A folder of layers. A map lists the layers themselves, and each names its {@link MapLayer#group}. */
public final class GroupLayer extends MapLayer {
    GroupLayer(Element element, @Nullable GroupLayer group, TiledTypes types) {
        super(element, group, types);
    }
}
