package rgame.bench.collision;

import static rgame.bench.collision.ShapeScene.PIXELS_PER_METRE;

import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.ContactCollisionData;
import org.dyn4j.world.PhysicsWorld;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.ContactListenerAdapter;

/** The scene as dyn4j sensors, with sleep and continuous detection turned off. */
final class Dyn4jContacts extends ContactSide {
    private final World<Body> world = new World<>();

    Dyn4jContacts(ShapeScene scene) {
        world.setGravity(PhysicsWorld.ZERO_GRAVITY);
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        world.getSettings().setAtRestDetectionEnabled(false);
        world.getSettings().setWarmStartingEnabled(false);
        world.getSettings().setVelocityConstraintSolverIterations(1);
        world.getSettings().setPositionConstraintSolverIterations(1);
        for (ShapeScene.Start start : scene.shapes()) {
            double width = start.width() / PIXELS_PER_METRE;
            var body = new Body();
            body.addFixture(
                            start.round()
                                    ? Geometry.createCircle(width / 2)
                                    : Geometry.createRectangle(width, start.height() / PIXELS_PER_METRE))
                    .setSensor(true);
            body.setMass(MassType.FIXED_ANGULAR_VELOCITY);
            body.translate(start.x() / PIXELS_PER_METRE, start.y() / PIXELS_PER_METRE);
            body.setLinearVelocity(start.vx() / PIXELS_PER_METRE, start.vy() / PIXELS_PER_METRE);
            body.setUserData(world.getBodyCount());
            world.addBody(body);
        }
        // Its events are for points of contact, so a pair may end one point and begin another while it still overlaps.
        world.addContactListener(new ContactListenerAdapter<>() {
            @Override
            public void begin(ContactCollisionData<Body> pair, Contact point) {
                heard(pair);
            }

            @Override
            public void end(ContactCollisionData<Body> pair, Contact point) {
                heard(pair);
            }
        });
    }

    private void heard(ContactCollisionData<Body> pair) {
        report((int) pair.getBody1().getUserData(), (int) pair.getBody2().getUserData(), pair.isManifoldCollision());
    }

    @Override
    void step() {
        world.step(1, ShapeScene.DT);
    }

    @Override
    void turn() {
        for (Body body : world.getBodies()) body.getLinearVelocity().negate();
    }
}
