package rgame.examples.colorwheel;

import java.util.List;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.sprite.Anchor;
import rgame.scene.ui.ActionPrompt;
import rgame.scene.ui.Anchored;
import rgame.scene.ui.ButtonStyle;
import rgame.scene.ui.IconButton;
import rgame.scene.ui.RadialMenu;
import rgame.scene.ui.Theme;

/** A radial menu that is open while a button is held: aim with the arrows, a stick or the mouse, and let go. */
public final class ColorWheel extends Node2D {
    record Paint(String name, Color color) {}

    private static final List<Paint> PAINTS = List.of(
            new Paint("Rose", Color.hex("#F2668B")),
            new Paint("Amber", Color.hex("#F5A742")),
            new Paint("Lemon", Color.hex("#F2E266")),
            new Paint("Leaf", Color.hex("#7ED36B")),
            new Paint("Teal", Color.hex("#45C9B8")),
            new Paint("Sky", Color.hex("#5CB2F5")),
            new Paint("Iris", Color.hex("#8F86F2")),
            new Paint("Plum", Color.hex("#CD78DE")));

    Paint chosen = PAINTS.getFirst();

    @Override
    protected void onAdd() {
        RadialMenu wheel = addNode(new RadialMenu(116, 76));
        wheel.setTheme(Theme.DEFAULT
                .withText(Theme.DEFAULT.smallText())
                .withButtons(ButtonStyle.disc(Theme.DEFAULT.accent())));
        wheel.setTrigger(StandardActions.GRAB);
        wheel.addComponent(Anchored.to(Anchor.CENTER));
        for (Paint paint : PAINTS) {
            Image swatch = system(Assets.class).createImage(paint.name(), new Pixels(24, 24).fill(paint.color()));
            wheel.addNode(new IconButton(swatch, paint.name())).activated().connect(() -> chosen = paint);
        }
        addNode(new ActionPrompt(StandardActions.GRAB, "Hold to pick a colour"))
                .addComponent(Anchored.to(Anchor.BOTTOM, 20));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.circle(view.width() / 2.0, view.height() / 2.0, 60, chosen.color());
    }

    public static Game game() {
        return Game.of(ColorWheel::new).caption("Color wheel");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
