package rgame.scene.light;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.WorldView;
import rgame.scene.check.Amounts;

/**
 * The system that darkens a scene's world and lights it with the {@link Light} nodes in it. Add it to the scene's node.
 * Solid cells and {@link Occluder} nodes cast shadows. It only draws: no game state depends on it.
 *
 * {@snippet :
 * addComponent(new Lighting());
 * actors.addNode(new AmbientLight(Color.rgb(30, 36, 60)));
 * hero.addNode(new PointLight(160, Color.ORANGE));
 * }
 */
public final class Lighting extends Component {
    /** Light falls on the world-band drawing of the scene's children below this z. Those above it glow by themselves. */
    public static final int Z = 1000;

    final List<Membership<Light>> lights = new ArrayList<>();
    final List<Membership<Occluder>> occluders = new ArrayList<>();
    private double wallDepth = 12;
    private @Nullable WorldView overWorld;

    /** Lighting with no lights yet, so that the world is black. */
    public Lighting() {}

    /** How far light reaches into what stops it, in pixels. */
    public double wallDepth() {
        return wallDepth;
    }

    /** Lets light fade this far into walls, so that their faces show. Keep it under the thinnest wall. 12 by default. */
    public void setWallDepth(double pixels) {
        wallDepth = Amounts.notNegative(this, "wall depth", pixels);
    }

    @Override
    protected void onAttach() {
        if (overWorld == null) {
            overWorld = new WorldView();
            overWorld.setName("Lighting");
            overWorld.setZ(Z);
            overWorld.addNode(new LightPainter(this));
        }
        node().addNode(overWorld);
    }

    static Lighting of(Node2D user) {
        Lighting lighting = user.findSystem(Lighting.class);
        if (lighting == null) {
            throw new IllegalStateException(
                    user.path() + " needs lighting. First call addComponent(new Lighting()) on the root, or on the"
                            + " scene that a SceneStack holds it in.");
        }
        return lighting;
    }
}
