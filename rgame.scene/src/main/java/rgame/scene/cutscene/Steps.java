package rgame.scene.cutscene;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.scene.Node2D;
import rgame.scene.time.Tween;
import rgame.scene.time.TweenStep;
import rgame.scene.time.TweenValue;

/** The built-in steps of a cutscene. */
final class Steps {
    private Steps() {}

    record Hold(Runnable start, BooleanSupplier done, Runnable finish) implements CutsceneStep {
        @Override
        public void begin() {
            start.run();
        }

        @Override
        public boolean isDone() {
            return done.getAsBoolean();
        }

        @Override
        public void skip() {
            finish.run();
        }
    }

    record Delay(TweenValue clock) implements CutsceneStep {
        @Override
        public void begin() {
            clock.restart();
        }

        @Override
        public void update(double dt) {
            clock.update(dt);
        }

        @Override
        public boolean isDone() {
            return clock.isDone();
        }

        @Override
        public void skip() {}
    }

    static final class Press implements CutsceneStep {
        private final ButtonAction action;
        private boolean pressed;

        Press(ButtonAction action) {
            this.action = action;
        }

        @Override
        public void begin() {
            pressed = false;
        }

        @Override
        public void control(Actions actions) {
            pressed |= actions.pressed(action);
        }

        @Override
        public boolean isDone() {
            return pressed;
        }

        @Override
        public void skip() {}
    }

    static CutsceneStep tween(Node2D host, Node2D target, TweenStep step) {
        return new CutsceneStep() {
            private @Nullable Tween tween;

            @Override
            public void begin() {
                tween = Tween.play(host, target, step);
            }

            @Override
            public boolean isDone() {
                return tween == null || !tween.isRunning();
            }

            @Override
            public void skip() {
                if (tween != null) tween.finish();
            }
        };
    }

    static CutsceneStep show(Node2D host, Supplier<? extends Node2D> builder) {
        return new CutsceneStep() {
            private @Nullable Node2D shown;

            @Override
            public void begin() {
                shown = host.addNode(builder.get());
            }

            @Override
            public boolean isDone() {
                return shown == null || shown.isFreed() || !shown.isInTree();
            }

            @Override
            public void skip() {
                if (shown != null) shown.queueFree();
            }
        };
    }
}
