package rgame.examples.shaders;

import java.util.List;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Material;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.effect.PostEffect;

/** A lake at night: a shader for the sky, one on each sprite, a render target for the water, and one over it all. */
public final class Shaders extends Node2D {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;
    static final int SHORE = 360;

    private List<Material> timed = List.of();
    private double time;
    PostEffect television;

    @Override
    protected void onAdd() {
        Material sky = material("aurora.glsl");
        Material water = material("water.glsl");
        Material outline = material("outline.glsl").set("glow", Color.hex("#ffd66b"));
        Material dissolve = material("dissolve.glsl").set("embers", Color.hex("#ff7a2f"));
        Material hologram = material("hologram.glsl");
        timed = List.of(sky, water, outline, dissolve, hologram);

        Lake lake = addNode(new Lake(water));
        lake.addNode(new Landscape(sky));
        lake.addNode(new Exhibit("outline", outline)).setPosition(WIDTH / 2 - 230, SHORE);
        lake.addNode(new Exhibit("dissolve", dissolve)).setPosition(WIDTH / 2, SHORE);
        lake.addNode(new Exhibit("hologram", hologram)).setPosition(WIDTH / 2 + 230, SHORE);

        television = addNode(PostEffect.overWindow(material("television.glsl")));
        television.setVisible(false);
    }

    private Material material(String file) {
        return new Material(system(Assets.class).load(AssetType.SHADER, file));
    }

    @Override
    protected void onControl(Actions actions) {
        if (actions.pressed(StandardActions.FIRE)) {
            television.setVisible(!television.isVisible());
        }
    }

    @Override
    protected void onUpdate(double dt) {
        time += dt;
        for (int i = 0; i < timed.size(); i++) {
            timed.get(i).set("time", time);
        }
    }

    public static Game game() {
        return Game.of(Shaders::new).caption("Shaders").size(WIDTH, HEIGHT);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
