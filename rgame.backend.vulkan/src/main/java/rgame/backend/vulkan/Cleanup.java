package rgame.backend.vulkan;

import java.util.ArrayList;
import java.util.List;

/** Things to destroy, in the reverse of the order in which they were made. */
final class Cleanup {
    private final List<Runnable> steps = new ArrayList<>();

    void add(Runnable step) {
        steps.add(step);
    }

    void run() {
        while (!steps.isEmpty()) {
            steps.removeLast().run();
        }
    }
}
