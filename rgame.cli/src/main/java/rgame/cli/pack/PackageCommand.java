package rgame.cli.pack;

import java.io.IOException;
import java.io.Writer;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import rgame.cli.engine.Backend;
import rgame.cli.engine.FileTrees;
import rgame.core.file.FileProblems;
import rgame.launcher.support.PackagedGame;
import rgame.launcher.support.UsageException;

/** {@code rgame package}. It works in a scratch folder beside the output, so a run that fails leaves the last one intact. */
@Command(
        name = "package",
        description = "Makes a game into a folder and an archive that need no Java.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  rgame package my-game --out dist",
            "  rgame package adventure --out dist --backends gl,vulkan,null --name quest",
            "  rgame package my-game --out win --target windows-x64 --jmods jdk-win/jmods"
        })
public final class PackageCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    @Mixin
    private PackageOptions options = new PackageOptions();

    private PackageCommand() {}

    @Override
    public void run() {
        options.check();
        List<Backend> backends = options.backends();
        Target target = Target.of(options.target, options.jmods);
        NativeApp app = options.nativeApp(target);
        Path out = options.out.toAbsolutePath().normalize();
        Path parent = out.getParent();
        if (parent == null || Path.of("").toAbsolutePath().startsWith(out)) {
            throw new UsageException("--out cannot be the working directory, or hold it. Name a new folder.");
        }
        try {
            Outputs.requireFolderIsOurs(out);
            Outputs.requireArchiveIsOurs(beside(out, ".zip"));
            if (app != null) {
                Outputs.requireFolderIsOurs(beside(out, "-app"));
            }
            FileProblems.createFolderOf(out);
            Path scratch = Files.createTempDirectory(parent, ".rgame-");
            var tools = new Tools(spec.commandLine().getErr(), scratch);
            Thread onInterrupt = Thread.ofPlatform().unstarted(() -> discard(scratch));
            Runtime.getRuntime().addShutdownHook(onInterrupt);
            try {
                deliver(makeImage(backends, target, tools), app, out, tools);
            } finally {
                tools.endStep();
                discard(scratch);
                Runtime.getRuntime().removeShutdownHook(onInterrupt);
            }
        } catch (IOException e) {
            throw FileProblems.writing(options.out, e);
        }
    }

    private Starter makeImage(List<Backend> backends, Target target, Tools tools) throws IOException {
        tools.step("Building the game");
        var files = new GameFiles(tools.scratch(PackagedGame.FOLDER));
        GameBuild build = GameBuild.of(options.game, options.jars, files, tools);
        String main = files.mainClass(options.mainClass != null ? options.mainClass : build.mainClass(), options.game);
        List<String> jars = files.writeJars();
        writeManifest(files.folder(), main, files.searchPath(jars));

        List<ModuleReference> modules = build.engine().modulesFor(backends);
        new NativeLibraries(modules, target.platform(), tools)
                .unpackInto(files.folder().resolve(PackagedGame.NATIVES));
        tools.step("Linking Java and the engine for " + target.platform());
        var linker = new Linker(modules, target, tools);
        List<String> jdkModules = new ArrayList<>(options.jdkModules);
        List<Path> gameJars = jars.stream().map(files.folder()::resolve).toList();
        jdkModules.addAll(linker.jdkModulesOf(gameJars));
        Path image = tools.scratch("image");
        linker.link(image, gameJars, jdkModules, files.languages());
        Files.move(files.folder(), image.resolve(PackagedGame.FOLDER));
        Licences.write(modules, image.resolve("licenses"));

        List<String> javaOptions = new ArrayList<>(options.javaOptions);
        if (options.debugKeys) {
            javaOptions.add("-D" + PackagedGame.DEBUG_KEYS + "=true");
        }
        Starter starter = Starter.of(image, target.platform(), modules, javaOptions);
        starter.writeScript(options.name);
        if (!target.isHost()) {
            tools.note("An AOT cache is made only on its own platform, so this image has none, and starts slower.");
        } else if (!options.noAot) {
            tools.step("Running the game to make its AOT cache");
            new TrialRun(starter, tools).makeCache(backends);
        }
        return starter;
    }

    private void writeManifest(Path folder, String main, String searchPath) throws IOException {
        var manifest = new Properties();
        manifest.setProperty("version", PackagedGame.VERSION);
        manifest.setProperty("name", options.name);
        manifest.setProperty("main", main);
        manifest.setProperty("path", searchPath);
        try (Writer file = Files.newBufferedWriter(folder.resolve(PackagedGame.MANIFEST))) {
            manifest.store(file, null);
        }
    }

    private void deliver(Starter starter, @Nullable NativeApp app, Path out, Tools tools) throws IOException {
        Path image = starter.image();
        Path program = tools.scratch("program");
        if (app != null) {
            tools.step("Making the native program");
            app.make(starter, Files.exists(image.resolve(Starter.CACHE)), program, tools);
            Outputs.mark(program);
        }
        Outputs.mark(image);
        tools.step("Archiving");
        Path archive = beside(out, ".zip");
        Outputs.archive(
                app != null ? program : image, String.valueOf(out.getFileName()), tools.scratch("game.zip"), archive);
        Outputs.replaceFolder(image, out);
        tools.endStep();

        double cache = Outputs.megabytes(out.resolve(Starter.CACHE));
        double assets = Outputs.megabytes(out.resolve(PackagedGame.FOLDER).resolve("resources"));
        say(
                "Image:   %s (%.1f MB, plus %.1f MB of assets and %.1f MB of AOT cache)",
                options.out, Outputs.megabytes(out) - cache - assets, assets, cache);
        say("Archive: %s (%.1f MB)", shown(archive), Outputs.megabytes(archive));
        if (app != null) {
            Outputs.replaceFolder(program, beside(out, "-app"));
            say("Program: %s", shown(beside(out, "-app")).resolve(app.program(starter.platform())));
        }
        say("Start it with %s", options.out.resolve(Starter.scriptName(options.name, starter.platform())));
    }

    private Path shown(Path besideOut) {
        return options.out.normalize().resolveSibling(besideOut.getFileName());
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
    private void say(String format, Object... values) {
        spec.commandLine().getOut().println(String.format(Locale.ROOT, format, values));
    }

    private static Path beside(Path out, String suffix) {
        return out.resolveSibling(out.getFileName() + suffix);
    }

    private void discard(Path scratch) {
        try {
            FileTrees.delete(scratch);
        } catch (IOException e) {
            spec.commandLine().getErr().println(scratch + " is left over, and may be deleted.");
        }
    }
}
