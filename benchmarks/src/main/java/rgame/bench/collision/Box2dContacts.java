package rgame.bench.collision;

import static rgame.bench.collision.ShapeScene.PIXELS_PER_METRE;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.util.ArrayList;
import java.util.List;

/** The scene as Box2D sensors, with all that they do not need turned off: sleep, continuous physics and the solver. */
final class Box2dContacts extends ContactSide implements ContactListener {
    /** Box2D grows each polygon by this many metres. */
    private static final float SKIN = 0.01f;

    private final World world;
    private final List<Body> bodies = new ArrayList<>();

    Box2dContacts(ShapeScene scene) {
        GdxNativesLoader.load();
        Box2D.init();
        world = new World(new Vector2(), false);
        world.setContinuousPhysics(false);
        world.setAutoClearForces(false);
        world.setWarmStarting(false);
        world.setContactListener(this);
        for (ShapeScene.Start start : scene.shapes()) {
            var definition = new BodyDef();
            definition.type = BodyDef.BodyType.DynamicBody;
            definition.fixedRotation = true;
            definition.position.set(metres(start.x()), metres(start.y()));
            definition.linearVelocity.set(metres(start.vx()), metres(start.vy()));
            var fixture = new FixtureDef();
            fixture.isSensor = true;
            fixture.shape = shapeOf(start);
            Body body = world.createBody(definition);
            body.createFixture(fixture).setUserData(bodies.size());
            fixture.shape.dispose();
            bodies.add(body);
        }
    }

    private static Shape shapeOf(ShapeScene.Start start) {
        if (start.round()) {
            var circle = new CircleShape();
            circle.setRadius(metres(start.width() / 2));
            return circle;
        }
        var box = new PolygonShape();
        box.setAsBox(metres(start.width() / 2) - SKIN, metres(start.height() / 2) - SKIN);
        return box;
    }

    private static float metres(double pixels) {
        return (float) (pixels / PIXELS_PER_METRE);
    }

    @Override
    void step() {
        world.step((float) ShapeScene.DT, 0, 0);
    }

    @Override
    void turn() {
        for (Body body : bodies) body.setLinearVelocity(body.getLinearVelocity().scl(-1));
    }

    @Override
    public void beginContact(Contact contact) {
        report(
                (int) contact.getFixtureA().getUserData(),
                (int) contact.getFixtureB().getUserData(),
                true);
    }

    @Override
    public void endContact(Contact contact) {
        report(
                (int) contact.getFixtureA().getUserData(),
                (int) contact.getFixtureB().getUserData(),
                false);
    }

    @Override
    public void preSolve(Contact contact, Manifold manifold) {}

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {}

    @Override
    public void close() {
        world.dispose();
    }
}
