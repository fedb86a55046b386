package rgame.cli.source;

import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.api.asset.AssetException;
import rgame.launcher.support.GameSource;
import rgame.launcher.support.MainMethod;

/** A game that was started from its source, which {@code --watch} can have compiled again. */
public final class RecompiledGame implements GameSource {
    private static final Pattern FIRST_ERROR = Pattern.compile("^(.+:\\d+): (error: )", Pattern.MULTILINE);

    private final Path origin;
    private final String[] args;

    /** The game in this file or folder, with its command line. */
    public RecompiledGame(Path origin, String[] args) {
        this.origin = origin;
        this.args = args.clone();
    }

    /** Runs the first version of it. */
    public void start(MainMethod main) throws ReflectiveOperationException {
        ScopedValue.where(CURRENT, this).call(() -> {
            main.invoke(args.clone());
            return main;
        });
    }

    @Override
    public List<Path> files() {
        return GameSources.at(origin).files();
    }

    @Override
    public Runnable compile() {
        var messages = new StringWriter();
        try {
            MainMethod main = GameCompiler.compile(GameSources.at(origin), messages);
            System.err.print(messages);
            return () -> call(main);
        } catch (CompileException e) {
            // The window shows the first line, so that must be an error and not a warning.
            Matcher first = FIRST_ERROR.matcher(messages.toString());
            throw first.find()
                    ? new AssetException(
                            first.group(1),
                            messages.toString().substring(first.start(2)).strip(),
                            e)
                    : new AssetException("Cannot compile", (messages + e.getMessage()).strip(), e);
        }
    }

    private void call(MainMethod main) {
        try {
            main.invoke(args.clone());
        } catch (InvocationTargetException e) {
            switch (e.getCause()) {
                case Error error -> throw error;
                case RuntimeException error -> throw error;
                case null, default -> throw new IllegalStateException(e.getCause());
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
