package rgame.launcher.packaged;

import java.io.IOException;
import java.io.Reader;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;
import rgame.api.asset.AssetException;
import rgame.core.file.FileProblems;
import rgame.launcher.debug.ErrorLog;
import rgame.launcher.debug.FailureReport;
import rgame.launcher.device.NativeSetup;
import rgame.launcher.support.MainMethod;
import rgame.launcher.support.PackagedGame;
import rgame.launcher.support.UserFolder;

/**
 * Starts a packaged game. The game and its libraries get a class loader of their own, and stay off the class path: the JVM
 * drops its AOT cache when a jar there has a new date, as it does after any copy or download.
 */
public final class PackagedMain {
    private PackagedMain() {}

    /** Runs the game that lies in this image. */
    public static void main(String[] args) {
        Path folder = Path.of(System.getProperty("java.home"), PackagedGame.FOLDER);
        System.getProperties()
                .putIfAbsent(
                        "org.lwjgl.librarypath",
                        folder.resolve(PackagedGame.NATIVES).toString());
        Thread bindings = Thread.ofPlatform().name("rgame-bindings").daemon().start(NativeSetup::loadBindings);
        Properties manifest = new Properties();
        try {
            read(folder.resolve(PackagedGame.MANIFEST), manifest);
            MainMethod main = load(folder, manifest);
            bindings.join();
            main.invoke(args);
            if (Boolean.getBoolean(PackagedGame.TRAINING)) {
                WindowClasses.load();
            }
        } catch (IOException
                | InterruptedException
                | ReflectiveOperationException
                | RuntimeException
                | LinkageError e) {
            String name = manifest.getProperty("name", "game");
            var report = new FailureReport(name, UserFolder.of(name));
            var errors = new ErrorLog(System.err);
            errors.copyTo(UserFolder.of(name).resolve(FailureReport.LOG));
            errors.report("", e instanceof InvocationTargetException ? Objects.requireNonNull(e.getCause()) : e);
            report.deliver(errors, System.err, args.length == 0);
            System.exit(1);
        }
    }

    private static void read(Path file, Properties manifest) {
        try (Reader text = Files.newBufferedReader(file)) {
            manifest.load(text);
        } catch (IOException e) {
            throw FileProblems.reading(file, e);
        }
        if (!PackagedGame.VERSION.equals(manifest.getProperty("version"))) {
            throw new AssetException(file.toString(), "is damaged, or was written by another version of rgame");
        }
    }

    private static MainMethod load(Path folder, Properties manifest) throws IOException, ClassNotFoundException {
        String[] entries = manifest.getProperty("path").split(":", -1);
        URL[] path = new URL[entries.length];
        for (int i = 0; i < entries.length; i++) {
            path[i] = folder.resolve(entries[i]).toUri().toURL();
        }
        ClassLoader loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        return MainMethod.of(loader.loadClass(manifest.getProperty("main"))).orElseThrow();
    }
}
