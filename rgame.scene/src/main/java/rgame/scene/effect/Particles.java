package rgame.scene.effect;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.SpriteArrays;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;
import rgame.api.math.Trig;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;
import rgame.scene.StateHash;
import rgame.scene.View;
import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;

/**
 * Sparks, smoke and rain: short-lived specks that fly from the node, in bursts or at a rate. By default they are white
 * squares of 2 pixels that go every way at 50 pixels a second and fade over a second. Each setting returns the emitter,
 * and may be changed at any time.
 *
 * {@snippet :
 * Particles sparks = addComponent(new Particles(200)
 *         .lifetime(0.3, 0.6).speed(40, 160).gravity(0, 300)
 *         .colors(new ColorRamp(Color.YELLOW, Color.RED.withAlpha(0))).blend(Blend.ADD));
 * sparks.burst(30);
 * }
 */
public final class Particles extends Component {
    /** World particles are floats measured from an origin, which moves once the emitter is this far from it. */
    private static final double REACH = 2048;

    private final Emitter0 emptied = new Emitter0(this);
    final int limit;
    final ParticleCloud cloud;
    final Range lifetime = new Range(1, 1);
    final Range speed = new Range(50, 50);
    final Range spin = new Range(0, 0);
    final Range size = new Range(Double.NaN, Double.NaN);
    private @Nullable RandomSource random;

    @Nullable
    String imagePath;

    List<Color> colorStops = List.of();
    Blend blend = Blend.ALPHA;
    double direction = -Math.PI / 2;
    double spread = Math.PI;
    double areaWidth;
    double areaHeight;
    double gravityX;
    double gravityY;
    double drag;
    double rate;
    private double owed;
    private int waitingBurst;
    int openingBurst;
    boolean turning;
    boolean aligned;
    boolean inWorld;
    private double originX;
    private double originY;

    /** An emitter with room for this many live particles. Any more are dropped. */
    public Particles(int limit) {
        Amounts.within(this, "limit", limit, 1, SpriteArrays.MAX_COUNT);
        this.limit = limit;
        cloud = new ParticleCloud(limit);
        colors(ColorRamp.fading(Color.WHITE));
        rescale();
    }

    /** Emitted when the last live particle dies: the time to free a node that was only an explosion. */
    public Signal0 emptied() {
        return emptied.signal();
    }

    /** Sets the range of seconds that a particle lives. */
    public Particles lifetime(double least, double most) {
        return setRange(lifetime, "a lifetime", Amounts.positive(this, "lifetime", least), most);
    }

    /** Sets the range of speeds at birth, in pixels a second. */
    public Particles speed(double least, double most) {
        return setRange(speed, "a speed", least, most);
    }

    /** Aims them at an angle in the node's space, give or take {@code spread} on each side. */
    public Particles direction(double angle, double spread) {
        this.direction = Amounts.finite(this, "direction", angle);
        this.spread = Amounts.notNegative(this, "spread", spread);
        return this;
    }

    /** Has them born anywhere in a box centred on the node. */
    public Particles area(double width, double height) {
        areaWidth = Amounts.notNegative(this, "area width", width);
        areaHeight = Amounts.notNegative(this, "area height", height);
        return this;
    }

    /** Sets their acceleration, in pixels a second each second. */
    public Particles gravity(double x, double y) {
        Amounts.finite(this, "gravity", x + y);
        gravityX = x;
        gravityY = y;
        return this;
    }

    /** Slows them by this share of their speed each second. */
    public Particles drag(double drag) {
        this.drag = Amounts.notNegative(this, "drag", drag);
        return this;
    }

    /** Sets their width in pixels, at birth and at death. Until it is set, an image has its own. */
    public Particles size(double atBirth, double atDeath) {
        size.first = Amounts.notNegative(this, "size", atBirth);
        size.last = Amounts.notNegative(this, "size", atDeath);
        rescale();
        return this;
    }

    /** Has each start at a random angle and turn at a rate in this range, in radians a second. */
    public Particles spin(double least, double most) {
        turning = true;
        cloud.allowTurning();
        return setRange(spin, "a spin", least, most);
    }

    /** Has each start with its right side facing the way that it flies. */
    public Particles aligned() {
        turning = aligned = true;
        cloud.allowTurning();
        return this;
    }

    /** Colours each by how much of its life it has lived. It tints an image. */
    public Particles colors(ColorRamp ramp) {
        cloud.colors = ramp.packed;
        colorStops = ramp.stops;
        return this;
    }

    /** Sets how they blend. {@link Blend#ADD} makes fire and magic. */
    public Particles blend(Blend blend) {
        this.blend = blend;
        return this;
    }

    /** Draws smooth discs instead of squares. */
    public Particles round() {
        cloud.sprites.round = true;
        return this;
    }

    /** Draws an image instead of squares. */
    public Particles image(Image image) {
        imagePath = null;
        show(image);
        return this;
    }

    /** Draws the image at this media path, which loads when the node enters the tree. */
    public Particles image(String path) {
        imagePath = path;
        if (isAttached()) show(system(Assets.class).image(path));
        return this;
    }

