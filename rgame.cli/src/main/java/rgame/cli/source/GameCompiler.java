package rgame.cli.source;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import rgame.cli.engine.Engine;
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
        List<MainMethod> mains = compile(sources, List.of(), messages).load(sources).stream()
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
            disk.setLocationFromPaths(StandardLocation.MODULE_PATH, Engine.installedModules());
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
}
