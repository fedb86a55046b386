package rgame.examples.mine;

import java.util.List;
import rgame.api.graphics.Band;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.MouseButton;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.i18n.Text;
import rgame.scene.input.InputMap;
import rgame.tiled.Tile;
import rgame.tiled.TileLayer;
import rgame.tiled.world.TileWorld;

/** Click to dig rock away or put it back. The picture, the walls and the mole's routes all follow the map. */
public final class Mine extends Node2D {
    private static final ButtonAction DIG = ButtonAction.named("dig");

    private final TileWorld world = addComponent(new TileWorld("mine.tmx"));
    private final Text status =
            Text.format("Click rock to dig a way to the gems. Gold: %{gold}").set("gold", 0);

    @Override
    protected void onAdd() {
        // Each object of class Gem becomes a node. Its class and its worth come from its tile.
        world.spawn("Gem", object -> new Gem(object.properties().getInt("worth", 1)));
        Node2D actors = world.mount();

        List<Gem> gems = actors.children().stream()
                .filter(Gem.class::isInstance)
                .map(Gem.class::cast)
                .toList();
        Mole mole = actors.addNode(new Mole(world.map().object("start").foot(), gems));
        mole.goldChanged().connect(this, (mine, gold) -> mine.status.set("gold", gold));

        system(Players.class).primary().camera().setZoom(3);
        world.confine(system(Players.class).primary().camera());
    }

    @Override
    protected void onControl(Actions actions) {
        Player player = system(Players.class).primary();
        int column = world.columnAt(player.pointerWorldX());
        int row = world.rowAt(player.pointerWorldY());
        if (actions.pressed(DIG) && world.map().inBounds(column, row)) {
            TileLayer layer = world.map().tileLayer("rock");
            Tile rock = world.map().tile("Rock");
            world.setTile(layer, column, row, world.isSolid(column, row) ? null : rock);
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.band(Band.HUD);
        renderer.text(status, 16, 14);
    }

    public static Game game() {
        return Game.of(Mine::new)
                .caption("Mine")
                .size(960, 576)
                .inputMap(InputMap.STANDARD.button(DIG, MouseButton.LEFT));
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
