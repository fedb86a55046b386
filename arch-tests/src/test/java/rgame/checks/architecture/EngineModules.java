package rgame.checks.architecture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import rgame.cli.engine.Engine;

/** The compiled library modules, which tests otherwise see only as a class path. */
final class EngineModules {
    private EngineModules() {}

    static List<ModuleReference> all() {
        return ModuleFinder.of(Engine.installedModules().toArray(Path[]::new)).findAll().stream()
                .filter(module ->
                        name(module).startsWith("rgame.") && !name(module).equals("rgame.examples"))
                .sorted(Comparator.comparing(EngineModules::name))
                .toList();
    }

    static String name(ModuleReference module) {
        return module.descriptor().name();
    }

    static Path location(ModuleReference module) {
        return Path.of(module.location().orElseThrow());
    }

    /** The packages that a module exports to everyone. */
    static Set<String> exports(ModuleReference module) {
        return module.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
    }

    /** The public top-level types of those packages. */
    static List<Class<?>> publicTypes(ModuleReference module) {
        Set<String> exported = exports(module);
        try (ModuleReader reader = module.open()) {
            return reader.list()
                    .filter(file -> file.matches(".*/\\w+\\.class"))
                    .map(file -> file.replace(".class", "").replace('/', '.'))
                    .filter(name -> exported.contains(name.substring(0, name.lastIndexOf('.'))))
                    .<Class<?>>map(EngineModules::load)
                    .filter(type -> Modifier.isPublic(type.getModifiers()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Class<?> load(String name) {
        try {
            return ClassLoader.getSystemClassLoader().loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
