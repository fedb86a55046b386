package rgame.examples.lights;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.light.ConeLight;
import rgame.scene.light.PointLight;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.PlayerController;

/** Walks as its player says, with a lamp that swings round to where it is going. */
final class Explorer extends Node2D {
    private static final Color LAMPLIGHT = Color.rgb(255, 244, 214);
    private static final Color SHADOW = Color.rgba(0, 0, 0, 110);
    private static final Color HAT = Color.hex("#e8d6a8");
    private static final Color BAND = Color.hex("#8a6a3e");

    final ConeLight lamp = addNode(new ConeLight(420, Math.toRadians(64), LAMPLIGHT));
    private final CharacterBody body;
    private final Color coat;

    Explorer(Player player) {
        coat = Color.hex(player.index() == 0 ? "#d9553f" : "#3f86d9");
        setInputOwner(player);
        addComponent(new BoxCollider(20, 20));
        body = addComponent(new CharacterBody(140));
        addComponent(new PlayerController());
        lamp.setIntensity(1.7);
        addNode(new PointLight(70, LAMPLIGHT)).setIntensity(0.8);
    }

    @Override
    protected void onUpdate(double dt) {
        if (body.headingX() != 0 || body.headingY() != 0) {
            double wanted = StrictMath.atan2(body.headingY(), body.headingX());
            lamp.rotateBy(Math.IEEEremainder(wanted - lamp.angle(), Math.TAU) * Math.min(1, 8 * dt));
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.circle(0, 2, 14, SHADOW);
        renderer.rotate(lamp.angle());
        renderer.roundedRect(6, -3, 11, 6, 2, LAMPLIGHT);
        renderer.ellipse(0, 0, 8, 13, coat);
        renderer.circle(0, 0, 8, HAT);
        renderer.ring(0, 0, 5.5, 1.5, BAND);
    }
}
