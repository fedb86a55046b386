package rgame.cli.pack;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.AccessFlag;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.cli.engine.FileTrees;
import rgame.launcher.support.UsageException;

/** The game's own part of an image: its classes, its resources and its libraries. */
final class GameFiles {
    private static final String CLASS = ".class";
    private static final String RESOURCES = "resources";
    private static final Pattern LOCALE =
            Pattern.compile("(?i)(?:.*/)?locales/([a-z]{2,3})(?:[-_][a-z0-9]+)*(?:\\.ya?ml|/.*)");

    private final SortedMap<String, byte[]> classes = new TreeMap<>();
    private final Set<String> resources = new TreeSet<>();
    private final List<String> libraries = new ArrayList<>();
    private final Path folder;

    /** Gathers them in this folder. */
    GameFiles(Path folder) {
        this.folder = folder;
    }

    Path folder() {
        return folder;
    }

    /** Adds classes and resources. The resources stay loose files, which is what lets a song stream. */
    void add(Map<String, byte[]> files) throws IOException {
        for (var file : files.entrySet()) {
            if (file.getKey().equals("module-info.class")) {
                addServicesOf(ModuleDescriptor.read(ByteBuffer.wrap(file.getValue())));
            } else if (file.getKey().endsWith(CLASS)) {
                classes.put(file.getKey(), file.getValue());
            } else {
                FileTrees.write(resource(file.getKey()), file.getValue());
            }
        }
    }

    /** Adds a folder's files as resources, with a prefix to their names. */
    void addResources(Path source, String prefix) throws IOException {
        for (var file : FileTrees.list(source).entrySet()) {
            Path copy = FileTrees.write(resource(prefix + file.getKey()), "");
            Files.copy(file.getValue(), copy, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Adds a jar as it is, so that it needs no module and keeps its signature. */
    void addLibrary(Path jar) throws IOException {
        String name = "libs/" + String.valueOf(jar.getFileName()).replace(':', '_');
        if (libraries.contains(name)) {
            name = name.replace("libs/", "libs/" + libraries.size() + "-");
        }
        Files.createDirectories(folder.resolve("libs"));
        Files.copy(jar, folder.resolve(name));
        libraries.add(name);
    }

    boolean hasMedia() {
        return resources.stream().anyMatch(name -> ("/" + name).contains("/media/"));
    }

    /** The languages that it has translations for. */
    Set<String> languages() {
        Set<String> languages = new TreeSet<>();
        resources.stream().map(LOCALE::matcher).filter(Matcher::matches).forEach(file -> languages.add(file.group(1)));
        return languages;
    }

    /** The class that starts the game: the one that was asked for, the only one that can, or the one called Main. */
    String mainClass(@Nullable String asked, String game) {
        List<String> mains = classes.entrySet().stream()
                .filter(file -> hasMain(file.getValue()))
                .map(file -> file.getKey().replaceFirst("\\.class$", "").replace('/', '.'))
                .toList();
        if (mains.isEmpty()) {
            throw new AssetException(game, "has no main method");
        }
        return mains.stream()
                .filter(name -> asked != null ? name.equals(asked) : mains.size() == 1 || name.matches("(.*\\.)?Main"))
                .findFirst()
                .orElseThrow(
                        () -> new UsageException("Name one of these with --main-class: " + String.join(", ", mains)));
    }

    /** Writes the jar of its classes, and returns the names of all its jars. */
    List<String> writeJars() throws IOException {
        FileTrees.writeJar(folder.resolve("game.jar"), classes);
        Files.createDirectories(folder.resolve(RESOURCES));
        List<String> jars = new ArrayList<>(List.of("game.jar"));
        jars.addAll(libraries);
        return jars;
    }

    /** What its class loader searches. */
    String searchPath(List<String> jars) {
        return RESOURCES + ":" + String.join(":", jars);
    }

    private Path resource(String name) {
        resources.add(name);
        return folder.resolve(RESOURCES).resolve(name);
    }

    /** The game does not run as a module, so what its module provides is declared the other way. */
    private void addServicesOf(ModuleDescriptor module) throws IOException {
        for (ModuleDescriptor.Provides provides : module.provides()) {
            FileTrees.write(
                    resource("META-INF/services/" + provides.service()), String.join("\n", provides.providers()));
        }
    }

    private static boolean hasMain(byte[] bytecode) {
        return ClassFile.of().parse(bytecode).methods().stream()
                .anyMatch(method -> method.methodName().equalsString("main")
                        && !method.flags().has(AccessFlag.PRIVATE)
                        && List.of("()V", "([Ljava/lang/String;)V")
                                .contains(method.methodType().stringValue()));
    }
}
