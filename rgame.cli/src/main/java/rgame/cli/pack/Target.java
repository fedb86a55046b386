package rgame.cli.pack;

import java.io.IOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.cli.engine.Platform;
import rgame.core.file.FileProblems;
import rgame.launcher.support.UsageException;

/**
 * The platform that an image is for. Given no jmods, jlink would link this machine's JDK without a word, so they are
 * checked here.
 *
 * @param jmods the folder of that platform's JDK modules, or null for this JDK's own
 */
record Target(Platform platform, @Nullable Path jmods) {
    /** @param target a platform's name, or a folder of jmods, which say what they are for */
    static Target of(@Nullable String target, @Nullable Path jmods) {
        Platform asked = target == null ? null : Platform.named(target).orElse(null);
        if (target != null && asked == null) {
            if (jmods != null || !Files.isDirectory(Path.of(target))) {
                throw new UsageException("--target takes a folder of jmods, or one of "
                        + Arrays.toString(Platform.values()).replaceAll("[\\[\\]]", "") + ", not \"" + target + "\".");
            }
            jmods = Path.of(target);
        }
        if (jmods == null) {
            if (asked != null && asked != Platform.host()) {
                throw new UsageException("--target " + asked + " needs --jmods, with the jmods of a JDK "
                        + Runtime.version().feature() + " for that platform.");
            }
            return new Target(Platform.host(), null);
        }
        Path folder = Files.isDirectory(jmods.resolve("jmods")) ? jmods.resolve("jmods") : jmods;
        Platform found = platformOf(folder.resolve("java.base.jmod"));
        if (asked != null && found != asked) {
            throw new UsageException("The jmods in " + folder + " are for " + found + ", not " + asked + ".");
        }
        return new Target(found, folder.toAbsolutePath());
    }

    /** Whether the image runs on this machine. */
    boolean isHost() {
        return platform == Platform.host();
    }

    List<Path> modulePath() {
        return jmods == null ? List.of() : List.of(jmods);
    }

    private static Platform platformOf(Path base) {
        if (!Files.isRegularFile(base)) {
            throw new UsageException("There is no " + base + ". Name the jmods folder of the target's JDK.");
        }
        try (var jmod = new ZipFile(base.toFile())) {
            ZipEntry entry = jmod.getEntry("classes/module-info.class");
            if (entry == null) {
                throw new AssetException(base.toString(), "holds no module");
            }
            ClassModel module = ClassFile.of().parse(jmod.getInputStream(entry).readAllBytes());
            int release = module.majorVersion() - 44;
            if (release != Runtime.version().feature()) {
                throw new UsageException(base + " is of JDK " + release + ", and jlink takes only those of its own, "
                        + Runtime.version().feature() + ".");
            }
            String name = module.findAttribute(Attributes.moduleTarget())
                    .map(attribute -> attribute.targetPlatform().stringValue())
                    .orElse("no platform");
            return Platform.named(name)
                    .orElseThrow(() -> new UsageException(base + " is for " + name + ", which rgame does not run on."));
        } catch (IOException e) {
            throw FileProblems.reading(base, e);
        }
    }
}
