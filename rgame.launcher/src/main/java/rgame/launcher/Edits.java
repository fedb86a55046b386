package rgame.launcher;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Shader;
import rgame.core.asset.Reloader;
import rgame.launcher.support.GameSource;
import rgame.launcher.watch.ChangeWatcher;
import rgame.launcher.watch.MapEdits;
import rgame.scene.file.SceneFile;
import rgame.scene.i18n.Translations;
import rgame.tiled.TileMap;

/** What an author saves while a game runs: noticing it, and making the changes that need no restart. */
final class Edits implements AutoCloseable {
    /** One save. */
    sealed interface Edit {}

    record Saved(Path file) implements Edit {}

    record Compiled(Runnable main, long startedNanos) implements Edit {}

    record NotCompiled(RuntimeException error) implements Edit {}

    /** A file of translations has come or gone. */
    record LocalesListed() implements Edit {}

    private static final String LOCALES = "locales/";

    private final ChangeWatcher watcher = new ChangeWatcher();
    private final Queue<Edit> waiting = new ConcurrentLinkedQueue<>();
    private final Map<Path, String> mapOutlines = new ConcurrentHashMap<>();

    /** It compiles on the watching thread, so the game plays on meanwhile. */
    void watch(GameSource source) {
        watcher.watch(
                source,
                () -> source.files().stream().map(ChangeWatcher::stampOf).toList(),
                () -> {
                    long started = System.nanoTime();
                    try {
                        waiting.add(new Compiled(source.compile(), started));
                    } catch (RuntimeException e) {
                        waiting.add(new NotCompiled(e));
                    }
                });
    }

    void watch(Path file) {
        if (file.getFileSystem().equals(FileSystems.getDefault())) {
            watcher.watch(file, () -> ChangeWatcher.stampOf(file), () -> waiting.add(new Saved(file)));
            mapOutlines.computeIfAbsent(file, MapEdits::outlineOf);
        }
    }

    void watchLocales(Reloader reloader) {
        watcher.watch(
                LOCALES, () -> reloader.glob(LOCALES + "**/*.{yml,yaml}"), () -> waiting.add(new LocalesListed()));
    }

    boolean areWaiting() {
        return !waiting.isEmpty();
    }

    @Nullable
    Edit next() {
        return waiting.poll();
    }

    /** Returns false if the change needs a restart. A damaged file throws. */
    boolean reload(Path file, Session session) {
        return session.reloader().reload(file, (path, used, fresh) -> update(file, path, used, fresh, session));
    }

    /** A new game has read every map afresh. */
    void restarted() {
        mapOutlines.replaceAll((file, _) -> MapEdits.outlineOf(file));
    }

    private @Nullable Object update(Path file, String path, Object used, Object fresh, Session session) {
        return switch (fresh) {
            case Shader shader -> session.screen().canvas().update((Shader) used, shader) ? used : null;
            case SceneFile scene ->
                ((SceneFile) used).update(scene, session.tree().root()) ? used : null;
            case String yaml
            when path.startsWith(LOCALES) -> {
                session.tree().root().system(Translations.class).load(path, yaml);
                yield fresh;
            }
            case TileMap map -> {
                String outline = MapEdits.outlineOf(file);
                if (outline.isEmpty() || !outline.equals(mapOutlines.get(file))) {
                    yield null;
                }
                MapEdits.repaint(session.tree().root(), (TileMap) used, map);
                yield fresh;
            }
            default -> session.audio().update(used, fresh) ? used : null;
        };
    }

    @Override
    public void close() {
        watcher.close();
    }
}
