package rgame.cli.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.ModuleAttribute;
import java.lang.classfile.attribute.ModuleTargetAttribute;
import java.lang.constant.ModuleDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.cli.Rgame;
import rgame.cli.engine.FileTrees;
import rgame.cli.engine.Platform;
import rgame.launcher.support.UsageException;

/** What rgame package decides before it links anything. */
class PackageRefusalsTest {
    private static final Platform OTHER =
            Platform.host() == Platform.WINDOWS_X64 ? Platform.MACOS_ARM64 : Platform.WINDOWS_X64;

    @TempDir
    Path folder;

    private void assertRefused(int status, String why, Object game, Object... flags) {
        var err = new StringWriter();
        String[] args = Stream.concat(Stream.of("package", game, "--out", folder.resolve("out")), Stream.of(flags))
                .map(Object::toString)
                .toArray(String[]::new);
        assertEquals(
                status, Rgame.execute(new PrintWriter(err, true), new PrintWriter(err, true), args), err.toString());
        assertTrue(err.toString().contains(why), err.toString());
        assertFalse(err.toString().contains("\tat "), err.toString());
    }

    private Path jmods(String platform, int release) throws IOException {
        byte[] base = ClassFile.of()
                .buildModule(
                        ModuleAttribute.of(ModuleDesc.of("java.base"), _ -> {}),
                        module -> module.withVersion(44 + release, 0).with(ModuleTargetAttribute.of(platform)));
        FileTrees.writeJar(folder.resolve("jdk/jmods/java.base.jmod"), Map.of("classes/module-info.class", base));
        return folder.resolve("jdk");
    }

    @Test
    void leavesAloneAFolderThatItDidNotMake() throws IOException {
        Path thesis = FileTrees.write(folder.resolve("out/thesis.txt"), "years of work");
        assertRefused(2, "was not made by rgame package", "hello");
        assertEquals("years of work", Files.readString(thesis));
    }

    @Test
    void leavesAloneAnArchiveThatItDidNotMake() throws IOException {
        FileTrees.writeJar(folder.resolve("out.zip"), Map.of("photo.png", new byte[1]));
        assertRefused(2, "out.zip was not made by rgame package", "hello");
    }

    @Test
    void replacesItsOwnFolderUnlessSomethingWasAdded() throws IOException {
        Path out = folder.resolve("out");
        for (String name : List.of("old", "new")) {
            Path made = folder.resolve("made");
            FileTrees.write(made.resolve("bin").resolve(name), "");
            Outputs.mark(made);
            Outputs.replaceFolder(made, out);
        }
        assertEquals(
                List.of(".rgame-package", "bin/new"),
                List.copyOf(FileTrees.list(out).keySet()));
        FileTrees.write(out.resolve("bin/notes.txt"), "mine");
        assertRefused(2, "holds bin/notes.txt", "hello");
    }

    @Test
    void aGameThatDoesNotCompileLeavesNothingBehind() throws IOException {
        assertRefused(1, "Broken.java:1", FileTrees.write(folder.resolve("Broken.java"), "void main() { oops }"));
        try (Stream<Path> left = Files.list(folder)) {
            assertEquals(List.of(folder.resolve("Broken.java")), left.toList());
        }
    }

    @Test
    void anotherPlatformNeedsItsOwnJmodsOfThisJdk() throws IOException {
        int release = Runtime.version().feature();
        assertRefused(2, "needs --jmods", "hello", "--target", OTHER);
        assertRefused(2, "There is no", "hello", "--target", OTHER, "--jmods", folder);
        assertRefused(2, "are for linux-arm64", "hello", "--target", OTHER, "--jmods", jmods("linux-aarch64", release));
        assertRefused(2, "is of JDK 21", "hello", "--target", jmods("windows-amd64", 21));
        assertThrows(UsageException.class, () -> Target.of(null, jmods("aix-ppc64", release)));
        assertEquals(
                Platform.MACOS_ARM64,
                Target.of(jmods("macos-aarch64", release).toString(), null).platform());
    }

    @Test
    void aBadValueListsTheGoodOnes() {
        assertRefused(2, "gl, vulkan and null", "hello", "--backends", "gl,metal");
        assertRefused(2, "windows-x64", "hello", "--target", "amiga");
        assertRefused(2, "--name takes", "hello", "--name", "../game");
        assertRefused(2, "--app-version takes", "hello", "--app-version", "beta");
        assertRefused(2, "hello", "helo");
    }
}
