package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.api.input.StandardActions;
import rgame.scene.Layout.Rect;

class ViewTest {
    private final InputRig rig = InputRig.start(3);
    private final Viewports viewports = rig.root.system(Viewports.class);
    private final Player one = rig.players.get(0);
    private final Player two = rig.players.get(1);

    private static final class Watcher extends Node2D {
        final List<String> views = new ArrayList<>();
        int shots;
        int updates;

        @Override
        protected void onControl(Actions actions) {
            if (actions.pressed(StandardActions.FIRE)) shots++;
        }

        @Override
        protected void onUpdate(double dt) {
            updates++;
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            views.add(view.y() + "+" + view.height() + (view.camera() == null ? "" : " camera"));
        }
    }

    private void join() {
        rig.plug(Device.PAD0, true);
        rig.tap(Device.PAD0, PadButton.A);
    }

    private static Rect rect(View view) {
        return new Rect(view.x(), view.y(), view.width(), view.height());
    }

    @Test
    void layoutsAreRowsThenAGridAndTileAnySizeExactly() {
        assertEquals(List.of(new Rect(0, 0, 640, 480)), Layout.rects(1, 640, 480));
        assertEquals(List.of(new Rect(0, 0, 640, 240), new Rect(0, 240, 640, 241)), Layout.rects(2, 640, 481));
        assertEquals(
                List.of(new Rect(0, 0, 320, 240), new Rect(320, 0, 320, 240), new Rect(0, 240, 320, 240)),
                Layout.rects(3, 640, 480));
        assertEquals(
                333 * 77,
                Layout.rects(4, 333, 77).stream()
                        .mapToInt(r -> r.width() * r.height())
                        .sum());
        var edges = new ArrayList<Integer>();
        Layout.eachColumn(3, 10, 5, (_, x, _, width, _) -> edges.addAll(List.of(x, x + width)));
        Layout.eachRow(2, 10, 5, (_, _, y, _, height) -> edges.addAll(List.of(y, y + height)));
        assertEquals(List.of(0, 3, 3, 6, 6, 10, 0, 2, 2, 5), edges);
    }

    @Test
    void eachActivePlayerHasAViewAndARegionOfTheSameRectangle() {
        View first = viewports.views().getFirst();
        assertNull(viewports.screenFor(two));
        join();
        assertSame(first, viewports.views().getFirst());
        View second = viewports.views().get(1);
        assertEquals(new Rect(0, 240, 640, 240), rect(second));
        assertEquals(rect(second), rect(viewports.screenFor(two)));
        assertTrue(second.player() == two && second.camera() == two.camera());
        assertNull(viewports.screenFor(two).camera());
        assertEquals(new Rect(0, 0, 640, 480), rect(viewports.screen()));
    }

    @Test
    void onlyDrawingMultipliesAndAPlayerLayerDrawsOnceInItsRegion() {
        join();
        WorldView world = rig.root.addNode(new WorldView());
        Watcher actor = world.addNode(new Watcher());
        Watcher overlay = rig.root.addNode(new Watcher());
        Watcher hud = actor.addNode(new PlayerLayer(two)).addNode(new Watcher());
        Watcher nobodys = rig.root.addNode(new PlayerLayer(rig.players.get(2))).addNode(new Watcher());
        rig.step(1);
        BlindRenderer.draw(rig.tree);
        assertEquals(1, actor.updates);
        assertEquals(List.of("0+240 camera", "240+240 camera"), actor.views);
        assertEquals(List.of("0+480"), overlay.views);
        assertEquals(List.of("240+240"), hud.views);
        assertEquals(List.of(), nobodys.views);
    }

    @Test
    void soloAndSplitWaitForTheNextTickAndSoloLeavesNobodyARegion() {
        join();
        var cutscene = new Camera();
        viewports.solo(cutscene);
        assertTrue(!viewports.isSolo() && viewports.views().size() == 2);
        rig.step(1);
        assertTrue(viewports.isSolo());
        assertEquals(
                List.of(cutscene), viewports.views().stream().map(View::camera).toList());
        assertNull(viewports.screenFor(one));
        viewports.split();
        assertTrue(viewports.isSolo());
        rig.step(1);
        assertEquals(2, viewports.views().size());
        assertThrows(NullPointerException.class, () -> viewports.solo(null));
    }

    @Test
    void aViewMapsAndCullsThroughItsCamera() {
        join();
        two.camera().lookAt(1000, 500);
        two.camera().setZoom(2);
        rig.step(1);
        View view = viewports.views().get(1);
        assertEquals(
                List.of(840.0, 440.0, 1160.0, 560.0), List.of(view.left(), view.top(), view.right(), view.bottom()));
        assertEquals(List.of(-1680.0, -640.0), List.of(view.offsetX(), view.offsetY()));
        assertEquals(360, view.toScreenY(500));
        assertTrue(view.isVisible(830, 430, 11, 11));
        assertFalse(view.isVisible(830, 430, 10, 11));
    }

    @Test
    void ownershipIsInheritedAndDefaultsToThePrimaryPlayer() {
        join();
        Watcher mine = rig.root.addNode(new Watcher());
        Watcher theirs =
                rig.root.addNode(new PlayerLayer(two)).addNode(new Node2D()).addNode(new Watcher());
        rig.tap(KeyCode.SPACE);
        rig.tap(Device.PAD0, PadButton.A);
        rig.tap(Device.PAD0, PadButton.A);
        assertEquals(List.of(1, 2), List.of(mine.shots, theirs.shots));
        assertTrue(mine.inputOwner() == one && theirs.inputOwner() == two);
    }

    @Test
    void thePressThatUnpausesANodeDoesNotAlsoActInIt() {
        var game = new Watcher();
        rig.root.addNode(new Node2D() {
            @Override
            protected void onControl(Actions actions) {
                if (actions.pressed(StandardActions.FIRE)) game.setPaused(false);
            }
        });
        rig.root.addNode(game).setPaused(true);
        rig.tap(KeyCode.SPACE);
        assertEquals(0, game.shots);
        rig.tap(KeyCode.SPACE);
        assertEquals(1, game.shots);
    }

    @Test
    void aGameMayChangeCamerasWhileItGoesThroughTheViews() {
        join();
        int visited = 0;
        for (View view : viewports.views()) {
            two.setCamera(one.camera());
            assertSame(viewports.viewFor(one), viewports.viewFor(two), view.toString());
            visited++;
        }
        assertEquals(2, visited);
        assertEquals(1, viewports.views().size());
    }
}
