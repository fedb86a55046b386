package rgame.cli.source;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import rgame.cli.lint.DrawInLocalSpace;
import rgame.launcher.support.MainMethod;

/** Compiles a game in memory, with the engine on the module path and its lint switched on. */
public final class GameCompiler {
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "--add-modules", "rgame.launcher");

    private GameCompiler() {}

    /**
     * Compiles the sources, and finds where the game starts.
     *
     * @param messages where the compiler's errors and warnings go
     */
    public static MainMethod compile(GameSources sources, Writer messages) {
        List<MainMethod> mains = classesOf(sources, messages).stream()
                .flatMap(type -> MainMethod.of(type).stream())
                .toList();
        if (mains.isEmpty()) {
            throw new CompileException(sources.origin()
                    + ": has no main method. Add: void main(String[] args) { Game.of(..).run(args); }");
        }
        if (mains.size() == 1 || sources.isSingleFile()) {
            return mains.getFirst();
        }
        return mains.stream()
                .filter(main ->
                        main.method().getDeclaringClass().getSimpleName().equals("Main"))
                .findFirst()
                .orElseThrow(() -> new CompileException(sources.origin() + ": has several main methods, in "
                        + mains.stream()
                                .map(main -> main.method().getDeclaringClass().getName())
                                .collect(Collectors.joining(", "))
                        + ". Call the class that starts the game Main."));
    }

    /** Compiles the sources, and returns their classes. */
    public static List<Class<?>> classesOf(GameSources sources, Writer messages) {
        return compile(sources, List.of(), messages).load(sources);
    }

    /** Compiles the sources against some jars too, and returns each class file by its path. */
    public static Map<String, byte[]> classFilesOf(GameSources sources, List<Path> libraries, Writer messages) {
        return compile(sources, libraries, messages).files();
    }

    private static CompiledClasses compile(GameSources sources, List<Path> libraries, Writer messages) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        List<SourceFile> files = IntStream.range(0, sources.files().size())
                .mapToObj(index -> new SourceFile(sources.files().get(index), index))
                .toList();
        try (StandardJavaFileManager disk = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            disk.setLocationFromPaths(StandardLocation.MODULE_PATH, engineModules());
            disk.setLocationFromPaths(StandardLocation.CLASS_PATH, libraries);
            CompiledClasses output = new CompiledClasses(disk);
            JavacTask task = (JavacTask) javac.getTask(messages, output, null, OPTIONS, null, files);
            new DrawInLocalSpace().init(task);
            if (!task.call()) {
                throw new CompileException(sources.origin() + ": does not compile");
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The module path that this command runs on or, when it runs on the class path, the modules among that. */
    public static List<Path> engineModules() {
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

    private static List<Path> entries(String searchPath) {
        return Arrays.stream(searchPath.split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
    }
}
