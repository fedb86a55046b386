package rgame.scene.effect;

import static rgame.scene.file.ValueKind.COLOR;
import static rgame.scene.file.ValueKind.FLAG;
import static rgame.scene.file.ValueKind.NUMBER;
import static rgame.scene.file.ValueKind.TEXT;
import static rgame.scene.file.ValueKind.WHOLE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.scene.file.SceneType;
import rgame.scene.file.SceneTypeProvider;
import rgame.scene.file.SceneValues;
import rgame.scene.file.ValueKind;

/** {@link Particles} and {@link CameraFollow}, as scene files know them. They are already among the standard types. */
public final class EffectSceneTypes implements SceneTypeProvider {
    private static final ValueKind<List<Double>> PAIR = NUMBER.list();
    private static final int DEFAULT_LIMIT = 256;

    /** For the service loader. */
    public EffectSceneTypes() {}

    @Override
    public List<SceneType<?>> types() {
        return List.of(particles(), SceneType.of(CameraFollow.class, CameraFollow::new));
    }

    private static SceneType<Particles> particles() {
        return SceneType.from(Particles.class, EffectSceneTypes::create)
                .property("limit", WHOLE, p -> p.limit == DEFAULT_LIMIT ? null : p.limit)
                .property("burst", WHOLE, p -> p.openingBurst == 0 ? null : p.openingBurst)
                .property("round", FLAG, p -> p.cloud.sprites.round ? true : null)
                .property("aligned", FLAG, p -> p.aligned ? true : null)
                .property("inWorldSpace", FLAG, p -> p.inWorld ? true : null)
                .property("rate", NUMBER, p -> p.rate, Particles::rate)
                .property("lifetime", PAIR, p -> pair(p.lifetime), (p, v) -> p.lifetime(first(v), v.getLast()))
                .property("speed", PAIR, p -> pair(p.speed), (p, v) -> p.speed(first(v), v.getLast()))
                .property("size", PAIR, p -> pair(p.size), (p, v) -> p.size(first(v), v.getLast()))
                .property("spin", PAIR, EffectSceneTypes::spin, (p, v) -> p.spin(first(v), v.getLast()))
                .property("direction", NUMBER, p -> p.direction, (p, v) -> p.direction(v, p.spread))
                .property("spread", NUMBER, p -> p.spread, (p, v) -> p.direction(p.direction, v))
                .property("areaWidth", NUMBER, p -> p.areaWidth, (p, v) -> p.area(v, p.areaHeight))
                .property("areaHeight", NUMBER, p -> p.areaHeight, (p, v) -> p.area(p.areaWidth, v))
                .property("gravityX", NUMBER, p -> p.gravityX, (p, v) -> p.gravity(v, p.gravityY))
                .property("gravityY", NUMBER, p -> p.gravityY, (p, v) -> p.gravity(p.gravityX, v))
                .property("drag", NUMBER, p -> p.drag, Particles::drag)
                .property("colors", COLOR.list(), p -> p.colorStops, (p, v) -> p.colors(ramp(v)))
                .property("blend", ValueKind.oneOf(Blend.class), p -> p.blend, Particles::blend)
                .property("image", TEXT, EffectSceneTypes::imagePath, Particles::image)
                .signal("emptied", Particles::emptied)
                .listener("burst", p -> p.burst(p.limit))
                .listener("stop", p -> p.rate(0));
    }

    private static Particles create(SceneValues given) {
        var particles = new Particles(given.get("limit", WHOLE, DEFAULT_LIMIT)).burst(given.get("burst", WHOLE, 0));
        if (given.get("round", FLAG, false)) particles.round();
        if (given.get("aligned", FLAG, false)) particles.aligned();
        if (given.get("inWorldSpace", FLAG, false)) particles.inWorldSpace();
        return particles;
    }

    private static @Nullable List<Double> pair(Particles.Range range) {
        if (Double.isNaN(range.first)) return null;
        return List.of(range.first, range.last);
    }

    private static double first(List<Double> pair) {
        if (pair.isEmpty() || pair.size() > 2)
            throw new IllegalArgumentException("Write one number, or two as in [1, 2].");
        return pair.getFirst();
    }

    /** A spin of 0 still starts each at a random angle, unless they are aligned. */
    private static @Nullable List<Double> spin(Particles particles) {
        return particles.turning ? pair(particles.spin) : null;
    }

    private static ColorRamp ramp(List<Color> stops) {
        if (stops.isEmpty()) throw new IllegalArgumentException("List at least one colour.");
        return stops.size() == 1 ? ColorRamp.fading(stops.getFirst()) : ColorRamp.through(stops.toArray(Color[]::new));
    }

    private static @Nullable String imagePath(Particles particles) {
        if (particles.imagePath == null && !particles.cloud.sprites.images.isEmpty()) {
            throw new IllegalArgumentException("Cannot save " + particles + ": its image was not given as a path.");
        }
        return particles.imagePath;
    }
}
