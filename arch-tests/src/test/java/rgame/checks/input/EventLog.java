package rgame.checks.input;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.spi.input.InputSink;

/** Writes down what a provider reports. */
final class EventLog implements InputSink {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    final List<String> events = new ArrayList<>();

    static long allocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** What the work allocates on this thread, once it has run before. */
    static long allocatedBy(Runnable work) {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            long before = allocatedBytes();
            work.run();
            least = Math.min(least, allocatedBytes() - before);
        }
        return least;
    }

    List<String> take() {
        List<String> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    @Override
    public void button(Device device, Control control, boolean down) {
        events.add(device.id() + (down ? " +" : " -") + control.id());
    }

    @Override
    public void axis(Device device, PadAxis axis, double value) {
        events.add(device.id() + " " + axis.id() + " " + Math.round(value * 100));
    }

    @Override
    public void connection(Device device, boolean connected) {
        events.add(device.id() + (connected ? " in" : " out"));
    }

    @Override
    public void pointer(double x, double y) {
        events.add("pointer " + x + " " + y);
    }

    @Override
    public void pointerLeft() {
        events.add("pointer left");
    }

    @Override
    public void wheel(double x, double y) {
        events.add("wheel " + y);
    }

    @Override
    public void text(int codePoint) {
        events.add("text " + Character.toString(codePoint));
    }

    @Override
    public void focus(boolean focused) {
        events.add("focus " + focused);
    }
}
