package rgame.launcher.replay;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.Event;
import rgame.api.engine.Spelling;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.launcher.replay.YamlStream.Value;
import rgame.launcher.support.Numbers;
import rgame.launcher.support.Size;

/** Reads the items of a replay's {@code input} list, and refuses those that could only be mistakes. */
final class EntryParser {
    private static final List<String> EVENTS = List.of(
            "press",
            "release",
            "tap",
            "axis",
            "connect",
            "disconnect",
            "pointer",
            "wheel",
            "text",
            "focus",
            "size",
            "close",
            "loaded",
            "end",
            "hashes",
            "file");
    private static final List<String> KEYS =
            Stream.concat(Stream.of("tick", "device", "value"), EVENTS.stream()).toList();
    private static final Pattern HASHES = Pattern.compile("(?:\\p{XDigit}{8}){1," + HashWindow.LENGTH + "}");

    private final YamlStream yaml;
    private final Set<Device> plugged = EnumSet.of(Device.KEYBOARD);
    private final Map<String, Value> fields = new LinkedHashMap<>();
    private int line;
    private long tick;

    EntryParser(YamlStream yaml) {
        this.yaml = yaml;
    }

    Entry next() {
        yaml.expect(Event.ID.MappingStart, "an event looks like {tick: 10, press: KEY_RIGHT}");
        line = yaml.line();
        fields.clear();
        while (!yaml.skip(Event.ID.MappingEnd)) {
            String key = yaml.key(KEYS, fields.keySet());
            fields.put(key, yaml.value(key));
        }
        long previous = tick;
        tick = take("tick").as(word -> Numbers.whole(word, 0, Long.MAX_VALUE - 1));
        if (tick < previous) {
            throw yaml.problemAt(line, "tick " + tick + " comes after tick " + previous + ". List events in order.");
        }
        String kind = fields.keySet().stream()
                .filter(EVENTS::contains)
                .findFirst()
                .orElseThrow(() -> yaml.problemAt(line, "this event needs one of: " + String.join(", ", EVENTS)));
        Entry entry = entry(take(kind));
        if (!fields.isEmpty()) {
            Value extra = fields.values().iterator().next();
            throw extra.problem(extra.key() + " does not go with " + kind + ". Give each event an item of its own.");
        }
        return entry;
    }

    private Entry entry(Value event) {
        return switch (event.key()) {
            case "end" -> {
                event.as(EntryParser::onlyTrue);
                yield new Entry.End(tick);
            }
            case "loaded" -> new Entry.Loaded(tick, event.as(word -> (int) Numbers.whole(word, 0, Integer.MAX_VALUE)));
            case "hashes" -> new Entry.Hashes(tick, line, event.as(EntryParser::hashes));
            case "file" ->
                new Entry.SavedFile(
                        tick,
                        event.as(name -> name),
                        String.join("", take("value").words()));
            default -> new Entry.Input(tick, input(event));
        };
    }

    private Consumer<ReplaySink> input(Value event) {
        return switch (event.key()) {
            case "press", "release", "tap" -> button(event);
            case "axis" -> axis(event);
            case "connect", "disconnect" -> connection(event);
            case "pointer", "wheel" -> mouse(event);
            case "text" -> {
                int[] typed = event.as(text -> text.codePoints().toArray());
                yield sink -> {
                    for (int codePoint : typed) {
                        sink.text(codePoint);
                    }
                };
            }
            case "focus" -> {
                boolean focused = event.as(EntryParser::truth);
                yield sink -> sink.focus(focused);
            }
            case "size" -> {
                Size size = event.as(Size::parse);
                yield sink -> sink.resize(size);
            }
            default -> {
                event.as(EntryParser::onlyTrue);
                yield ReplaySink::requestClose;
            }
        };
    }

