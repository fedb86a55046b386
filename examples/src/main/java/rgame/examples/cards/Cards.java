package rgame.examples.cards;

import java.util.List;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.pointer.Clickable;

/** Cards that light up under the mouse, come to the top when clicked, and can be dragged. The topmost takes the click. */
public final class Cards extends Node2D {
    private static final List<String> RANKS = List.of("10", "J", "Q", "K", "A");
    private static final Color TABLE = Color.rgb(28, 84, 62);

    private int top;

    Cards() {
        for (int i = 0; i < RANKS.size(); i++) {
            Card card = addNode(new Card(RANKS.get(i)));
            int fromMiddle = i - 2;
            card.setPosition(320 + 44 * fromMiddle, 250 + 5 * fromMiddle * fromMiddle);
            card.setAngle(0.18 * fromMiddle);
            card.handle.clicked().connect(() -> card.setZ(++top));
            card.handle.dragStarted().connect(() -> card.setAngle(0));
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.text("Drag the cards with the mouse.", 20, 16);
    }

    static final class Card extends Node2D {
        private static final Color FACE = Color.rgb(244, 240, 230);
        private static final Color INK = Color.rgb(190, 40, 56);

        final Clickable handle = addComponent(Clickable.box(90, 126));

        Card(String rank) {
            setName(rank);
            handle.setDraggable(true);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.roundedRect(-45, -63, 90, 126, 8, FACE);
            if (handle.isHovered()) renderer.roundedRectOutline(-45, -63, 90, 126, 8, 4, Color.ORANGE);
            else renderer.roundedRectOutline(-45, -63, 90, 126, 8, 1, Color.GRAY);
            renderer.text(name(), -37, -56, INK);
            renderer.quad(0, -22, 16, 0, 0, 22, -16, 0, INK);
        }
    }

    public static Game game() {
        return Game.of(Cards::new).caption("Cards").clearColor(TABLE);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
