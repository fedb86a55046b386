package rgame.checks.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One import gives a game everything, beside the whole of java.base, with no name that needs qualifying. */
class PublicNamesTest {
    private static final List<ModuleReference> MODULES = EngineModules.all();
    private static final Set<String> FOR_GAMES = Set.of("rgame.api", "rgame.scene", "rgame.tiled", "rgame.launcher");
    private static final List<Class<?>> JAVA_BASE =
            EngineModules.publicTypes(ModuleFinder.ofSystem().find("java.base").orElseThrow());

    /** A name that java.base has taken. */
    interface Timer {}

    @Test
    void oneImportReachesEveryModuleForGamesAndNoOther() {
        assertEquals(FOR_GAMES, imported("rgame.launcher").collect(Collectors.toSet()));
    }

    @Test
    void noPublicNameClashesWithJavaBaseOrAnotherOfOurs() {
        List<Class<?>> ours = MODULES.stream()
                .filter(module -> FOR_GAMES.contains(EngineModules.name(module)))
                .flatMap(module -> EngineModules.publicTypes(module).stream())
                .toList();
        assertTrue(ours.contains(rgame.launcher.Game.class));
        assertEquals(Map.of(), clashes(ours));
    }

    @Test
    void aClashIsCaught() {
        assertEquals(Set.of("Timer"), clashes(List.of(Timer.class)).keySet());
    }

    private static Map<String, Set<String>> clashes(List<Class<?>> ours) {
        Map<String, Set<String>> byName = Stream.concat(ours.stream(), JAVA_BASE.stream())
                .collect(Collectors.groupingBy(
                        Class::getSimpleName,
                        TreeMap::new,
                        Collectors.mapping(Class::getName, Collectors.toCollection(TreeSet::new))));
        byName.values().removeIf(names -> names.size() < 2 || names.stream().noneMatch(n -> n.startsWith("rgame.")));
        return byName;
    }

    private static Stream<String> imported(String name) {
        return Stream.concat(
                Stream.of(name),
                MODULES.stream()
                        .filter(module -> EngineModules.name(module).equals(name))
                        .flatMap(module -> module.descriptor().requires().stream())
                        .filter(requires -> requires.modifiers().contains(Requires.Modifier.TRANSITIVE)
                                && !requires.modifiers().contains(Requires.Modifier.STATIC))
                        .flatMap(requires -> imported(requires.name())));
    }
}
