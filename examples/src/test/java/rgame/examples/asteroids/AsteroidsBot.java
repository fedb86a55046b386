package rgame.examples.asteroids;

import java.io.IOException;
import java.util.Comparator;
import rgame.api.input.KeyCode;
import rgame.examples.shell.Puppeteer;
import rgame.scene.Node2D;
import rgame.scene.motion.Velocity;

/** Leads the nearest rock and fires, and flies at those out of range. Its main rewrites the replay after a change. */
final class AsteroidsBot {
    private AsteroidsBot() {}

    public static void main(String[] args) throws IOException {
        try (var hands = new Puppeteer(Asteroids.game())) {
            hands.start();
            hands.playToTheEnd(
                    "asteroids", 2, () -> hands.game.findAll(Ship.class).forEach(ship -> fly(hands, ship)));
            System.out.println("Ships left: " + hands.game.find(Battle.class).ships());
        }
    }

    private static void fly(Puppeteer hands, Ship ship) {
        Rock rock = hands.game.findAll(Rock.class).stream()
                .min(Comparator.comparingDouble(each -> urgency(ship, each)))
                .orElse(null);
        double turn = 0;
        if (rock != null) {
            Velocity drift = rock.requireComponent(Velocity.class);
            double flight = distance(ship, rock) / Shot.SPEED;
            double aim =
                    Math.atan2(rock.x() + drift.vx() * flight - ship.x(), ship.y() - rock.y() - drift.vy() * flight);
            turn = Math.IEEEremainder(aim - ship.angle(), Math.TAU);
        }
        hands.hold(Puppeteer.KEYBOARD, KeyCode.LEFT, turn < -0.09);
        hands.hold(Puppeteer.KEYBOARD, KeyCode.RIGHT, turn > 0.09);
        hands.hold(Puppeteer.KEYBOARD, KeyCode.SPACE, rock != null);
        hands.hold(
                Puppeteer.KEYBOARD,
                KeyCode.UP,
                rock != null
                        && Math.abs(turn) < 0.4
                        && distance(ship, rock) > 260
                        && ship.requireComponent(Velocity.class).speed() < 60);
    }

    /** Lower for a rock that will soon be near, and that takes little turning to face. */
    private static double urgency(Ship ship, Rock rock) {
        Velocity drift = rock.requireComponent(Velocity.class);
        double dx = rock.x() + drift.vx() * 0.6 - ship.x();
        double dy = rock.y() + drift.vy() * 0.6 - ship.y();
        return Math.hypot(dx, dy) + 40 * Math.abs(Math.IEEEremainder(Math.atan2(dx, -dy) - ship.angle(), Math.TAU));
    }

    private static double distance(Node2D one, Node2D other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }
}
