package rgame.scene;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;

/** Finds which hooks a class overrides, so that a phase never visits what would do nothing in it. */
final class Overrides extends ClassValue<Integer> {
    static final Overrides OF_NODE = new Overrides(
            Node2D.class,
            Map.of(
                    "onControl", Flags.CONTROLS,
                    "onUpdate", Flags.UPDATES,
                    "onDraw", Flags.DRAWS,
                    "aroundDraw", Flags.WRAPS_DRAW,
                    "drawChildren", Flags.WRAPS_DRAW));

    static final Overrides OF_COMPONENT = new Overrides(
            Component.class,
            Map.of(
                    "onControl", Component.CONTROLS,
                    "onUpdate", Component.UPDATES,
                    "onDraw", Component.DRAWS,
                    "onTickEnd", Component.ENDS_TICK,
                    "footLine", Component.HAS_FOOT));

    private final Class<?> base;
    private final Map<String, Integer> bits;

    private Overrides(Class<?> base, Map<String, Integer> bits) {
        this.base = base;
        this.bits = bits;
    }

    @Override
    protected Integer computeValue(Class<?> type) {
        int found = 0;
        for (Class<?> each = type; each != null && each != base; each = each.getSuperclass()) {
            for (Method method : each.getDeclaredMethods()) {
                // An overload with a hook's name only costs a call to the empty hook.
                if (!Modifier.isPrivate(method.getModifiers())) {
                    found |= bits.getOrDefault(method.getName(), 0);
                }
            }
        }
        return found;
    }
}
