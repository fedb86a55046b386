package rgame.cli.pack;

import java.io.File;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.ModuleAttribute;
import java.lang.constant.ModuleDesc;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rgame.cli.engine.Engine;
import rgame.cli.engine.FileTrees;

/** Links the engine and as much of the JDK as a game needs. */
record Linker(List<ModuleReference> modules, Target target, Tools tools) {
    /** Method handles whose code jlink makes in advance. Otherwise each start makes it, even with an AOT cache. */
    private static final String HANDLES = "method-handles.txt";

    private static final Path JDK_HANDLES =
            Path.of(URI.create("jrt:/jdk.jlink/jdk/tools/jlink/internal/plugins/default_jli_trace.txt"));

    /** The JDK's modules that some jars use. */
    List<String> jdkModulesOf(List<Path> jars) throws IOException {
        List<String> args = new ArrayList<>(List.of(
                "--print-module-deps",
                "--ignore-missing-deps",
                "--multi-release",
                Integer.toString(Runtime.version().feature())));
        for (int i = 0; i < jars.size(); i++) {
            // jdeps would try to resolve a jar that is a module, which here it does not run as.
            Path classes = tools.scratch("classes-" + i + ".jar");
            FileTrees.writeJar(
                    classes, FileTrees.read(jars.get(i), name -> name.endsWith(".class") && !name.contains("-")));
            args.add(classes.toString());
        }
        String lastLine = tools.jdk("jdeps", args).lines().reduce("", (_, later) -> later);
        return Stream.of(lastLine.split(",", -1))
                .filter(name -> name.matches("(java|jdk)\\.[a-z0-9.]+"))
                .toList();
    }

    void link(Path image, List<Path> gameJars, Collection<String> jdkModules, Set<String> languages)
            throws IOException {
        // jlink leaves out a provider unless it is named, so every module is.
        Set<String> roots = new TreeSet<>(jdkModules);
        modules.forEach(module -> roots.add(module.descriptor().name()));
        roots.add("jdk.unsupported");
        List<String> args = new ArrayList<>(List.of("--no-header-files", "--no-man-pages", "--compress", "zip-9"));
        // The game's own classes are not linked, and so keep their line numbers.
        args.add("--strip-java-debug-attributes");
        // Modules declare their providers, and a service loader would still open and read these files.
        args.add("--exclude-resources=glob:/rgame.*/META-INF/services/**");
        if (Files.exists(JDK_HANDLES)) {
            String handles = Files.readString(JDK_HANDLES) + FileTrees.template(Linker.class, HANDLES, Map.of());
            args.add("--generate-jli-classes=@" + FileTrees.write(tools.scratch(HANDLES), handles));
            // While it makes an AOT cache, the JVM would replace them with the few that this file lists.
            args.add("--exclude-files=glob:/java.base/lib/classlist");
        }
        if (!Set.of("en").containsAll(languages)) {
            roots.add("jdk.localedata");
            args.add("--include-locales=en," + String.join(",", languages));
        }
        List<Path> locations = new ArrayList<>(target.modulePath());
        locations.addAll(slimModules(gameJars));
        String modulePath = locations.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        args.addAll(List.of("--module-path", modulePath, "--add-modules", String.join(",", roots)));
        args.addAll(List.of("--output", image.toString()));
        tools.jdk("jlink", args);
        Path linuxJvm = image.resolve("lib/server/libjvm.so");
        if (Files.exists(linuxJvm)) {
            ElfSymbols.strip(linuxJvm);
        }
    }

    /** Where each module lies, once LWJGL's have lost what neither the engine nor the game uses. */
    private List<Path> slimModules(List<Path> gameJars) throws IOException {
        List<Path> locations = new ArrayList<>();
        List<Path> bindings = new ArrayList<>();
        List<Path> users = new ArrayList<>(gameJars);
        for (ModuleReference module : modules) {
            String name = module.descriptor().name();
            if (name.endsWith(".natives")) {
                locations.add(emptyModule(name));
            } else if (name.startsWith("org.lwjgl.")) {
                bindings.add(Engine.locationOf(module));
            } else {
                locations.add(Engine.locationOf(module));
                users.add(Engine.locationOf(module));
            }
        }
        var used = new UsedBindings(bindings, users);
        for (Path jar : bindings) {
            Path slim = tools.scratch("slim").resolve(jar.getFileName());
            FileTrees.writeJar(slim, FileTrees.read(jar, used::keeps));
            locations.add(slim);
        }
        return locations;
    }

    /** The engine requires LWJGL's modules of natives by name, while an image keeps their libraries in a folder. */
    private Path emptyModule(String name) throws IOException {
        byte[] descriptor = ClassFile.of()
                .buildModule(ModuleAttribute.of(
                        ModuleDesc.of(name),
                        module -> module.requires(ModuleDesc.of("java.base"), ClassFile.ACC_MANDATED, null)));
        FileTrees.write(tools.scratch(name).resolve("module-info.class"), descriptor);
        return tools.scratch(name);
    }
}
