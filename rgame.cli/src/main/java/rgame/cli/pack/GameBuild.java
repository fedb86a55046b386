package rgame.cli.pack;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.cli.engine.Engine;
import rgame.cli.engine.FileTrees;
import rgame.cli.source.CompileException;
import rgame.cli.source.GameCompiler;
import rgame.cli.source.GameSources;
import rgame.launcher.support.Example;

/**
 * A game that has been compiled into its {@link GameFiles}.
 *
 * @param engine the engine that it was compiled against
 * @param mainClass the class that starts it, where its kind of source says
 */
record GameBuild(Engine engine, @Nullable String mainClass) {
    private static final String EXAMPLES = "rgame/examples/";

    /** Builds an example, a Maven project, a jar, or plain source files. */
    static GameBuild of(String game, List<Path> libraries, GameFiles files, Tools tools) throws IOException {
        for (Path library : libraries) {
            files.addLibrary(library);
        }
        Optional<Example> example = GameSources.exampleNamed(game);
        Path path = Path.of(game);
        if (example.isPresent()) {
            return ofExample(example.get(), files);
        } else if (Files.isRegularFile(path.resolve("pom.xml"))) {
            return ofMavenProject(path, files, tools);
        } else if (game.endsWith(".jar")) {
            files.add(FileTrees.read(path, _ -> true));
            return new GameBuild(Engine.installed(), null);
        }
        return ofSources(path, libraries, files, tools);
    }

    /** Takes the example's package, and those of the other examples that it borrows from. */
    private static GameBuild ofExample(Example example, GameFiles files) throws IOException {
        Engine engine = Engine.installed();
        Path examples = Engine.locationOf(engine.module("rgame.examples"));
        List<String> folders = new ArrayList<>(List.of(EXAMPLES + example.name().replace("-", "") + "/"));
        for (int next = 0; next < folders.size(); next++) {
            String folder = folders.get(next);
            Map<String, byte[]> contents = FileTrees.read(examples, name -> name.startsWith(folder));
            files.add(contents);
            contents.forEach((name, bytes) -> {
                if (name.endsWith(".class")) {
                    addBorrowed(bytes, folders);
                }
            });
        }
        return new GameBuild(engine, example.mainClass().getName());
    }

    private static void addBorrowed(byte[] bytecode, List<String> folders) {
        for (PoolEntry entry : ClassFile.of().parse(bytecode).constantPool()) {
            if (entry instanceof ClassEntry used && used.asInternalName().startsWith(EXAMPLES)) {
                String folder = used.asInternalName().replaceFirst("[^/]*$", "");
                if (!folders.contains(folder)) {
                    folders.add(folder);
                }
            }
        }
    }

    /** The project's own build decides, so what ships is the engine that its tests ran on. */
    private static GameBuild ofMavenProject(Path project, GameFiles files, Tools tools) throws IOException {
        Path listing = tools.scratch("classpath.txt");
        tools.maven(
                project,
                "compile",
                Tools.DEPENDENCY_PLUGIN + ":build-classpath",
                "-DincludeScope=runtime",
                "-Dmdep.outputFile=" + listing);
        List<Path> jars = Arrays.stream(Files.readString(listing).strip().split(File.pathSeparator, -1))
                .filter(entry -> entry.endsWith(".jar"))
                .map(Path::of)
                .toList();
        Engine engine = new Engine(jars.stream().filter(Engine::isModularJar).toList());
        List<Path> ofTheEngine =
                engine.everyModule().stream().map(Engine::locationOf).toList();
        for (Path jar : jars) {
            if (!ofTheEngine.contains(jar) && !jar.getFileName().toString().matches("(jspecify|lwjgl-vulkan)-.*")) {
                files.addLibrary(jar);
            }
        }
        // Maven never deletes its copy of a resource, so what has left the sources is left out here.
        Path resources = project.resolve("src/main/resources");
        files.add(FileTrees.read(
                project.resolve("target/classes"),
                name -> !("/" + name).contains("/media/")
                        || name.endsWith(".class")
                        || Files.exists(resources.resolve(name))));
        addLooseMedia(project, files);
        return new GameBuild(engine, null);
    }

    private static GameBuild ofSources(Path path, List<Path> libraries, GameFiles files, Tools tools)
            throws IOException {
        var messages = new StringWriter();
        try {
            files.add(GameCompiler.classFilesOf(GameSources.at(path), libraries, messages));
        } catch (CompileException e) {
            tools.note(messages.toString().strip());
            throw e;
        }
        Path folder = Files.isDirectory(path) ? path : path.toAbsolutePath().resolveSibling("");
        if (Files.isDirectory(path)) {
            files.addResources(folder.resolve("src/main/resources"), "");
        }
        addLooseMedia(folder, files);
        if (!files.hasMedia()) {
            tools.note("There is no " + folder.resolve("media") + ", so no pictures or sounds are packaged.");
        }
        return new GameBuild(Engine.installed(), null);
    }

    private static void addLooseMedia(Path folder, GameFiles files) throws IOException {
        if (!files.hasMedia()) {
            files.addResources(folder.resolve("media"), "media/");
        }
    }
}
