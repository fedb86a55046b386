package rgame.cli.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.cli.engine.Platform;
import rgame.launcher.support.PackagedGame;

/**
 * The program that a player double-clicks, made from an image by jpackage: an .exe, an .app or a Linux binary.
 *
 * @param sign a command to run on the program once it is made
 */
record NativeApp(
        String name,
        String version,
        @Nullable Path icon,
        @Nullable String sign) {
    /** The kind of icon file that jpackage takes on a platform. */
    static String iconExtension(Platform platform) {
        return platform.isWindows() ? ".ico" : platform.isMac() ? ".icns" : ".png";
    }

    /** The path of the program in the folder that {@link #make} fills. */
    String program(Platform platform) {
        return platform.isWindows()
                ? name + "/" + name + ".exe"
                : platform.isMac() ? name + ".app" : name + "/bin/" + name;
    }

    void make(Starter starter, boolean hasCache, Path folder, Tools tools) throws IOException {
        Platform platform = starter.platform();
        List<String> args = new ArrayList<>(List.of("--type", "app-image", "--name", name, "--app-version", version));
        args.addAll(List.of("--runtime-image", starter.image().toString(), "--module", PackagedGame.MAIN));
        args.addAll(List.of("--dest", folder.toString()));
        if (icon != null) {
            args.addAll(List.of("--icon", icon.toString()));
        }
        List<String> options = new ArrayList<>(starter.options());
        if (hasCache) {
            String runtime = "$APPDIR/../runtime/" + (platform.isMac() ? "Contents/Home/" : "");
            options.addAll(List.of("-XX:AOTCache=" + runtime + Starter.CACHE, Starter.QUIET_CACHE));
        }
        // jpackage splits an option at its spaces unless it is quoted.
        options.forEach(
                option -> args.addAll(List.of("--java-options", option.contains(" ") ? "'" + option + "'" : option)));
        tools.jdk("jpackage", args);
        if (sign != null) {
            tools.step("Signing");
            tools.shell(sign, folder.resolve(program(platform)));
        }
    }
}
