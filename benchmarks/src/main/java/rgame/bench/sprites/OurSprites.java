package rgame.bench.sprites;

import java.util.ArrayList;
import java.util.List;
import rgame.api.asset.Assets;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;
import rgame.api.input.PadButton;
import rgame.bench.peer.GdxHost;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.motion.Velocity;
import rgame.scene.sprite.Sprite;

/** A sprite scene as an rgame game. */
final class OurSprites extends Node2D {
    private static final class Mote extends Node2D {
        private final Image image;
        private final double spin;
        private double vx;
        private double vy;

        Mote(Image image, SpriteScene.Start start) {
            super(start.x(), start.y());
            this.image = image;
            vx = start.vx();
            vy = start.vy();
            spin = start.spin();
        }

        @Override
        protected void onUpdate(double dt) {
            moveBy(vx * dt, vy * dt, spin * dt);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.image(image, 0, 0);
        }
    }

    private final SpriteScene scene;
    private final List<Mote> motes = new ArrayList<>();
    private final List<Velocity> velocities = new ArrayList<>();
    private Players players;
    private int tick;

    private OurSprites(SpriteScene scene) {
        this.scene = scene;
    }

    /** Starts the game, with every player seated and one tick run. */
    static GameDriver start(SpriteScene scene, String backend) {
        Game game = Game.of(() -> new OurSprites(scene))
                .size(SpriteScene.WIDTH, SpriteScene.HEIGHT)
                .clearColor(GdxHost.BACKGROUND)
                .players(scene.views());
        GameDriver driver = GameDriver.start(game, "--backend", backend);
        for (int pad = 0; pad < scene.views() - 1; pad++) {
            driver.plugPad(pad).press(PadButton.A);
        }
        return driver.tick();
    }

    @Override
    protected void onAdd() {
        players = system(Players.class);
        var images = new ArrayList<Image>();
        scene.images().forEach(pixels -> images.add(system(Assets.class).createImage("image" + images.size(), pixels)));
        WorldView world = addNode(new WorldView());
        world.setYSorted(scene.style() == SpriteScene.Style.Y_SORTED);
        for (SpriteScene.Start start : scene.sprites()) {
            if (scene.style() == SpriteScene.Style.HOOKS) {
                motes.add(world.addNode(new Mote(images.get(start.image()), start)));
                continue;
            }
            var node = new Node2D(start.x(), start.y());
            node.addComponent(new Sprite(images.get(start.image())));
            if (scene.moving()) {
                velocities.add(node.addComponent(new Velocity(start.vx(), start.vy(), start.spin())));
            }
            world.addNode(node);
        }
    }

    @Override
    protected void onUpdate(double dt) {
        if (++tick % SpriteScene.TICKS_BETWEEN_TURNS == 0) {
            for (int i = 0; i < velocities.size(); i++) {
                Velocity velocity = velocities.get(i);
                velocity.set(-velocity.vx(), -velocity.vy());
            }
            for (int i = 0; i < motes.size(); i++) {
                Mote mote = motes.get(i);
                mote.vx = -mote.vx;
                mote.vy = -mote.vy;
            }
        }
        for (int view = 0; view < scene.views(); view++) {
            Camera camera = players.get(view).camera();
            camera.setZoom(scene.zoom());
            camera.lookAt(scene.cameraX(view, tick), scene.cameraY(view, tick));
        }
    }
}
