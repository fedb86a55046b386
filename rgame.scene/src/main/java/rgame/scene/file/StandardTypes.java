package rgame.scene.file;

import static rgame.scene.file.ValueKind.COLOR;
import static rgame.scene.file.ValueKind.FLAG;
import static rgame.scene.file.ValueKind.NUMBER;
import static rgame.scene.file.ValueKind.TEXT;
import static rgame.scene.file.ValueKind.WHOLE;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Band;
import rgame.api.graphics.Color;
import rgame.scene.Node2D;
import rgame.scene.WorldView;
import rgame.scene.collision.Blocker;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.Collider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.collision.FeetCollider;
import rgame.scene.i18n.Text;
import rgame.scene.interact.Collectable;
import rgame.scene.light.AmbientLight;
import rgame.scene.light.Light;
import rgame.scene.light.Lighting;
import rgame.scene.light.PointLight;
import rgame.scene.motion.BlockedAxis;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.DespawnOffscreen;
import rgame.scene.motion.Mover;
import rgame.scene.motion.PlatformerBody;
import rgame.scene.motion.PlatformerController;
import rgame.scene.motion.PlayerController;
import rgame.scene.motion.ScreenWrap;
import rgame.scene.motion.Velocity;
import rgame.scene.motion.WanderController;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnchoredSprite;
import rgame.scene.sprite.AnimatedSprite;
import rgame.scene.sprite.Sprite;
import rgame.scene.text.TextAlign;
import rgame.scene.text.TextLabel;
import rgame.scene.time.Countdown;
import rgame.scene.world.World;

/** The engine's own nodes and components, as scene files know them. */
final class StandardTypes {
    private static final ValueKind<CollisionLayer> LAYER = ValueKind.of(CollisionLayer::named, CollisionLayer::name);
    private static final ValueKind<List<CollisionLayer>> LAYERS = LAYER.list();

    private StandardTypes() {}

    static List<SceneType<?>> all() {
        return Stream.of(nodes(), pictures(), colliders(), movers(), others())
                .flatMap(List::stream)
                .toList();
    }

    private static List<SceneType<?>> nodes() {
        return List.of(
                SceneType.of(Node2D.class, Node2D::new)
                        .runsInEditor()
                        .property("x", NUMBER, Node2D::x, Node2D::setX)
                        .property("y", NUMBER, Node2D::y, Node2D::setY)
                        .property("angle", NUMBER, Node2D::angle, Node2D::setAngle)
                        .property("z", WHOLE, Node2D::z, Node2D::setZ)
                        .property("width", NUMBER, n -> n.hasOwnWidth() ? n.width() : null, Node2D::setWidth)
                        .property("height", NUMBER, n -> n.hasOwnHeight() ? n.height() : null, Node2D::setHeight)
                        .property("scaleX", NUMBER, Node2D::scaleX, (n, v) -> n.setScale(v, n.scaleY()))
                        .property("scaleY", NUMBER, Node2D::scaleY, (n, v) -> n.setScale(n.scaleX(), v))
                        .property("elevation", NUMBER, Node2D::elevation, Node2D::setElevation)
                        .property("opacity", NUMBER, Node2D::opacity, Node2D::setOpacity)
                        .property("visible", FLAG, Node2D::isVisible, Node2D::setVisible)
                        .property("band", ValueKind.oneOf(Band.class), StandardTypes::ownBand, Node2D::setBand)
                        .property("ySorted", FLAG, Node2D::isYSorted, Node2D::setYSorted)
                        .property("paused", FLAG, Node2D::isPaused, Node2D::setPaused)
                        .listener("show", node -> node.setVisible(true))
                        .listener("hide", node -> node.setVisible(false))
                        .listener("pause", node -> node.setPaused(true))
                        .listener("unpause", node -> node.setPaused(false))
                        .listener("queueFree", Node2D::queueFree),
                SceneType.of(WorldView.class, WorldView::new).runsInEditor(),
                SceneType.of(TextLabel.class, () -> new TextLabel(Text.literal("")))
                        .runsInEditor()
                        .property("text", TEXT, StandardTypes::literalOf, (l, v) -> l.setText(Text.literal(v)))
                        .property("key", TEXT, l -> l.text().translationKey(), (l, v) -> l.setText(Text.key(v)))
                        .property("wrapWidth", NUMBER, TextLabel::wrapWidth, TextLabel::setWrapWidth)
                        .property("revealRate", NUMBER, TextLabel::revealRate, TextLabel::setRevealRate)
                        .property(
                                "size",
                                NUMBER,
                                l -> l.style().size(),
                                (l, v) -> l.setStyle(l.style().withSize(v)))
                        .property(
                                "color",
                                COLOR,
                                l -> l.style().color(),
                                (l, v) -> l.setStyle(l.style().withColor(v)))
                        .property(
                                "align",
                                ValueKind.oneOf(TextAlign.class),
                                label -> label.style().align(),
                                (label, align) -> label.setStyle(label.style().withAlign(align)))
                        .signal("revealed", TextLabel::revealed),
                SceneType.base(Light.class)
                        .property("color", COLOR, Light::color, Light::setColor)
                        .property("intensity", NUMBER, Light::intensity, Light::setIntensity),
                SceneType.of(AmbientLight.class, () -> new AmbientLight(Color.WHITE)),
                SceneType.from(PointLight.class, given -> new PointLight(given.get("radius", NUMBER), Color.WHITE))
                        .property("radius", NUMBER, PointLight::radius, PointLight::setRadius)
                        .property("castsShadows", FLAG, PointLight::castsShadows, PointLight::setCastsShadows));
    }

