package rgame.checks.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.lang.reflect.Field;
import java.nio.Buffer;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Holds for a static field that cannot carry anything from one game to another. */
final class HoldAConstant extends ArchCondition<JavaField> {
    HoldAConstant() {
        super("hold a constant");
    }

    @Override
    public void check(JavaField field, ConditionEvents events) {
        if (!field.getModifiers().contains(JavaModifier.SYNTHETIC)) {
            fault(field).ifPresent(why -> events.add(SimpleConditionEvent.violated(field, field.getFullName() + why)));
        }
    }

    private static Optional<String> fault(JavaField field) {
        JavaClass type = field.getRawType();
        if (!field.getModifiers().contains(JavaModifier.FINAL)) {
            return Optional.of(" is not final");
        }
        if (type.isArray() && field.getModifiers().contains(JavaModifier.PUBLIC)) {
            return Optional.of(" is a public array");
        }
        if (type.isAssignableTo(Collection.class) || type.isAssignableTo(Map.class)) {
            return isUnmodifiable(field.reflect()) ? Optional.empty() : Optional.of(" is a collection that can change");
        }
        boolean holdsState = type.getPackageName().startsWith("java.util.concurrent")
                || Stream.of(ThreadLocal.class, Appendable.class, RandomGenerator.class, Buffer.class, BitSet.class)
                        .anyMatch(type::isAssignableTo)
                || (type.getPackageName().startsWith("rgame.") && hasChangingFields(type));
        return holdsState ? Optional.of(" is a " + type.getSimpleName() + ", which can change") : Optional.empty();
    }

    /** A private field may be left unfinal so that methods which return a changed copy can set it. */
    private static boolean hasChangingFields(JavaClass type) {
        return type.getFields().stream()
                .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC)
                        && !field.getModifiers().contains(JavaModifier.FINAL))
                .anyMatch(field -> !field.getModifiers().contains(JavaModifier.PRIVATE)
                        || field.getAccessesToSelf().stream()
                                .anyMatch(access -> access.getAccessType() == JavaFieldAccess.AccessType.SET
                                        && access.getOrigin().isMethod()
                                        && !access.getOrigin()
                                                .getRawReturnType()
                                                .equals(type)));
    }

    private static boolean isUnmodifiable(Field field) {
        try {
            field.setAccessible(true);
            return field.get(null).getClass().getName().matches("java\\.util\\..*(Immutable|Unmodifiable|Empty).*");
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
