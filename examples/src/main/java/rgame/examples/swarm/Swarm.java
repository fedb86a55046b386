package rgame.examples.swarm;

import rgame.api.graphics.Color;
import rgame.api.input.Actions;
import rgame.api.math.Trig;
import rgame.launcher.Game;
import rgame.launcher.GameFlag;
import rgame.launcher.GameFlags;
import rgame.scene.RandomSource;
import rgame.scene.effect.ColorRamp;
import rgame.scene.sprite.SpriteField;

/** One {@link SpriteField} steers a swarm round the pointer. Try {@code --count 1000000}. */
public final class Swarm extends SpriteField {
    private static final GameFlag<Integer> COUNT = GameFlag.integer("count", 1, 10_000_000, "How many sprites");
    private static final ColorRamp COLORS = ColorRamp.through(Color.YELLOW, Color.MAGENTA, Color.CYAN);
    private static final double PULL = 150;

    private double targetX = 320;
    private double targetY = 240;

    Swarm() {
        super("mote.png");
    }

    @Override
    protected void onAdd() {
        RandomSource random = system(RandomSource.class);
        for (int left = system(GameFlags.class).get(COUNT).orElse(20_000); left > 0; left--) {
            double radius = random.nextDouble(20, 200);
            double cos = Trig.cos(left);
            double sin = Trig.sin(left);
            int mote = add(targetX + radius * cos, targetY + radius * sin);
            double orbit = Math.sqrt(PULL * radius);
            setVelocity(mote, -sin * orbit, cos * orbit);
            setTint(mote, COLORS.at(radius / 200));
        }
    }

    @Override
    protected void onControl(Actions actions) {
        if (!actions.pointer().moved()) return;
        targetX = actions.pointer().x();
        targetY = actions.pointer().y();
    }

    @Override
    protected void onUpdate(double dt) {
        for (int i = 0; i < count(); i++) {
            double dx = targetX - x(i);
            double dy = targetY - y(i);
            double gain = PULL * dt / Math.sqrt(dx * dx + dy * dy + 1);
            setVelocity(i, vx(i) + dx * gain, vy(i) + dy * gain);
        }
    }

    public static Game game() {
        return Game.of(Swarm::new).caption("Swarm").flag(COUNT);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
