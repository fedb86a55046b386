package rgame.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.signal.Emitter0;

/** A node that logs each hook as "name.hook", and then runs whatever the test has set for it. */
class Probe extends Node2D {
    final Emitter0 pinged = new Emitter0(this);
    private final List<String> log;
    private final Map<String, Runnable> actions = new HashMap<>();

    Probe(String name, List<String> log) {
        setName(name);
        this.log = log;
    }

    Probe on(String hook, Runnable action) {
        actions.put(hook, action);
        return this;
    }

    Probe once(String hook, Runnable action) {
        return on(hook, () -> {
            actions.remove(hook);
            action.run();
        });
    }

    /** The names in the log that ran a hook, joined by spaces. */
    static String ran(List<String> log, String hook) {
        return String.join(
                " ",
                log.stream()
                        .filter(entry -> entry.endsWith("." + hook))
                        .map(entry -> entry.substring(0, entry.indexOf('.')))
                        .toList());
    }

    private void note(String hook) {
        log.add(name() + "." + hook);
        actions.getOrDefault(hook, () -> {}).run();
    }

    @Override
    protected void onAdd() {
        note("add");
    }

    @Override
    protected void onRemove() {
        note("remove");
    }

    @Override
    protected void onControl(Actions input) {
        note("control");
    }

    @Override
    protected void onUpdate(double dt) {
        note("update");
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        note("draw");
    }

    /** The same, as a component. */
    static class Part extends Component {
        final Emitter0 pinged = new Emitter0(this);
        final Probe hooks;

        Part(String name, List<String> log) {
            hooks = new Probe(name, log);
        }

        @Override
        protected void onAttach() {
            hooks.note("add");
        }

        @Override
        protected void onDetach() {
            hooks.note("remove");
        }

        @Override
        protected void onControl(Actions input) {
            hooks.note("control");
        }

        @Override
        protected void onUpdate(double dt) {
            hooks.note("update");
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            hooks.note("draw");
        }
    }
}
