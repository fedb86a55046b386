package rgame.examples.skippableintro;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.cutscene.Cutscene;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.PlayerController;
import rgame.scene.route.Navigator;
import rgame.scene.time.Ease;
import rgame.scene.time.TweenStep;
import rgame.scene.world.CellShape;
import rgame.scene.world.GridWorld;

/** A cutscene: the keeper walks to the gate and opens it. Watched or skipped, the world ends up the same. */
public final class SkippableIntro extends Node2D {
    private static final Color WALL = Color.rgb(84, 92, 120);

    private final GridWorld world = addComponent(new GridWorld(20, 15, 32));
    final Node2D hero = addNode(new Figure(80, 240, 24, Color.ORANGE));
    final Node2D keeper = addNode(new Figure(176, 80, 24, Color.CYAN));
    final Node2D gate = addNode(new Figure(400, 240, 32, Color.BROWN));
    private final Navigator walk = keeper.addComponent(new Navigator(160));
    private final Cutscene intro;
    private String line = "";

    SkippableIntro() {
        world.grid().fill(12, 0, 1, 15, CellShape.FULL);
        hero.addComponent(new BoxCollider(24, 24));
        hero.addComponent(new CharacterBody(200));
        hero.addComponent(new PlayerController());
        intro = addNode(new Cutscene()
                .suspending(hero)
                .run(() -> line = "\"A visitor! One moment.\"")
                .hold(() -> walk.goToCell(11, 6), () -> !walk.isFollowing(), walk::finish)
                .run(() -> line = "\"Shall I open up?\"   (Return)")
                .press()
                .tween(gate, TweenStep.slideBy(0, -32, 0.8).eased(Ease.OUT_BOUNCE))
                .run(() -> world.grid().setSolid(12, 7, false))
                .run(() -> line = "Arrows walk"));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        world.paint(renderer, WALL);
        renderer.text(line, 12, 400);
        if (intro.isPlaying()) {
            renderer.text("Hold Escape to skip", 12, 440, Color.GRAY);
            renderer.rect(12, 464, 140 * intro.skipProgress(), 4, Color.WHITE);
        }
    }

    private static final class Figure extends Node2D {
        private final Color color;

        Figure(double x, double y, double size, Color color) {
            super(x, y);
            this.color = color;
            setSize(size, size);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(-width() / 2, -height() / 2, width(), height(), color);
        }
    }

    public static Game game() {
        return Game.of(SkippableIntro::new).caption("Skippable intro");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
