package rgame.examples.menus;

import java.util.List;
import rgame.api.graphics.Color;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.input.SharedKeyboard;
import rgame.scene.ui.Theme;

/** Two players work their own menus at once: WASD and Space, the arrows and Return, pads, or the mouse. */
public final class Menus extends Node2D {
    private static final List<Color> COLORS = List.of(Color.rgb(240, 200, 96), Color.rgb(110, 200, 250));

    @Override
    protected void onAdd() {
        Players players = system(Players.class);
        players.shareKeyboard(SharedKeyboard.LEFT, SharedKeyboard.RIGHT);
        for (Player player : players.all()) {
            addNode(new Loadout(player, Theme.DEFAULT.withAccent(COLORS.get(player.index()))));
        }
        addNode(new JoinHint());
    }

    public static Game game() {
        return Game.of(Menus::new).caption("Menus").size(720, 720).players(2);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
