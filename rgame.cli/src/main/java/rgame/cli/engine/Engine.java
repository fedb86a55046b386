package rgame.cli.engine;

import java.io.File;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import rgame.api.asset.AssetException;

/** One build of the engine: its modules and those of its libraries. */
public final class Engine {
    /** The module that a game requires. */
    public static final String LAUNCHER = "rgame.launcher";

    private static final String HEADLESS = "rgame.backend.headless";
    private static final List<String> WITH_A_WINDOW =
            List.of("rgame.backend.glfw", "rgame.backend.sdl", "rgame.backend.openal");

    private final ModuleFinder finder;

    /** The engine among these jars and folders. */
    public Engine(List<Path> modulePath) {
        finder = ModuleFinder.of(modulePath.toArray(Path[]::new));
    }

    /** The engine that this command runs on. */
    public static Engine installed() {
        return new Engine(installedModules());
    }

    /** The module path that this command runs on or, when it runs on the class path, the modules among that. */
    public static List<Path> installedModules() {
        String modulePath = System.getProperty("jdk.module.path");
        if (modulePath != null) {
            return entries(modulePath);
        }
        return entries(System.getProperty("java.class.path")).stream()
                .filter(entry -> Files.isDirectory(entry)
                        ? Files.exists(entry.resolve("module-info.class"))
                        : isModularJar(entry))
                .toList();
    }

    /** Whether a jar declares a module. */
    public static boolean isModularJar(Path jar) {
        try {
            return ModuleFinder.of(jar).findAll().stream()
                    .anyMatch(module -> !module.descriptor().isAutomatic());
        } catch (FindException notEvenAutomatic) {
            return false;
        }
    }

    /** The modules that a game with these backends runs on, by name. A run with no window needs the null ones. */
    public List<ModuleReference> modulesFor(Collection<Backend> backends) {
        Map<String, ModuleReference> found = new TreeMap<>();
        collect(LAUNCHER, found);
        collect(HEADLESS, found);
        for (Backend backend : backends) {
            if (backend != Backend.NULL) {
                collect("rgame.backend." + backend, found);
                WITH_A_WINDOW.forEach(module -> collect(module, found));
            }
        }
        return List.copyOf(found.values());
    }

    /** All of the engine's modules that are at hand, and their libraries. */
    public List<ModuleReference> everyModule() {
        Map<String, ModuleReference> found = new TreeMap<>();
        finder.findAll().stream()
                .map(module -> module.descriptor().name())
                .filter(name -> name.equals(LAUNCHER) || name.startsWith("rgame.backend."))
                .forEach(name -> collect(name, found));
        return List.copyOf(found.values());
    }

    /** A module of the engine or of one of its libraries. */
    public ModuleReference module(String name) {
        return finder.find(name)
                .orElseThrow(() -> new AssetException(name, "is not among the dependencies. Depend on rgame-desktop."));
    }

    /** The jar or folder that a module lies in. */
    public static Path locationOf(ModuleReference module) {
        return Path.of(module.location().orElseThrow());
    }

    private static List<Path> entries(String searchPath) {
        return Arrays.stream(searchPath.split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
    }

    private void collect(String name, Map<String, ModuleReference> found) {
        if (name.startsWith("java.") || name.startsWith("jdk.") || found.containsKey(name)) {
            return;
        }
        ModuleReference module = module(name);
        found.put(name, module);
        for (ModuleDescriptor.Requires required : module.descriptor().requires()) {
            if (!required.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC)) {
                collect(required.name(), found);
            }
        }
    }
}
