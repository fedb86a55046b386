package rgame.scene;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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
    private final List<Method> hooks;

    private Overrides(Class<?> base, Map<String, Integer> bits) {
        this.base = base;
        this.bits = bits;
        hooks = Arrays.stream(base.getDeclaredMethods())
                .filter(method -> bits.containsKey(method.getName()))
                .toList();
    }

    @Override
    protected Integer computeValue(Class<?> type) {
        List<Method> declared = declaredBelow(base, type);
        int found = 0;
        for (Method hook : hooks) {
            List<Method> namesakes = namesakes(hook, declared);
            if (anyOverrides(hook, namesakes)) {
                found |= bits.getOrDefault(hook.getName(), 0);
            } else {
                namesakes.forEach(method -> refuseNearMiss(method, hook));
            }
        }
        return found;
    }

    /** Whether a class overrides again a hook that one of the kernel's own classes already does. */
    static boolean again(Class<?> base, String hookName, Class<?> type) {
        List<Method> declared = declaredBelow(base, type);
        return Arrays.stream(base.getDeclaredMethods())
                .filter(hook -> hook.getName().equals(hookName))
                .anyMatch(hook -> anyOverrides(hook, namesakes(hook, declared)));
    }

    private static List<Method> declaredBelow(Class<?> base, Class<?> type) {
        var declared = new ArrayList<Method>();
        for (Class<?> each = type; each != null && each != base; each = each.getSuperclass()) {
            declared.addAll(List.of(each.getDeclaredMethods()));
        }
        return declared;
    }

    private static List<Method> namesakes(Method hook, List<Method> declared) {
        return declared.stream()
                .filter(method -> method.getName().equals(hook.getName()) && !Modifier.isPrivate(method.getModifiers()))
                .toList();
    }

    private static boolean anyOverrides(Method hook, List<Method> namesakes) {
        return namesakes.stream()
                .anyMatch(method -> Arrays.equals(method.getParameterTypes(), hook.getParameterTypes()));
    }

    /** Without {@code @Override}, a hook with a float or a parameter too few compiles and then never runs. */
    private static void refuseNearMiss(Method method, Method hook) {
        if (method.getParameterCount() < hook.getParameterCount()
                || List.of(method.getParameterTypes()).equals(List.of(float.class))) {
            throw new IllegalStateException(NodePaths.typeName(method.getDeclaringClass()) + "." + signature(method)
                    + " would never be called. The hook is: @Override protected void " + signature(hook));
        }
    }

    private static String signature(Method method) {
        return Arrays.stream(method.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }
}
