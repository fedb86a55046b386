package rgame.cli.map;

import picocli.CommandLine.Command;

/** {@code rgame map}. */
@Command(
        name = "map",
        description = "Describes, draws or shows a map made in Tiled.",
        subcommands = {InfoCommand.class, RenderCommand.class, ViewCommand.class})
public final class MapCommand {
    /** The command, which only holds the others. */
    public MapCommand() {}
}
