package rgame.launcher.packaged;

import java.io.IOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;

/** The run that fills the AOT cache may have no window. This loads the classes that a run with one needs, so they are kept too. */
final class WindowClasses {
    private static final String MODULES = "rgame\\.(launcher|core|spi|api|backend\\..*)|org\\.lwjgl\\.glfw";
    private static final String SUFFIX = ".class";

    private WindowClasses() {}

    static void load() throws IOException {
        for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
            if (module.name().matches(MODULES)) {
                Module loaded = ModuleLayer.boot().findModule(module.name()).orElseThrow();
                try (ModuleReader files = module.reference().open()) {
                    files.list()
                            .filter(file -> file.endsWith(SUFFIX) && !file.contains("-"))
                            .forEach(file -> load(loaded, file));
                }
            }
        }
    }

    private static void load(Module module, String file) {
        var _ = Class.forName(
                module, file.substring(0, file.length() - SUFFIX.length()).replace('/', '.'));
    }
}
