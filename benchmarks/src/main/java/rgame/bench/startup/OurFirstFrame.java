package rgame.bench.startup;

import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.sprite.Sprite;

/** A picture and a line of text. It is packaged alone, so it names no other class of the benchmark. */
final class OurFirstFrame extends Node2D {
    private int frames;

    private OurFirstFrame() {
        setPosition(320, 240);
        addComponent(new Sprite("picture.png"));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (++frames == 2) {
            System.out.println(Contestants.SHOWN);
        }
        renderer.text("Press any key", -60, 150);
    }

    public static void main(String[] args) {
        Game.of(OurFirstFrame::new).size(640, 480).run(args);
    }
}
