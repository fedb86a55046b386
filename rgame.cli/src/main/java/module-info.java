import org.jspecify.annotations.NullMarked;

/** The {@code rgame} command. It is never part of a shipped game. */
@NullMarked
module rgame.cli {
    requires rgame.launcher;
    requires rgame.core;
    requires com.fasterxml.jackson.core;
    requires info.picocli;
    requires jdk.compiler;

    opens rgame.cli.machine to
            info.picocli;
    opens rgame.cli.pack to
            info.picocli;
    opens rgame.cli.project to
            info.picocli;
    opens rgame.cli.map to
            info.picocli;
    opens rgame.cli to
            info.picocli;

    provides com.sun.source.util.Plugin with
            rgame.cli.lint.DrawInLocalSpace;
}
