package rgame.examples.yamllevel;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.signal.Emitter0;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.View;
import rgame.scene.file.SceneType;
import rgame.scene.file.SceneTypes;
import rgame.scene.file.ValueKind;

/** A whole level in {@code level.yml}, wiring included. The only Java is the one node that the engine lacks. */
public final class YamlLevel {
    private static final SceneTypes TYPES = SceneTypes.standard()
            .with(SceneType.of(Gate.class, Gate::new)
                    .property("price", ValueKind.WHOLE, gate -> gate.price, (gate, price) -> gate.price = price)
                    .signal("opened", gate -> gate.opened.signal())
                    .listener("pay", Gate::pay));

    private YamlLevel() {}

    /** Shows a ring for each coin that it still wants, and opens when it has them all. */
    static final class Gate extends Node2D {
        private final Emitter0 opened = new Emitter0(this);
        private int price = 1;

        void pay() {
            if (--price == 0) {
                opened.emit();
            }
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(-16, -240, 32, 480, Color.BROWN);
            for (int i = 0; i < price; i++) {
                renderer.ring(0, 28 * i - 14 * (price - 1), 10, 3, Color.YELLOW);
            }
        }

        @Override
        protected void onHash(StateHash hash) {
            hash.add(price);
        }
    }

    public static Game game() {
        return Game.of(() -> TYPES.root("level.yml")).caption("A level in YAML");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
