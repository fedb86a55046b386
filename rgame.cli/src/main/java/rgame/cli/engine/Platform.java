package rgame.cli.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import rgame.launcher.support.UsageException;

/** The systems that both the JDK and LWJGL are built for. */
public enum Platform {
    LINUX_X64("linux", "amd64", "natives-linux"),
    LINUX_ARM64("linux", "aarch64", "natives-linux-arm64"),
    WINDOWS_X64("windows", "amd64", "natives-windows"),
    WINDOWS_ARM64("windows", "aarch64", "natives-windows-arm64"),
    MACOS_X64("macos", "amd64", "natives-macos"),
    MACOS_ARM64("macos", "aarch64", "natives-macos-arm64");

    private final String os;
    private final String arch;
    private final String natives;

    Platform(String os, String arch, String natives) {
        this.os = os;
        this.arch = arch;
        this.natives = natives;
    }

    /** The platform that this JVM runs on. */
    public static Platform host() {
        String os = System.getProperty("os.name").toLowerCase(Locale.ROOT).replaceFirst("^mac.*", "macos");
        String name = os.replaceFirst(" .*", "") + "-" + System.getProperty("os.arch");
        return named(name).orElseThrow(() -> new UsageException("rgame has no native libraries for " + name + "."));
    }

    /** A platform by our name for it, or the JDK's. */
    public static Optional<Platform> named(String name) {
        String plain = name.toLowerCase(Locale.ROOT)
                .replaceFirst("(x64|x86_64)$", "amd64")
                .replace("arm64", "aarch64");
        return Arrays.stream(values())
                .filter(each -> plain.equals(each.os + "-" + each.arch))
                .findFirst();
    }

    /** Whether it is Windows. */
    public boolean isWindows() {
        return os.equals("windows");
    }

    /** Whether it is macOS. */
    public boolean isMac() {
        return os.equals("macos");
    }

    /** The jars of natives that some libraries need here. Only macOS has one for Vulkan: MoltenVK. */
    public List<Artifact> nativesOf(List<Artifact> libraries) {
        return libraries.stream()
                .filter(library ->
                        library.isNatives() || (isMac() && library.id().equals("lwjgl-vulkan")))
                .map(library -> library.withClassifier(natives))
                .toList();
    }

    /** The {@code os} element that activates a Maven profile on this platform. */
    public String mavenActivation() {
        return "<os>"
                + (isWindows() ? "<family>windows</family>" : isMac() ? "<family>mac</family>" : "<name>linux</name>")
                + "<arch>" + (this == MACOS_X64 ? "x86_64" : arch) + "</arch></os>";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