    /** Leaves them behind when the node moves, as a trail. By default they move and turn with it. It clears the live ones. */
    public Particles inWorldSpace() {
        inWorld = true;
        clear();
        return this;
    }

    /** Emits this many a second, carrying fractions over. At 0, the default, there are only bursts. */
    public Particles rate(double perSecond) {
        rate = Amounts.notNegative(this, "rate", perSecond);
        return this;
    }

    /**
     * Emits some now, as far as there is room. Outside the tree it sets the burst with which the node enters, each time,
     * so a pooled explosion needs no resetting.
     */
    public Particles burst(int count) {
        Amounts.notNegative(this, "burst", count);
        if (isAttached()) {
            emit(count, 0);
        } else {
            waitingBurst = Math.clamp((long) waitingBurst + count, 0, SpriteArrays.MAX_COUNT);
            openingBurst = waitingBurst;
        }
        return this;
    }

    /** How many are alive. */
    public int count() {
        return cloud.sprites.count;
    }

    /** Removes every live particle, with no signal. */
    public void clear() {
        cloud.sprites.count = 0;
        owed = 0;
    }

    @Override
    protected void onAttach() {
        // A source of its own, so that tuning an effect does not change what the game rolls.
        if (random == null) random = new RandomSource(system(RandomSource.class).nextLong());
        if (imagePath != null) image(imagePath);
        emit(openingBurst, 0);
        waitingBurst = 0;
    }

    @Override
    protected void onDetach() {
        clear();
    }

    @Override
    protected void onUpdate(double dt) {
        boolean hadAny = count() > 0;
        if (hadAny) cloud.advance((float) dt, (float) gravityX, (float) gravityY, (float) Math.max(0, 1 - drag * dt));
        owed += rate * dt;
        double due = Math.floor(owed + Seconds.SLACK);
        owed -= due;
        emit((int) due, dt);
        if (hadAny && count() == 0) emptied.emit();
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (count() == 0) return;
        if (inWorld) {
            drawInWorldSpace(renderer);
            renderer.translate(originX, originY);
        }
        renderer.blend(blend);
        ((FrameRenderer) renderer).sprites(cloud.sprites, node().isTicking() ? node().tickFraction() : 1);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(owed);
        hash.add(count());
        for (int i = 0; i < count(); i++) {
            hash.add((long) Float.floatToRawIntBits(cloud.sprites.x[i]) << 32
                    ^ Float.floatToRawIntBits(cloud.sprites.y[i]));
        }
    }

    /** Emits particles whose births are spread over the last {@code span} seconds, so that a stream has no beads. */
    private void emit(int wanted, double span) {
        RandomSource dice = random;
        int count = Math.min(wanted, cloud.room());
        if (count == 0 || dice == null) return;
        Node2D node = node();
        if (inWorld && Math.abs(node.worldX() - originX) + Math.abs(node.worldY() - originY) > REACH) {
            cloud.shift(originX - node.worldX(), originY - node.worldY());
            originX = node.worldX();
            originY = node.worldY();
        }
        double x = inWorld ? node.worldX() - originX : 0;
        double y = inWorld ? node.worldY() - originY : 0;
        double facing = inWorld ? node.worldAngle() : 0;
        double cos = Trig.cos(facing);
        double sin = Trig.sin(facing);
        for (int left = count - 1; left >= 0; left--) {
            double across = (dice.nextDouble() - 0.5) * areaWidth;
            double down = (dice.nextDouble() - 0.5) * areaHeight;
            double angle = facing + direction + (2 * dice.nextDouble() - 1) * spread;
            double pace = speed.roll(dice);
            cloud.add(
                    x + across * cos - down * sin,
                    y + across * sin + down * cos,
                    Trig.cos(angle) * pace,
                    Trig.sin(angle) * pace,
                    lifetime.roll(dice),
                    span * left / count);
            if (turning) cloud.turnLast(aligned ? angle : dice.nextDouble() * Math.TAU, spin.roll(dice));
        }
    }

    private void show(Image image) {
        if (!cloud.sprites.images.contains(image)) cloud.sprites.images = List.of(image);
        rescale();
    }

    private void rescale() {
        List<Image> images = cloud.sprites.images;
        double width = images.isEmpty() ? 1 : images.getFirst().width();
        double unset = images.isEmpty() ? 2 : 1;
        cloud.firstScale = (float) (Double.isNaN(size.first) ? unset : size.first / width);
        cloud.lastScale = (float) (Double.isNaN(size.last) ? unset : size.last / width);
    }

    private Particles setRange(Range range, String what, double least, double most) {
        if (!(least <= most && Double.isFinite(most - least))) {
            throw new IllegalArgumentException(
                    this + ": " + what + " must be a finite range, least first, not " + least + " to " + most);
        }
        range.first = least;
        range.last = most;
        return this;
    }

    static final class Range {
        double first;
        double last;

        Range(double first, double last) {
            this.first = first;
            this.last = last;
        }

        double roll(RandomSource dice) {
            return first + (last - first) * dice.nextDouble();
        }
    }
}
