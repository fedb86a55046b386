package rgame.examples.adventure;

import java.util.List;
import rgame.api.graphics.Band;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.Viewports;

/** The lines between the players' views. */
final class Dividers extends Node2D {
    private static final Color INK = Color.hex("#0e0c18");

    Dividers() {
        setBand(Band.HUD);
    }

    @Override
    protected void onDraw(Renderer renderer, View screen) {
        List<View> views = system(Viewports.class).views();
        for (int i = 0; i < views.size(); i++) {
            View view = views.get(i);
            if (view.x() > 0) renderer.rect(view.x() - 2, view.y(), 4, view.height(), INK);
            if (view.y() > 0) renderer.rect(view.x(), view.y() - 2, view.width(), 4, INK);
        }
    }
}
