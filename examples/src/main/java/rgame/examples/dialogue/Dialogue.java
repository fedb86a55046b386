package rgame.examples.dialogue;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.ui.Anchored;
import rgame.scene.ui.DialogueBox;
import rgame.scene.ui.DialogueLine;

/** A talk that types itself out, branches on the game's state and loops. Shift shows the log; E talks again. */
public final class Dialogue extends Node2D {
    private static final int PRICE = 10;
    private static final Color WALL = Color.rgb(58, 74, 92);

    private final Text purse = Text.format("%{gold} gold, %{lamps} in the bag");
    private int gold = 15;
    int lamps;

    @Override
    protected void onAdd() {
        talk();
    }

    @Override
    protected void onControl(Actions actions) {
        if (actions.pressed(StandardActions.INTERACT) && childCount() == 0) talk();
    }

    private void talk() {
        DialogueLine hello = DialogueLine.of(
                        "Lamp seller",
                        "Going down the old mine? It is darker than a boot in there, and the last one who went without"
                                + " a lamp is, as far as anybody knows, still looking for the way out.")
                .then(this::offer);
        DialogueBox box = addNode(new DialogueBox(600, hello));
        box.setLogAction(StandardActions.GRAB);
        box.addComponent(Anchored.to(Anchor.BOTTOM, 20));
    }

    private DialogueLine offer() {
        return DialogueLine.of("Lamp seller", "What will it be?")
                .response("A lamp, for 10 gold", () -> gold >= PRICE, this::sell)
                .response(
                        "Who went down there?",
                        () -> DialogueLine.of("Lamp seller", "My best customer.")
                                .then(this::offer))
                .response("Nothing today", () -> null);
    }

    private DialogueLine sell() {
        gold -= PRICE;
        lamps++;
        return DialogueLine.of("Lamp seller", "Keep the bright end forward.").then(this::offer);
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.rect(0, 0, view.width(), view.height(), WALL);
        renderer.text(purse.set("gold", gold).set("lamps", lamps), 20, 16);
    }

    public static Game game() {
        return Game.of(Dialogue::new).caption("Dialogue");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
