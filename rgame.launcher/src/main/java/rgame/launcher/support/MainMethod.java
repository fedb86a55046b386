package rgame.launcher.support;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Optional;

/**
 * A program's entry point, in any of the forms that {@code java} starts: static or not, with or without arguments.
 *
 * @param method the method called {@code main}
 */
public record MainMethod(Method method) {
    /** The main method that a class declares, if it has one. */
    public static Optional<MainMethod> of(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.getName().equals("main")
                        && method.getReturnType() == void.class
                        && !Modifier.isPrivate(method.getModifiers())
                        && (method.getParameterCount() == 0
                                || Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})))
                .max((one, other) -> one.getParameterCount() - other.getParameterCount())
                .map(MainMethod::new);
    }

    /** Runs the program on this thread. */
    public void invoke(String[] args) throws ReflectiveOperationException {
        Object program = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            program = constructor.newInstance();
        }
        method.setAccessible(true);
        method.invoke(program, method.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }
}
