package rgame.examples.tweens;

import static rgame.scene.time.TweenStep.delay;
import static rgame.scene.time.TweenStep.fadeTo;
import static rgame.scene.time.TweenStep.free;
import static rgame.scene.time.TweenStep.parallel;
import static rgame.scene.time.TweenStep.scaleTo;
import static rgame.scene.time.TweenStep.sequence;
import static rgame.scene.time.TweenStep.slideBy;
import static rgame.scene.time.TweenStep.turnBy;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.i18n.Text;
import rgame.scene.text.TextLabel;
import rgame.scene.time.Ease;
import rgame.scene.time.Tween;
import rgame.scene.time.TweenStep;

/** The easings side by side. Space deals a card, which pops in, waits, and spins away. */
public final class Tweens extends Node2D {
    private static final TweenStep DEAL = sequence(
            scaleTo(1, 0.4).eased(Ease.OUT_BACK),
            delay(0.4),
            parallel(slideBy(300, 0, 0.5), turnBy(Math.TAU, 0.5), fadeTo(0, 0.5))
                    .eased(Ease.IN),
            free());

    Tweens() {
        addLane("LINEAR", Ease.LINEAR);
        addLane("IN_OUT", Ease.IN_OUT);
        addLane("OUT_CUBIC", Ease.OUT_CUBIC);
        addLane("IN_EXPO", Ease.IN_EXPO);
        addLane("OUT_BACK", Ease.OUT_BACK);
        addLane("OUT_ELASTIC", Ease.OUT_ELASTIC);
        addLane("OUT_BOUNCE", Ease.OUT_BOUNCE);
    }

    private void addLane(String name, Ease ease) {
        Node2D lane = addNode(new Node2D(20, 24 + 38 * childCount()));
        lane.addNode(new TextLabel(Text.literal(name)));
        Node2D runner = lane.addNode(new Tile(260, 9, 22, 22));
        runner.addComponent(Tween.looping(sequence(slideBy(240, 0, 1.2), delay(0.4), slideBy(-240, 0, 1.2), delay(0.4))
                .eased(ease)));
    }

    @Override
    protected void onControl(Actions actions) {
        if (!actions.pressed(StandardActions.FIRE)) return;
        Node2D card = addNode(new Tile(320, 370, 80, 110));
        card.setName("card");
        card.setScale(0);
        Tween.play(card, DEAL);
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.text("Space deals a card", 20, 445);
    }

    private static final class Tile extends Node2D {
        Tile(double x, double y, double width, double height) {
            super(x, y);
            setSize(width, height);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.roundedRect(-width() / 2, -height() / 2, width(), height(), 6, Color.ORANGE);
        }
    }

    public static Game game() {
        return Game.of(Tweens::new).caption("Tweens");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
