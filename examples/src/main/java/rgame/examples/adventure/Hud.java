package rgame.examples.adventure;

import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;
import rgame.api.input.StandardActions;
import rgame.examples.shell.Shell;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.PlayerLayer;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.Viewports;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.text.ParagraphStyle;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.ActionPrompt;
import rgame.scene.ui.Anchored;

/** One player's hearts, the embers found, what to do next, and an arrow that points there. */
final class Hud extends PlayerLayer {
    private static final Color PLATE = Color.rgba(22, 18, 36, 190);
    private static final Color MISSING = Color.rgba(70, 66, 100, 200);
    private static final Color ARROW = Color.rgba(255, 208, 120, 220);
    private static final double ARROW_DISTANCE = 64;

    private final Hero hero;
    private final Level level;
    private final Text search = Text.key("goal.embers");
    private final Text bring = Text.key("goal.beacon");
    private final Text descend = Text.key("goal.gate");
    private final TextLabel goal = addNode(new TextLabel(search));
    private final ActionPrompt swing = addNode(new ActionPrompt(StandardActions.FIRE, "swing"));
    private final TextLabel invitation = addNode(new TextLabel(Text.key("join")));

    Hud(Player player, Hero hero, Level level) {
        super(player);
        this.hero = hero;
        this.level = level;
        goal.addComponent(Anchored.to(Anchor.TOP_RIGHT, 22));
        invitation.addComponent(Anchored.to(Anchor.BOTTOM_RIGHT, 20));
        swing.addComponent(Anchored.to(Anchor.BOTTOM_LEFT, 20));
    }

    @Override
    protected void onAdd() {
        ParagraphStyle lettering = Shell.above(this).lettering(18);
        goal.setStyle(lettering);
        invitation.setStyle(lettering);
    }

    @Override
    protected void onUpdate(double dt) {
        Text wanted = level.isGateOpen() ? descend : level.embersFound() == level.embersInAll() ? bring : search;
        if (goal.text() != wanted) goal.setText(wanted);
        swing.setVisible(!hero.hasSwung());
        invitation.setVisible(system(Players.class).active().size() == 1);
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        Assets assets = system(Assets.class);
        Image heart = assets.image("sprites/heart.png");
        Image ember = assets.image("sprites/ember-icon.png");
        renderer.roundedRect(12, 12, 36 + 30 * (Hero.HEARTS + level.embersInAll()), 44, 12, PLATE);
        for (int i = 0; i < Hero.HEARTS; i++) {
            renderer.imageAt(heart, 23.0 + 30 * i, 22, 3, 3, i < hero.hearts() ? Color.WHITE : MISSING);
        }
        for (int i = 0; i < level.embersInAll(); i++) {
            renderer.imageAt(
                    ember, 36.0 + 30 * (Hero.HEARTS + i), 14, 3, 3, i < level.embersFound() ? Color.WHITE : MISSING);
        }
        drawArrow(renderer, view);
    }

    private void drawArrow(Renderer renderer, View view) {
        Node2D target = level.goalOf(hero);
        View world = system(Viewports.class).viewFor(player());
        if (world == null || world.isVisible(target.x(), target.y(), 1, 1)) return;
        renderer.translate(view.width() / 2.0, view.height() / 2.0);
        renderer.rotate(Math.atan2(target.y() - hero.y(), target.x() - hero.x()));
        renderer.translate(ARROW_DISTANCE + view.height() / 6.0, 0);
        renderer.triangle(14, 0, -4, -9, 0, 0, ARROW);
        renderer.triangle(14, 0, -4, 9, 0, 0, ARROW);
    }
}
