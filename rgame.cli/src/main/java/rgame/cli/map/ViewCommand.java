package rgame.cli.map;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Unmatched;
import rgame.api.window.ScaleMode;

/** {@code rgame map view}. */
@Command(
        name = "view",
        description = "Opens a map in a window, to scroll and zoom.",
        footer = "%nIt also takes the flags of any game, such as --backend and --size.")
final class ViewCommand implements Callable<Integer> {
    @Mixin
    private MapFile file = new MapFile();

    @Unmatched
    private List<String> flags = new ArrayList<>();

    @Override
    public Integer call() {
        return file.game(() -> new MapViewer(file.path()))
                .size(1280, 720)
                .scaleMode(ScaleMode.DISABLED)
                .launch(System.out, System.err, flags.toArray(String[]::new));
    }
}
