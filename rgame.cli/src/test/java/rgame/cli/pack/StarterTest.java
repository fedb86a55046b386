package rgame.cli.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rgame.cli.engine.Platform;

class StarterTest {
    @Test
    void onlyTheMacLaunchersStartOnTheFirstThread() {
        List<Platform> flagged = Stream.of(Platform.values())
                .filter(platform -> Starter.of(Path.of("image"), platform, List.of(), List.of())
                        .options()
                        .contains("-XstartOnFirstThread"))
                .toList();
        assertEquals(List.of(Platform.MACOS_X64, Platform.MACOS_ARM64), flagged);
    }
}
