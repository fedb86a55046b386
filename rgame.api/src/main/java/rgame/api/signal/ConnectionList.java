package rgame.api.signal;

import java.util.Arrays;
import java.util.List;

/**
 * Connections in order, safe to walk while listeners connect and disconnect. Ended ones stay in place until they are
 * half the list, and are then left out of a new array, so a walk that holds the old array and size is undisturbed.
 */
final class ConnectionList {
    private static final Connection[] NONE = {};

    Connection[] array = NONE;
    int size;
    private int ended;

    void add(Connection connection) {
        if (size == array.length) {
            array = Arrays.copyOf(array, Math.max(2, size * 2));
        }
        array[size++] = connection;
    }

    void noteDisconnected() {
        if (++ended * 2 <= size) {
            return;
        }
        Connection[] kept = ended == size ? NONE : new Connection[size - ended];
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (array[i].isConnected()) {
                kept[count++] = array[i];
            }
        }
        array = kept;
        size = count;
        ended = 0;
    }

    boolean isEmpty() {
        return size == ended;
    }

    List<Connection> toList() {
        return Arrays.stream(array, 0, size).filter(Connection::isConnected).toList();
    }
}
