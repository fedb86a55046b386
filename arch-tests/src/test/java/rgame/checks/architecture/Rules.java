package rgame.checks.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The rules of the architecture.
 *
 * @param root the package that holds the modules' packages: the engine's, or one full of deliberate violations
 */
record Rules(String root) {
    private static final Pattern CLOCK = Pattern.compile("java\\.lang\\.System\\.(nanoTime|currentTimeMillis)\\(.*"
            + "|java\\.time\\.\\w+\\.(now|system\\w*|tick\\w*)\\(.*"
            + "|java\\.util\\.(Date|GregorianCalendar)\\.<init>\\(\\)|java\\.util\\.Calendar\\.getInstance\\(.*");
    private static final Pattern UNSEEDED = Pattern.compile("java\\.lang\\.(Strict)?Math\\.random\\(\\)"
            + "|java\\.util\\.(Splittable)?Random\\.<init>\\(\\)"
            + "|java\\.util\\.concurrent\\.ThreadLocalRandom\\..*|java\\.security\\.SecureRandom\\..*"
            + "|java\\.util\\.UUID\\.randomUUID\\(\\)|java\\.util\\.Collections\\.shuffle\\(java\\.util\\.List\\)"
            + "|java\\.util\\.random\\.RandomGenerator\\.(getDefault|of)\\(.*"
            + "|java\\.util\\.random\\.RandomGeneratorFactory\\.create\\(\\)");
    /** The functions whose last bit Math leaves to the processor. */
    private static final Pattern INEXACT = Pattern.compile(
            "java\\.lang\\.Math\\.(a?sin|a?cos|a?tan|atan2|sinh|cosh|tanh|exp|expm1|log|log10|log1p|pow|cbrt|hypot)\\(.*");

    ArchRule engineLayerNamesNoDevice() {
        return noClasses()
                .that()
                .resideInAnyPackage(in("scene"), in("tiled"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(in("core"), in("spi"), in("backend"), in("launcher"), "org.lwjgl..");
    }

    ArchRule noBackendNamesAnother() {
        return slices().matching(root + ".backend.(*)..").should().notDependOnEachOther();
    }

    ArchRule backendsAreFoundOnlyAsServices() {
        return noClasses()
                .that()
                .resideOutsideOfPackage(in("backend"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(in("backend"));
    }

    ArchRule packagesHaveNoCycles() {
        return slices().matching(root + ".(**)").should().beFreeOfCycles();
    }

    ArchRule kernelNamesNoFeature() {
        return noClasses()
                .that()
                .resideInAPackage(root + ".scene")
                .should()
                .dependOnClassesThat(resideInAPackage(in("scene"))
                        .and(DescribedPredicate.not(resideInAnyPackage(
                                root + ".scene", in("scene.input"), in("scene.mapping"), in("scene.check")))));
    }

    ArchRule engineLayerReadsNoClock() {
        return engineLayerNeverCalls("reads a clock", CLOCK);
    }

    ArchRule engineLayerUsesOnlySeededRandomness() {
        return engineLayerNeverCalls("is unseeded randomness", UNSEEDED);
    }

    ArchRule engineLayerUsesStrictMath() {
        return engineLayerNeverCalls("may differ between machines, unlike StrictMath", INEXACT);
    }

    ArchRule nothingUsesTheDesktopModule() {
        return classes()
                .should()
                .onlyDependOnClassesThat()
                .resideOutsideOfPackages(
                        "java.awt..", "javax.swing..", "javax.imageio..", "javax.sound..", "java.beans..");
    }

    /** @param exceptions the classes that may keep some, by name below the root */
    ArchRule noMutableStaticState(Set<String> exceptions) {
        return fields().that()
                .areStatic()
                .and(DescribedPredicate.describe(
                        "are not documented exceptions",
                        field -> !exceptions.contains(field.getOwner().getName().substring(root.length() + 1))))
                .should(new HoldAConstant());
    }

    private ArchRule engineLayerNeverCalls(String what, Pattern members) {
        return noClasses()
                .that()
                .resideInAnyPackage(in("api"), in("scene"), in("tiled"))
                .should()
                .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                        "the target " + what,
                        access -> access.getTarget() instanceof CodeUnitAccessTarget target
                                && members.matcher(target.getFullName()).matches()));
    }

    private String in(String module) {
        return root + "." + module + "..";
    }
}