    private Consumer<ReplaySink> button(Value event) {
        Control control = event.as(EntryParser::control);
        Device device = device(event, control.id(), control.isOnPad());
        boolean goesDown = !event.key().equals("release");
        boolean comesUp = !event.key().equals("press");
        return sink -> {
            if (goesDown) {
                Buttons.set(sink, device, control, true);
            }
            if (comesUp) {
                Buttons.set(sink, device, control, false);
            }
        };
    }

    private Consumer<ReplaySink> axis(Value event) {
        PadAxis axis = event.as(word -> named(
                PadAxis.byId(word.toUpperCase(Locale.ROOT)),
                word,
                Arrays.stream(PadAxis.values()).map(PadAxis::id)));
        Device device = device(event, axis.id(), true);
        double value = take("value").as(word -> Numbers.decimal(word, axis.partner() == null ? 0 : -1, 1));
        return sink -> sink.axis(device, axis, value);
    }

    private Consumer<ReplaySink> connection(Value event) {
        Device pad = event.as(word ->
                device(word, Device.all().subList(1, Device.all().size())));
        boolean connected = event.key().equals("connect");
        if (connected) {
            plugged.add(pad);
        } else {
            plugged.remove(pad);
        }
        return sink -> sink.connection(pad, connected);
    }

    private static Consumer<ReplaySink> mouse(Value event) {
        boolean pointer = event.key().equals("pointer");
        if (pointer && event.words().equals(List.of("outside"))) {
            return ReplaySink::pointerLeft;
        }
        if (event.words().size() != 2) {
            throw event.problem(event.key() + " takes two numbers, as [x, y]" + (pointer ? ", or outside" : ""));
        }
        double x = event.convert(event.words().get(0), word -> Numbers.decimal(word, -1e9, 1e9));
        double y = event.convert(event.words().get(1), word -> Numbers.decimal(word, -1e9, 1e9));
        return pointer ? sink -> sink.pointer(x, y) : sink -> sink.wheel(x, y);
    }

    private Device device(Value event, String control, boolean onPad) {
        Device device =
                fields.containsKey("device") ? take("device").as(word -> device(word, Device.all())) : Device.KEYBOARD;
        if (device.isPad() != onPad) {
            throw event.problem("the " + (device.isPad() ? "pad" : "keyboard") + " has no " + control + ". "
                    + (onPad ? "Write device: pad0." : "Leave out the device."));
        }
        if (!plugged.contains(device)) {
            throw event.problem(device.id() + " is not plugged in. Put {tick: " + tick + ", connect: " + device.id()
                    + "} before this.");
        }
        return device;
    }

    private Value take(String key) {
        Value value = fields.remove(key);
        if (value == null) {
            throw yaml.problemAt(line, "this event needs a " + key);
        }
        return value;
    }

    private static Device device(String word, List<Device> valid) {
        Device device = Device.byId(word.toLowerCase(Locale.ROOT));
        return named(
                device != null && valid.contains(device) ? device : null,
                word,
                valid.stream().map(Device::id));
    }

    private static Control control(String word) {
        return named(
                Control.byId(word.toUpperCase(Locale.ROOT)),
                word,
                Control.all().stream().map(Control::id));
    }

    private static <T> T named(@Nullable T found, String word, Stream<String> valid) {
        if (found == null) {
            throw new IllegalArgumentException(Spelling.suggest(word, valid.toList()));
        }
        return found;
    }

    private static boolean truth(String word) {
        if (!word.equalsIgnoreCase("true") && !word.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException("Write true or false.");
        }
        return word.equalsIgnoreCase("true");
    }

    private static boolean onlyTrue(String word) {
        if (!word.equalsIgnoreCase("true")) {
            throw new IllegalArgumentException("Write true.");
        }
        return true;
    }

    private static int[] hashes(String digits) {
        if (!HASHES.matcher(digits).matches()) {
            throw new IllegalArgumentException("It is damaged. Delete the line to play on unchecked.");
        }
        int[] values = new int[digits.length() / 8];
        Arrays.setAll(values, i -> HexFormat.fromHexDigits(digits, i * 8, i * 8 + 8));
        return values;
    }
}
