package rgame.scene;

import java.util.List;
import java.util.stream.IntStream;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.RawInput;
import rgame.api.input.Device;
import rgame.scene.input.InputMap;

/** The root system that holds who is playing. */
public final class Players extends Component {
    private final List<Player> seats;

    /** One seat, on the keyboard, with the standard bindings. */
    public Players() {
        this(1, InputMap.STANDARD, Device.KEYBOARD);
    }

    /** A number of seats that share bindings. The first starts on a device, and the rest empty. */
    public Players(int count, InputMap map, Device firstDevice) {
        if (count < 1 || count > FrameRenderer.MAX_VIEWS) {
            throw new IllegalArgumentException("A game has 1 to " + FrameRenderer.MAX_VIEWS + " seats, not " + count);
        }
        seats = IntStream.range(0, count)
                .mapToObj(index -> new Player(index, map, index == 0 ? firstDevice : null))
                .toList();
    }

    /** The first seat, which owns every node that names no other. */
    public Player primary() {
        return seats.getFirst();
    }

    /** Every seat, empty or not. */
    public List<Player> all() {
        return seats;
    }

    void poll(RawInput input, int tick) {
        for (int i = 0; i < seats.size(); i++) {
            seats.get(i).mapper.poll(input, tick);
        }
    }
}
