package rgame.launcher;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;
import rgame.scene.StateHash;
import rgame.scene.View;

/** A small game: it walks a pixel a tick, and each shot takes a random number. */
class Walker extends Node2D {
    int shots;
    int frames;
    double pointerX;
    final StringBuilder typed = new StringBuilder();

    @Override
    protected void onControl(Actions actions) {
        moveBy(actions.axis(StandardActions.MOVE_X), actions.axis(StandardActions.MOVE_Y));
        pointerX = actions.pointer().x();
        typed.append(actions.typedText());
        if (actions.pressed(StandardActions.FIRE)) {
            shots++;
            setAngle(system(RandomSource.class).nextDouble());
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        frames++;
        renderer.rect(0, 0, 8, 8, Color.RED);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(pointerX);
        hash.add(typed);
    }
}
