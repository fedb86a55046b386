package rgame.cli.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rgame.api.asset.AssetException;
import rgame.cli.engine.Engine;
import rgame.cli.engine.FileTrees;
import rgame.core.file.FileProblems;
import rgame.launcher.support.UsageException;

/** {@code rgame new}. */
@Command(
        name = "new",
        description = "Makes a Maven project with a small game and a passing test.",
        footer = {"%nExamples:", "  rgame new my-game", "  rgame new my-game --upgrade"})
public final class NewCommand implements Runnable {
    private static final String ENGINE = "engine";
    private static final Pattern ENGINE_VERSION = Pattern.compile("(?<=<rgame\\.version>)[^<]*");

    /** The template of each file. */
    private static final Map<String, String> FILES = Map.ofEntries(
            Map.entry("pom.xml", "pom.xml"),
            Map.entry("README.md", "README.md"),
            Map.entry(".gitignore", "gitignore"),
            Map.entry(".gitattributes", "gitattributes"),
            Map.entry(".mvn/maven.config", "maven.config"),
            Map.entry(".github/workflows/test.yml", "workflow.yml"),
            Map.entry("src/main/java/module-info.java", "module-info.txt"),
            Map.entry("src/main/java/PACKAGE/Main.java", "Main.txt"),
            Map.entry("src/main/java/PACKAGE/Level.java", "Level.txt"),
            Map.entry("src/main/java/PACKAGE/Hero.java", "Hero.txt"),
            Map.entry("src/main/java/PACKAGE/Coin.java", "Coin.txt"),
            Map.entry("src/main/resources/media/locales/en.yml", "en.yml"),
            Map.entry("src/test/java/PACKAGE/LevelTest.java", "LevelTest.txt"));

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder. The game is named after it.")
    private Path folder = Path.of("");

    @Option(names = "--upgrade", description = "Moves an existing project to this build of the engine.")
    private boolean upgrade;

    private NewCommand() {}

    @Override
    public void run() {
        try {
            if (upgrade) {
                upgrade();
            } else {
                create();
            }
        } catch (IOException e) {
            throw FileProblems.writing(folder, e);
        }
    }

    private void create() throws IOException {
        if (!FileTrees.isVacant(folder) && !holdsOnlyGit()) {
            throw new UsageException(folder + " is in use. Name a new or an empty folder.");
        }
        var name = ProjectName.of(
                String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
        var engine = new EngineRepository(Engine.installed());
        Map<String, String> values = Map.of(
                "title", name.title(), "id", name.id(), "package", name.packageName(), "engine", engine.version());
        for (var file : FILES.entrySet()) {
            FileTrees.write(
                    folder.resolve(file.getKey().replace("PACKAGE", name.packageName())),
                    FileTrees.template(NewCommand.class, file.getValue(), values));
        }
        engine.writeTo(folder.resolve(ENGINE));
        String quoted = folder.toString().matches("[\\w./\\\\:-]+") ? folder.toString() : "\"" + folder + "\"";
        spec.commandLine().getOut().println("""
                Made %s in %s. Next:
                  cd %s
                  mvn test                     runs its tests, with no window
                  rgame run .                  plays it
                  rgame package . --out dist   makes it ready to ship""".formatted(name.title(), folder, quoted));
    }

    private boolean holdsOnlyGit() throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (var entries = Files.list(folder)) {
            return entries.allMatch(entry -> entry.endsWith(".git"));
        }
    }

    private void upgrade() throws IOException {
        Path pom = folder.resolve("pom.xml");
        Matcher old = ENGINE_VERSION.matcher(Files.isRegularFile(pom) ? Files.readString(pom) : "");
        if (!old.find()) {
            throw new AssetException(pom.toString(), "has no <rgame.version>, so this is not a project of rgame new");
        }
        String before = old.group();
        var engine = new EngineRepository(Engine.installed());
        engine.writeTo(folder.resolve(ENGINE));
        Files.writeString(pom, old.replaceFirst(engine.version()));
        if (!before.equals(engine.version())) {
            for (Path file :
                    FileTrees.list(folder.resolve(ENGINE).resolve("rgame")).values()) {
                if (file.resolveSibling("").endsWith(before)) {
                    FileTrees.delete(file.resolveSibling(""));
                }
            }
        }
        spec.commandLine().getOut().println(folder + " now uses rgame " + engine.version() + ".");
    }
}
