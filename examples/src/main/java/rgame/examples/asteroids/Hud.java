package rgame.examples.asteroids;

import java.util.ArrayList;
import java.util.List;
import rgame.api.asset.Assets;
import rgame.api.graphics.Band;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Image;
import rgame.api.input.StandardActions;
import rgame.examples.shell.Shell;
import rgame.scene.Node2D;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.Sprite;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.ActionPrompt;
import rgame.scene.ui.Anchored;
import rgame.scene.ui.BoxContainer;

/** The score, the ships that are left, and a banner between waves. */
final class Hud extends Node2D {
    private final Battle battle;
    private final Text score = Text.format("%{points}").set("points", 0);
    private final Text wave = Text.key("wave", "number", "all").set("number", 1).set("all", Battle.WAVES);
    private final BoxContainer banner = addNode(BoxContainer.column(10));
    private final List<Node2D> ships = new ArrayList<>();

    Hud(Battle battle) {
        this.battle = battle;
        setBand(Band.HUD);
        banner.addComponent(Anchored.to(Anchor.TOP, 150));
        banner.setVisible(false);
    }

    @Override
    protected void onAdd() {
        Shell shell = Shell.above(this);
        TextLabel points = addNode(new TextLabel(score));
        points.setStyle(shell.lettering(36));
        points.setPosition(28, 20);
        banner.addNode(new TextLabel(wave)).setStyle(shell.lettering(56).withColor(shell.accent()));
        banner.addNode(new ActionPrompt(StandardActions.FIRE, "fire"));
        Image icon = system(Assets.class).image("sprites/ship.png").withFilter(Filter.LINEAR);
        for (int i = 0; i < Flight.START.ships() + Battle.WAVES; i++) {
            Node2D ship = addNode(new Node2D(Shell.WIDTH - 40.0 - 36 * i, 42));
            ship.addComponent(new Sprite(icon)).setScale(0.6);
            ships.add(ship);
        }
        onUpdate(0);
    }

    @Override
    protected void onUpdate(double dt) {
        score.set("points", battle.score());
        wave.set("number", battle.wave());
        banner.setVisible(battle.isBetweenWaves() && battle.wave() <= Battle.WAVES && battle.ships() > 0);
        for (int i = 0; i < ships.size(); i++) {
            ships.get(i).setVisible(i < battle.ships());
        }
    }
}