    private static List<SceneType<?>> pictures() {
        return List.of(
                SceneType.base(AnchoredSprite.class)
                        .property(
                                "anchor",
                                ValueKind.oneOf(Anchor.class),
                                AnchoredSprite::anchor,
                                AnchoredSprite::setAnchor)
                        .property("scale", NUMBER, AnchoredSprite::scale, AnchoredSprite::setScale)
                        .property("flipX", FLAG, AnchoredSprite::isFlippedX, (s, v) -> s.setFlipped(v, s.isFlippedY()))
                        .property("flipY", FLAG, AnchoredSprite::isFlippedY, (s, v) -> s.setFlipped(s.isFlippedX(), v))
                        .property("tint", COLOR, AnchoredSprite::tint, AnchoredSprite::setTint),
                SceneType.from(Sprite.class, given -> new Sprite(given.get("image", TEXT)))
                        .runsInEditor()
                        .property("image", TEXT, Sprite::imagePath, Sprite::setImage),
                SceneType.from(AnimatedSprite.class, given -> new AnimatedSprite(given.get("sheet", TEXT)))
                        .runsInEditor()
                        .property("sheet", TEXT, AnimatedSprite::sheetPath)
                        .property("animation", TEXT, s -> s.followsMover() ? null : s.animation(), AnimatedSprite::play)
                        .property("speed", NUMBER, AnimatedSprite::speed, AnimatedSprite::setSpeed)
                        .signal("frameEntered", AnimatedSprite::frameEntered)
                        .signal("finished", AnimatedSprite::finished, String.class)
                        .listener("restart", AnimatedSprite::restart));
    }

    private static List<SceneType<?>> colliders() {
        return List.of(
                SceneType.of(CollisionWorld.class, CollisionWorld::new),
                SceneType.base(Collider.class)
                        .property("layer", LAYER, Collider::layer, Collider::setLayer)
                        .property("offsetX", NUMBER, Collider::offsetX, (c, v) -> c.offset(v, c.offsetY()))
                        .property("offsetY", NUMBER, Collider::offsetY, (c, v) -> c.offset(c.offsetX(), v))
                        .property("touching", LAYERS, Collider::touchedLayers, (c, v) -> c.touching(array(v)))
                        .property(
                                "swept",
                                FLAG,
                                Collider::isSwept,
                                (c, v) -> switchOn(c, v, c.isSwept(), Collider::swept))
                        .signal("hit", Collider::hit, Collider.class)
                        .signal("separated", Collider::separated, Collider.class),
                SceneType.from(BoxCollider.class, v -> new BoxCollider(v.get("width", NUMBER), v.get("height", NUMBER)))
                        .property("width", NUMBER, BoxCollider::width, (box, v) -> box.setSize(v, box.height()))
                        .property("height", NUMBER, BoxCollider::height, (box, v) -> box.setSize(box.width(), v))
                        .property(
                                "oneWay",
                                FLAG,
                                BoxCollider::isOneWay,
                                (box, v) -> switchOn(box, v, box.isOneWay(), BoxCollider::oneWay)),
                SceneType.from(
                        FeetCollider.class, v -> new FeetCollider(v.get("width", NUMBER), v.get("height", NUMBER))),
                SceneType.from(CircleCollider.class, given -> new CircleCollider(given.get("radius", NUMBER)))
                        .property("radius", NUMBER, CircleCollider::radius, CircleCollider::setRadius),
                SceneType.from(Collectable.class, StandardTypes::collectable)
                        .property("by", LAYER, c -> c.collectors() instanceof CollisionLayer layer ? layer : null)
                        .property("sound", TEXT, Collectable::sound)
                        .signal("collected", Collectable::collected, Node2D.class));
    }

