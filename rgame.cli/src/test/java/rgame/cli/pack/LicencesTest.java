package rgame.cli.pack;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.cli.engine.Backend;
import rgame.cli.engine.Engine;

class LicencesTest {
    @TempDir
    Path folder;

    private String noticeOf(List<ModuleReference> modules) throws IOException {
        Licences.write(modules, folder);
        return Files.readString(folder.resolve("NOTICE.txt"));
    }

    @Test
    void everyLibraryThatAGameCanShipHasANotice() throws IOException {
        List<ModuleReference> libraries = Engine.installed().everyModule().stream()
                .filter(module -> !module.descriptor().name().matches("rgame\\..*|.*\\.natives"))
                .toList();
        assertFalse(libraries.isEmpty());
        for (ModuleReference library : libraries) {
            assertTrue(
                    noticeOf(List.of(library)).contains("Licence: "),
                    library.descriptor().name());
        }
    }

    @Test
    void anImageHasTheNoticesOfWhatItHoldsAndNoOthers() throws IOException {
        String notice = noticeOf(Engine.installed().modulesFor(List.of(Backend.NULL)));
        assertTrue(notice.contains("based in part on the work of the FreeType Team"), notice);
        assertFalse(notice.contains("OpenAL"), notice);
        for (String file :
                List.of("libpng.txt", "rgame.core/LiberationSans-LICENSE.txt", "com.fasterxml.jackson.core/NOTICE")) {
            assertTrue(Files.exists(folder.resolve(file)), file);
        }
    }
}
