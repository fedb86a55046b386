package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.api.asset.Assets;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;
import rgame.scene.effect.Particles;
import rgame.scene.sprite.SpriteField;

class ParticlesTest {
    private final Node2D node = new Node2D(320, 240);
    private final GameDriver game = GameDriver.start(node);
    private int signals;

    @AfterEach
    void stop() {
        game.close();
    }

    private SpriteField field() {
        Image dot = game.system(Assets.class).createImage("dot", new Pixels(2, 2));
        return node.addNode(new SpriteField(List.of(dot, dot)));
    }

    @Test
    void aBurstDropsWhatExceedsTheLimitAndLivesExactlyItsLifetime() {
        Particles particles =
                node.addComponent(new Particles(10).lifetime(0.5, 0.5).burst(25));
        particles.emptied().connect(() -> signals++);
        assertEquals(10, game.step(29).lastFrame().quads());
        game.step(1);
        assertEquals(0, particles.count());
        game.step(5);
        assertEquals(1, signals);
    }

    @Test
    void aRateCarriesFractions() {
        Particles particles =
                node.addComponent(new Particles(100).lifetime(9, 9).rate(7.5));
        game.step(120);
        assertEquals(15, particles.count());
    }

    @Test
    void particlesOfMixedLifetimesDieEvenly() {
        Particles particles =
                node.addComponent(new Particles(4000).lifetime(1, 2).spin(-1, 1).burst(4000));
        game.step(90);
        assertEquals(2000, particles.count(), 120);
        game.step(30);
        assertEquals(0, particles.count());
    }

    @Test
    void gravityCarriesThemOutOfViewOnTime() {
        node.addComponent(new Particles(1)
                .lifetime(9, 9)
                .speed(100, 100)
                .direction(Math.PI / 2, 0)
                .gravity(0, 280)
                .burst(1));
        assertEquals(1, game.step(58).lastFrame().quads());
        assertEquals(0, game.step(4).lastFrame().quads());
    }

    @Test
    void worldParticlesKeepTheirPlaceWhenTheEmitterGoesFarAway() {
        Node2D emitter = node.addNode(new Node2D());
        Particles particles = emitter.addComponent(
                new Particles(10).inWorldSpace().speed(0, 0).burst(3));
        emitter.setX(1_000_000);
        particles.burst(4);
        assertEquals(3, game.step().lastFrame().quads());
    }

    @Test
    void emittingTakesNothingFromTheGamesDice() {
        node.addComponent(new Particles(10));
        try (GameDriver other = GameDriver.start(new Node2D())) {
            other.root().addComponent(new Particles(10).rate(50));
            assertEquals(
                    game.step(9).system(RandomSource.class).nextLong(),
                    other.step(9).system(RandomSource.class).nextLong());
        }
    }

    @Test
    void aNegativeSizeFailsWithThePath() {
        Particles particles = node.addComponent(new Particles(1));
        String message = assertThrows(IllegalArgumentException.class, () -> particles.size(-1, 1))
                .getMessage();
        assertTrue(message.contains(node.path()) && message.contains("0 or more"), message);
    }

    @Test
    void aFieldMovesItsSpritesAndRemovalFillsTheGapWithTheLast() {
        SpriteField field = field();
        field.setImage(field.add(0, 0), 1);
        for (int i = 1; i < 200; i++) field.setVelocity(field.add(i, 0), 0, i);
        field.setSpin(199, 1);
        game.step(60);
        field.remove(0);
        assertEquals(199, field.count());
        assertEquals(199, field.y(0), 1e-3);
        assertEquals(1, field.angle(0), 1e-4);
        assertEquals(0, field.image(0));
        assertEquals(0, field.angle(field.add(0, 0)));
    }

    @Test
    void aFieldDrawsBetweenTicksUnlessASpriteTeleportsOrItIsPaused() {
        SpriteField field = field();
        int sprite = field.add(0, 0);
        game.tick();
        field.setPosition(sprite, 1000, 0);
        assertEquals(1, game.tick().draw(0.25).lastFrame().quads());
        assertEquals(0, game.draw(0.5).lastFrame().quads());
        field.setPaused(true);
        assertEquals(0, game.tick().draw(0.25).lastFrame().quads());
        field.setPaused(false);
        field.teleport(sprite, 0, 0);
        assertEquals(1, game.tick().draw(0.25).lastFrame().quads());
    }

    @Test
    void aFieldsSpritesAreInTheStateHashAndItRefusesBadInput() {
        SpriteField field = field();
        int sprite = field.add(0, 0);
        long before = game.stateHash();
        field.setVelocity(sprite, 0, 1);
        assertNotEquals(before, game.stateHash());
        String message = assertThrows(IllegalArgumentException.class, () -> field.add(Double.NaN, 0))
                .getMessage();
        assertTrue(message.contains("/SpriteField"), message);
        assertThrows(IndexOutOfBoundsException.class, () -> field.x(1));
        assertThrows(IllegalArgumentException.class, () -> field.reserve(Integer.MAX_VALUE));
    }
}