    private static List<SceneType<?>> movers() {
        return List.of(
                SceneType.base(Mover.class)
                        .property("blockedBy", LAYERS, Mover::blockingLayers, (m, v) -> m.blockedBy(array(v)))
                        .property("pushes", LAYERS, Mover::pushedLayers, (m, v) -> m.pushes(array(v)))
                        .signal("blocked", Mover::blocked, Blocker.class, BlockedAxis.class)
                        .signal("unblocked", Mover::unblocked, Blocker.class),
                SceneType.of(Velocity.class, Velocity::new)
                        .property("vx", NUMBER, Velocity::vx, Velocity::setVx)
                        .property("vy", NUMBER, Velocity::vy, Velocity::setVy)
                        .property("spin", NUMBER, Velocity::spin, Velocity::setSpin)
                        .property("ax", NUMBER, Velocity::accelerationX, (m, v) -> m.acceleration(v, m.accelerationY()))
                        .property("ay", NUMBER, Velocity::accelerationY, (m, v) -> m.acceleration(m.accelerationX(), v))
                        .property("drag", NUMBER, Velocity::drag, Velocity::drag)
                        .property("maxSpeed", NUMBER, Velocity::maxSpeed, Velocity::maxSpeed)
                        .listener("bounce", Blocker.class, BlockedAxis.class, (m, _, axis) -> m.bounce(axis)),
                SceneType.from(CharacterBody.class, given -> new CharacterBody(given.get("speed", NUMBER)))
                        .property("speed", NUMBER, CharacterBody::speed, CharacterBody::setSpeed),
                SceneType.from(PlatformerBody.class, given -> new PlatformerBody(given.get("speed", NUMBER)))
                        .property("speed", NUMBER, PlatformerBody::speed, PlatformerBody::setSpeed)
                        .property("jumpHeight", NUMBER, PlatformerBody::jumpHeight, PlatformerBody::jumpHeight)
                        .property("gravity", NUMBER, PlatformerBody::gravity, PlatformerBody::gravity)
                        .property("maxFallSpeed", NUMBER, PlatformerBody::maxFallSpeed, PlatformerBody::maxFallSpeed)
                        .signal("jumped", PlatformerBody::jumped)
                        .signal("landed", PlatformerBody::landed)
                        .listener("jump", PlatformerBody::jump),
                SceneType.of(PlayerController.class, PlayerController::new),
                SceneType.of(PlatformerController.class, PlatformerController::new),
                SceneType.of(WanderController.class, WanderController::new),
                SceneType.from(ScreenWrap.class, given -> new ScreenWrap(given.get("margin", NUMBER, 0.0)))
                        .property("margin", NUMBER, ScreenWrap::margin),
                SceneType.from(DespawnOffscreen.class, given -> new DespawnOffscreen(given.get("margin", NUMBER, 0.0)))
                        .property("margin", NUMBER, DespawnOffscreen::margin));
    }

    private static List<SceneType<?>> others() {
        return List.of(
                SceneType.from(Countdown.class, StandardTypes::countdown)
                        .property("seconds", NUMBER, Countdown::seconds, Countdown::setSeconds)
                        .property("once", FLAG, countdown -> countdown.repeats() ? null : true)
                        .signal("timeout", Countdown::timeout)
                        .listener("reset", Countdown::reset)
                        .listener("stop", Countdown::stop),
                SceneType.from(World.class, StandardTypes::world)
                        .property("left", NUMBER, World::worldLeft)
                        .property("top", NUMBER, World::worldTop)
                        .property("width", NUMBER, World::worldWidth)
                        .property("height", NUMBER, World::worldHeight),
                SceneType.of(Lighting.class, Lighting::new)
                        .property("wallDepth", NUMBER, Lighting::wallDepth, Lighting::setWallDepth));
    }

    private static Collectable collectable(SceneValues given) {
        String sound = given.find("sound", TEXT);
        return sound == null ? new Collectable(given.get("by", LAYER)) : new Collectable(given.get("by", LAYER), sound);
    }

    private static Countdown countdown(SceneValues given) {
        double seconds = given.get("seconds", NUMBER);
        return given.get("once", FLAG, false) ? Countdown.once(seconds) : new Countdown(seconds);
    }

    private static World world(SceneValues given) {
        return new World(
                given.get("left", NUMBER, 0.0),
                given.get("top", NUMBER, 0.0),
                given.get("width", NUMBER),
                given.get("height", NUMBER));
    }

    private static @Nullable Band ownBand(Node2D node) {
        Node2D parent = node.parent();
        return node.band() == (parent == null ? Band.WORLD : parent.band()) ? null : node.band();
    }

    private static @Nullable String literalOf(TextLabel label) {
        Text text = label.text();
        return text.translationKey() == null && text.hasAllValues() ? text.toString() : null;
    }

    private static <T> void switchOn(T target, boolean wanted, boolean isOn, Consumer<T> turnOn) {
        if (wanted) {
            turnOn.accept(target);
        } else if (isOn) {
            throw new IllegalArgumentException("It cannot be switched off once it is on.");
        }
    }

    private static CollisionLayer[] array(List<CollisionLayer> layers) {
        return layers.toArray(CollisionLayer[]::new);
    }
}
