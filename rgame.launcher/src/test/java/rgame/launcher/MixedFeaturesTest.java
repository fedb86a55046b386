package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.scene.Node2D;
import rgame.scene.PlayerLayer;
import rgame.scene.Players;
import rgame.scene.effect.Blink;
import rgame.scene.i18n.Text;
import rgame.scene.motion.Velocity;
import rgame.scene.text.TextLabel;
import rgame.scene.time.Tween;
import rgame.scene.time.TweenStep;
import rgame.scene.ui.Menu;
import rgame.scene.ui.MenuLayout;
import rgame.scene.ui.Panel;

/** Features that share a node or a moment do not undo each other. */
class MixedFeaturesTest {
    private final GameDriver game = GameDriver.start(Game.of(Node2D::new).players(2));
    private final Node2D node = game.root().addNode(new Node2D());
    private int activations;

    @AfterEach
    void stop() {
        game.close();
    }

    private void showMenu(int seat) {
        node.addNode(new PlayerLayer(game.system(Players.class).get(seat)))
                .addNode(new Menu(MenuLayout.column(200, 40)))
                .addButton("Erase")
                .activated()
                .connect(() -> activations++);
        game.step(2);
    }

    @Test
    void slidesAddToEachOtherAndToAMover() {
        node.addComponent(new Velocity(60, 0));
        Tween.play(node, TweenStep.slideBy(10, 0, 0.5));
        Tween.play(node, TweenStep.slideBy(-30, 0, 0.75));
        game.step(60);
        assertEquals(40, node.x(), 1e-9);
    }

    @Test
    void aFadeThatEndsDuringABlinkKeepsItsEnd() {
        node.setOpacity(0);
        node.addComponent(new Blink()).start(1);
        Tween.play(node, TweenStep.fadeTo(1, 0.15));
        game.step(90);
        assertEquals(1, node.opacity());
    }

    @Test
    void pullingAPadOutCancelsAPress() {
        GameDriver.Pad pad = game.plugPad(0).tap(PadButton.A);
        game.step(2);
        showMenu(1);
        pad.press(PadButton.A);
        game.step(2);
        pad.unplug();
        game.step(2);
        assertEquals(0, activations);
    }

    @Test
    void leavingTheWindowCancelsAPress() {
        showMenu(0);
        game.press(KeyCode.RETURN).step(2).focus(false).step(2);
        assertEquals(0, activations);
        game.focus(true).release(KeyCode.RETURN).step().tap(KeyCode.RETURN).step(2);
        assertEquals(1, activations);
    }

    @Test
    void aPausedPanelStillFitsItsText() {
        Text words = Text.format("%{words}").set("words", "Play");
        Panel panel = node.addNode(new Panel());
        TextLabel label = panel.addNode(new TextLabel(words));
        game.step(2);
        double border = panel.width() - label.textWidth();
        node.setPaused(true);
        words.set("words", "Spiel fortsetzen");
        game.step();
        assertEquals(label.textWidth() + border, panel.width(), 1e-9);
    }
}
