package rgame.examples.splitscreen;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.Player;
import rgame.scene.PlayerLayer;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.i18n.Text;

/** One player's name and coins. It draws in that player's part of the screen, whose corner is (0, 0). */
final class Hud extends PlayerLayer {
    private static final Color PLATE = Color.rgba(20, 22, 32, 200);
    private static final Color RED = Color.hex("#f4826a");
    private static final Color BLUE = Color.hex("#7cb0f4");
    private static final String INVITATION = "Arrows or WASD walk. Player 2: press A on a gamepad to join.";

    private final Text name = Text.format("Player %{number}");
    private final Text coins = Text.format("%{count}").set("count", 0);

    Hud(Player player, Hero hero) {
        super(player);
        name.set("number", player.index() + 1);
        hero.coinsChanged().connect(this, (hud, count) -> hud.coins.set("count", count));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.roundedRect(10, 10, 164, 34, 8, PLATE);
        renderer.text(name, 22, 18, player().index() == 0 ? RED : BLUE);
        renderer.circle(118, 27, 8, Color.ORANGE);
        renderer.circle(117.5, 26.5, 6.5, Color.YELLOW);
        renderer.text(coins, 134, 18);
        if (view.y() > 0) {
            renderer.rect(0, 0, view.width(), 3, Color.BLACK);
        }
        if (system(Players.class).active().size() == 1) {
            double width = renderer.textWidth(INVITATION);
            double left = Math.floor((view.width() - width) / 2);
            renderer.roundedRect(left - 12, view.height() - 44, width + 24, 34, 8, PLATE);
            renderer.text(INVITATION, left, view.height() - 36);
        }
    }
}
