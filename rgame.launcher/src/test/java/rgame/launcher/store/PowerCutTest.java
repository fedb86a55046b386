package rgame.launcher.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import rgame.api.asset.AssetException;

/** A save survives a disk that stops at any step, and forgets any part of what was not synced. */
class PowerCutTest {
    private static final class PowerCut extends Error {
        private static final long serialVersionUID = 1;
    }

    /** A file's text, and how much of it a power cut would leave. */
    private static final class Contents {
        String text = "";
        boolean synced;
    }

    private static final class Disk implements Folder {
        private final List<Consumer<Map<String, Contents>>> unsyncedChanges = new ArrayList<>();
        private Map<String, Contents> safeNames = new HashMap<>();
        private Map<String, Contents> names = new HashMap<>();
        int stepsLeft = Integer.MAX_VALUE;
        boolean full;

        void restart(Random random) {
            unsyncedChanges.stream().filter(_ -> random.nextBoolean()).forEach(change -> change.accept(safeNames));
            unsyncedChanges.clear();
            for (Contents file : safeNames.values()) {
                file.text = file.synced ? file.text : file.text.substring(0, random.nextInt(file.text.length() + 1));
                file.synced = true;
            }
            names = new HashMap<>(safeNames);
            stepsLeft = Integer.MAX_VALUE;
        }

        private void step() {
            if (stepsLeft-- == 0) {
                throw new PowerCut();
            }
        }

        private void change(Consumer<Map<String, Contents>> change) {
            step();
            change.accept(names);
            unsyncedChanges.add(change);
        }

        @Override
        public String read(String name) {
            return names.containsKey(name) ? names.get(name).text : null;
        }

        @Override
        public void write(String name, String text) throws IOException {
            Contents file = names.getOrDefault(name, new Contents());
            change(all -> all.put(name, file));
            file.synced = false;
            file.text = full ? text.substring(0, 1) : text;
            if (full) {
                throw new IOException("No space left on device");
            }
        }

        @Override
        public void sync(String name) {
            step();
            names.get(name).synced = true;
        }

        @Override
        public void rename(String from, String to) {
            Contents file = names.get(from);
            change(all -> {
                all.remove(from, file);
                all.put(to, file);
            });
        }

        @Override
        public void delete(String name) {
            change(all -> all.remove(name));
        }

        @Override
        public void syncNames() {
            step();
            safeNames = new HashMap<>(names);
            unsyncedChanges.clear();
        }

        @Override
        public List<String> list() {
            return List.copyOf(names.keySet());
        }

        @Override
        public String describe(String name) {
            return name;
        }
    }

    private static int number(String text) {
        if (!text.endsWith(";")) {
            throw new SlotFiles.Damaged("cut short");
        }
        return Integer.parseInt(text.replace(";", ""));
    }

    /** Returns how many restarts found something older than the last save that was known to be good. */
    private static int savesLost(Disk disk, Folder folder) {
        Random random = new Random(8);
        SlotFiles files = new SlotFiles(folder, _ -> {});
        int good = 0;
        int lost = 0;
        for (int next = 1; next <= 500; next++) {
            disk.stepsLeft = random.nextInt(7);
            try {
                files.write("one", next + ";", PowerCutTest::number);
                good = next;
            } catch (PowerCut _) {
                // The game never learnt that this one was saved.
            }
            disk.restart(random);
            Integer loaded = files.read("one", PowerCutTest::number);
            int found = loaded == null ? 0 : loaded;
            lost += found < good ? 1 : 0;
            good = found;
        }
        return lost;
    }

    @Test
    void noPowerCutLosesTheLastGoodSave() {
        Disk disk = new Disk();
        assertEquals(0, savesLost(disk, disk));
    }

    @Test
    void theFakeDiskDoesLoseSavesWithoutEitherSync() {
        for (String skipped : List.of("sync", "syncNames")) {
            Disk disk = new Disk();
            Folder careless = (Folder) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Folder.class}, (_, method, args) -> {
                        try {
                            return method.getName().equals(skipped) ? null : method.invoke(disk, args);
                        } catch (InvocationTargetException e) {
                            throw e.getCause();
                        }
                    });
            assertTrue(savesLost(disk, careless) > 0, skipped);
        }
    }

    @Test
    void aFullDiskIsAnErrorAndKeepsTheLastSave() {
        Disk disk = new Disk();
        SlotFiles files = new SlotFiles(disk, _ -> {});
        files.write("one", "11;", PowerCutTest::number);
        disk.full = true;
        var error = assertThrows(AssetException.class, () -> files.write("one", "22;", PowerCutTest::number));
        assertEquals("one.json: cannot be written: No space left on device", error.getMessage());
        assertEquals(11, files.read("one", PowerCutTest::number));
        assertEquals(List.of("one.json"), disk.list());
    }
}
