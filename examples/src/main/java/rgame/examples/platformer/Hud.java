package rgame.examples.platformer;

import rgame.api.graphics.Band;
import rgame.api.input.StandardActions;
import rgame.examples.shell.Shell;
import rgame.scene.Node2D;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.Sprite;
import rgame.scene.text.ParagraphStyle;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.ActionPrompt;
import rgame.scene.ui.Anchored;
import rgame.scene.ui.Panel;

/** The acorns, the time and, at the start, how to jump. */
final class Hud extends Node2D {
    private static final double HINT_SECONDS = 6;

    private final Hills hills;
    private final Text acorns = Text.format("%{found} / %{all}").set("found", 0);
    private final Text time = Text.format("%{seconds} s").set("seconds", 0);
    private final Panel hint = addNode(new Panel());

    Hud(Hills hills, int acornsInAll) {
        this.hills = hills;
        acorns.set("all", acornsInAll);
        setBand(Band.HUD);
        hint.addNode(new ActionPrompt(StandardActions.JUMP, "hint"));
        hint.addComponent(Anchored.to(Anchor.TOP, 20));
    }

    @Override
    protected void onAdd() {
        ParagraphStyle lettering = Shell.above(this).lettering(30);
        Node2D icon = addNode(new Node2D(42, 40));
        icon.setScale(4);
        icon.addComponent(new Sprite("sprites/acorn-icon.png"));
        TextLabel count = addNode(new TextLabel(acorns));
        count.setStyle(lettering);
        count.setPosition(74, 24);
        TextLabel clock = addNode(new TextLabel(time));
        clock.setStyle(lettering);
        clock.addComponent(Anchored.to(Anchor.TOP_RIGHT, 24));
    }

    @Override
    protected void onUpdate(double dt) {
        acorns.set("found", hills.acorns());
        time.set("seconds", (long) hills.seconds());
        hint.setOpacity(Math.clamp(HINT_SECONDS - hills.seconds(), 0, 1));
    }
}
