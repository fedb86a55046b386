package rgame.checks.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The engine keeps each rule, and each rule catches the classes in {@code violations} that were written to break it. */
class ArchitectureTest {
    private static final String VIOLATIONS = "rgame.checks.architecture.violations";

    /** Each native library's reference-counted holder, and the per-thread record of whose hook is running. */
    private static final Set<String> MAY_KEEP_STATIC_STATE = Set.of(
            "api.signal.SignalPolicy",
            "backend.gl.EglLibrary",
            "backend.glfw.GlfwLibrary",
            "backend.openal.OpenAlLibrary");

    private static final JavaClasses ENGINE = new ClassFileImporter()
            .importLocations(EngineModules.all().stream()
                    .map(module -> Location.of(module.location().orElseThrow()))
                    .toList());
    private static final JavaClasses BROKEN = new ClassFileImporter().importPackages(VIOLATIONS);

    record Case(String name, Function<Rules, ArchRule> rule, List<String> culprits) {
        Case(String name, Function<Rules, ArchRule> rule, String... culprits) {
            this(name, rule, List.of(culprits));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Case> cases() {
        return Stream.of(
                new Case(
                        "the engine layer names no device",
                        Rules::engineLayerNamesNoDevice,
                        "core.Painter",
                        "org.lwjgl.Version"),
                new Case("no backend names another", Rules::noBackendNamesAnother, "two.Second"),
                new Case("backends are found only as services", Rules::backendsAreFoundOnlyAsServices, "one.First"),
                new Case("packages have no cycles", Rules::packagesHaveNoCycles, "Cycle detected"),
                new Case("the kernel names no feature", Rules::kernelNamesNoFeature, "feature.Feature"),
                new Case("no clock", Rules::engineLayerReadsNoClock, "nanoTime", "Instant.now", "currentTimeMillis"),
                new Case(
                        "no unseeded randomness",
                        Rules::engineLayerUsesOnlySeededRandomness,
                        "Math.random",
                        "Random.<init>()"),
                new Case("StrictMath", Rules::engineLayerUsesStrictMath, "Math.sin"),
                new Case("no java.desktop", Rules::nothingUsesTheDesktopModule, "java.awt.Point"),
                new Case(
                        "no mutable static state",
                        rules -> rules.noMutableStaticState(MAY_KEEP_STATIC_STATE),
                        "Painter.count",
                        "Painter.CACHE",
                        "Painter.NEXT_ID",
                        "Painter.TABLE",
                        "Painter.SHARED"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theEngineKeepsTheRule(Case rule) {
        rule.rule().apply(new Rules("rgame")).check(ENGINE);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theRuleCatchesItsViolations(Case rule) {
        String report = rule.rule()
                .apply(new Rules(VIOLATIONS))
                .evaluate(BROKEN)
                .getFailureReport()
                .toString();
        for (String culprit : rule.culprits()) {
            assertTrue(report.contains(culprit), () -> culprit + " is missing from: " + report);
        }
    }

    @Test
    void everyExceptionStillNeedsToBeOne() {
        String report = new Rules("rgame")
                .noMutableStaticState(Set.of())
                .evaluate(ENGINE)
                .getFailureReport()
                .toString();
        assertEquals(
                List.of(),
                MAY_KEEP_STATIC_STATE.stream()
                        .filter(name -> !report.contains("rgame." + name + "."))
                        .toList());
    }
}
