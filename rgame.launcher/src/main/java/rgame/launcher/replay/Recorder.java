package rgame.launcher.replay;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.core.file.FileProblems;
import rgame.launcher.support.Size;

/**
 * Writes a replay of the events that pass through it. Each tick's input is in the file before the tick runs, so the
 * recording of a crash ends with what caused it.
 */
public final class Recorder implements ReplaySink, AutoCloseable {
    /** A reader refuses a very long word, which a save may hold. */
    private static final int LONGEST_PIECE = 1 << 16;

    private final Path file;
    private final ReplaySink game;
    private final Writer out;
    private final StringBuilder lines = new StringBuilder();
    private final HashWindow hashes = new HashWindow();
    private final Set<Device> plugged = EnumSet.of(Device.KEYBOARD);
    private long ticks;
    private long hashesWritten;
    private long ticksStarted;
    private boolean unasked;

    /** Where the last entry starts in {@link #lines} if it moves the pointer, or else -1. */
    private int moveAt = -1;

    /** Starts a file, replacing any that is there. */
    public Recorder(Path file, ReplayHeader header, ReplaySink game) {
        this.file = file;
        this.game = game;
        FileProblems.createFolderOf(file);
        try {
            out = Files.newBufferedWriter(file);
        } catch (IOException e) {
            throw FileProblems.writing(file, e);
        }
        lines.append("version: ").append(ReplayHeader.VERSION).append('\n');
        headerLine("seed", header.seed());
        headerLine("size", header.size());
        headerLine("locale", header.locale());
        if (!header.flags().isEmpty()) {
            lines.append("flags:\n");
            header.flags().forEach(flag -> quote(lines.append("  - "), flag).append('\n'));
        }
        lines.append("input:\n");
        flush();
    }

    /** A recorder that the player must not notice: it costs no hashes, and a full disk ends only the recording. */
    public static Recorder unasked(Path file, ReplayHeader header, ReplaySink game) {
        var recorder = new Recorder(file, header, game);
        recorder.unasked = true;
        return recorder;
    }

    /** Whether {@link #afterTick} needs the true hash. */
    public boolean keepsHashes() {
        return !unasked;
    }

    private void headerLine(String key, @Nullable Object value) {
        if (value != null) {
            lines.append(key).append(": ").append(value).append('\n');
        }
    }

    /** A tick is about to run. */
    public void beforeTick() {
        ticksStarted = ticks + 1;
        flush();
    }

    /** A tick has ended in this state. */
    public void afterTick(long stateHash) {
        hashes.put(++ticks, stateHash);
        if (keepsHashes() && ticks - hashesWritten == HashWindow.LENGTH) {
            writeHashes();
            flush();
        }
    }

    /** The game has read a file of the player's for the first time. */
    public void fileRead(String name, String contents) {
        quote(entry().append("file: "), name).append(", value: ");
        if (contents.length() <= LONGEST_PIECE) {
            quote(lines, contents);
        } else {
            for (int at = 0; at < contents.length(); at += LONGEST_PIECE) {
                quote(
                        lines.append(at == 0 ? "[" : ", "),
                        contents.substring(at, Math.min(contents.length(), at + LONGEST_PIECE)));
            }
            lines.append(']');
        }
        lines.append("}\n");
        flush();
    }

    @Override
    public void button(Device device, Control control, boolean down) {
        game.button(device, control, down);
        if (plugged.contains(device)) {
            entry(device)
                    .append(down ? "press: " : "release: ")
                    .append(control.id())
                    .append("}\n");
        }
    }

    @Override
    public void axis(Device device, PadAxis axis, double value) {
        double inRange = Math.clamp(value, axis.partner() == null ? 0 : -1, 1);
        game.axis(device, axis, inRange);
        if (plugged.contains(device)) {
            entry(device)
                    .append("axis: ")
                    .append(axis.id())
                    .append(", value: ")
                    .append(inRange)
                    .append("}\n");
        }
    }

    @Override
    public void connection(Device device, boolean connected) {
        game.connection(device, connected);
        if (connected) {
            plugged.add(device);
        } else {
            plugged.remove(device);
        }
        entry().append(connected ? "connect: " : "disconnect: ")
                .append(device.id())
                .append("}\n");
    }

    @Override
    public void pointer(double x, double y) {
        game.pointer(x, y);
        // A mouse reports up to a thousand times a second, and of moves in a row a tick sees only the last.
        int at = moveAt >= 0 ? moveAt : lines.length();
        lines.setLength(at);
        entry().append("pointer: [").append(x).append(", ").append(y).append("]}\n");
        moveAt = at;
    }

    @Override
    public void pointerLeft() {
        game.pointerLeft();
        entry().append("pointer: outside}\n");
    }

    @Override
    public void wheel(double x, double y) {
        game.wheel(x, y);
        entry().append("wheel: [").append(x).append(", ").append(y).append("]}\n");
    }

    @Override
    public void text(int codePoint) {
        game.text(codePoint);
        quote(entry().append("text: "), Character.toString(codePoint)).append("}\n");
    }

    @Override
    public void focus(boolean focused) {
        game.focus(focused);
        entry().append("focus: ").append(focused).append("}\n");
    }

    @Override
    public void resize(Size size) {
        entry().append("size: ").append(size).append("}\n");
        game.resize(size);
    }

    @Override
    public void requestClose() {
        entry().append("close: true}\n");
        game.requestClose();
    }

    @Override
    public void loaded(int files) {
        entry().append("loaded: ").append(files).append("}\n");
        game.loaded(files);
    }

    private StringBuilder entry() {
        moveAt = -1;
        return lines.append("  - {tick: ").append(ticks).append(", ");
    }

    private StringBuilder entry(Device device) {
        return device.isPad() ? entry().append("device: ").append(device.id()).append(", ") : entry();
    }

    private void writeHashes() {
        entry().append("hashes: \"");
        while (hashesWritten < ticks) {
            lines.append(HexFormat.of().toHexDigits(hashes.after(++hashesWritten)));
        }
        lines.append("\"}\n");
    }

    private static StringBuilder quote(StringBuilder to, String text) {
        to.append('"');
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                to.append('\\').append((char) c);
            } else if (c >= ' ' && c <= '~') {
                to.append((char) c);
            } else if (c == '\n') {
                to.append("\\n");
            } else {
                to.append("\\U").append(HexFormat.of().toHexDigits(c));
            }
        });
        return to.append('"');
    }

    private void flush() {
        if (lines.isEmpty()) {
            return;
        }
        try {
            out.append(lines).flush();
        } catch (IOException e) {
            fail(e);
        } finally {
            lines.setLength(0);
            moveAt = -1;
        }
    }

    /** Ends the file. Events that no tick has taken are left out, and a tick that crashed is counted. */
    @Override
    public void close() {
        lines.setLength(0);
        if (keepsHashes() && hashesWritten < ticks) {
            writeHashes();
        }
        ticks = ticksStarted;
        entry().append("end: true}\n");
        try (Writer last = out) {
            last.append(lines);
        } catch (IOException e) {
            fail(e);
        }
    }

    private void fail(IOException cause) {
        if (!unasked) {
            throw FileProblems.writing(file, cause);
        }
    }
}
