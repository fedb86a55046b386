package rgame.cli.map;

import rgame.api.graphics.Band;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.KeyCode;
import rgame.api.input.MouseButton;
import rgame.api.input.Pointer;
import rgame.api.input.StandardActions;
import rgame.api.window.Window;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.Viewports;
import rgame.tiled.Gids;
import rgame.tiled.MapGrid;
import rgame.tiled.TileLayer;
import rgame.tiled.world.TileWorld;

/** The scene of {@code rgame map view}: a map, a free camera, and a line about the cell under the pointer. */
final class MapViewer extends Node2D {
    private static final String HELP = "Arrows or drag: scroll    Wheel, + and -: zoom    Home: fit    Esc: quit";
    private static final Color BAR = Color.rgba(0, 0, 0, 190);
    private static final double SCROLL_SPEED = 900;
    private static final double ZOOM_PER_NOTCH = 1.25;
    private static final double NOTCHES_PER_SECOND = 8;
    private static final double MOST_ZOOM = 32;
    // Zooming out stops at this many cells in view, which every device still draws in good time.
    private static final double MOST_CELLS = 1 << 20;

    private final TileWorld world;
    private final StringBuilder status = new StringBuilder();
    private double x;
    private double y;
    private double zoom = 1;
    private double pointerX;
    private double pointerY;
    private double moveX;
    private double moveY;
    private double zooming;
    private boolean dragging;

    MapViewer(String path) {
        world = addComponent(new TileWorld(path));
    }

    @Override
    protected void onAdd() {
        world.mount();
        ShapeOutlines.addTo(world);
        fit();
        aim();
    }

    @Override
    protected void onControl(Actions actions) {
        Pointer pointer = actions.pointer();
        if (dragging) {
            x -= (pointer.x() - pointerX) / zoom;
            y -= (pointer.y() - pointerY) / zoom;
        }
        dragging = actions.isDown(MouseButton.LEFT) || actions.isDown(MouseButton.MIDDLE);
        pointerX = pointer.isPresent() ? pointer.x() : screen().width() / 2.0;
        pointerY = pointer.isPresent() ? pointer.y() : screen().height() / 2.0;
        zoomAboutPointer(pointer.wheel());
        moveX = actions.axis(StandardActions.MOVE_X);
        moveY = actions.axis(StandardActions.MOVE_Y);
        boolean in = actions.isDown(KeyCode.EQUALS) || actions.isDown(KeyCode.NUMPAD_ADD);
        boolean out = actions.isDown(KeyCode.MINUS) || actions.isDown(KeyCode.NUMPAD_SUBTRACT);
        zooming = (in ? 1 : 0) - (out ? 1 : 0);
        if (actions.isDown(KeyCode.HOME)) {
            fit();
        }
        if (actions.isDown(KeyCode.ESCAPE)) {
            system(Window.class).quit();
        }
    }

    @Override
    protected void onUpdate(double dt) {
        x += moveX * SCROLL_SPEED * dt / zoom;
        y += moveY * SCROLL_SPEED * dt / zoom;
        zoomAboutPointer(zooming * NOTCHES_PER_SECOND * dt);
        aim();
        describeCell();
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        double top = view.height() - renderer.textHeight() - 8;
        renderer.band(Band.HUD);
        renderer.rect(0, top, view.width(), view.height() - top, BAR);
        renderer.text(status, 8, top + 4);
        if (renderer.textWidth(status) + renderer.textWidth(HELP) + 32 < view.width()) {
            renderer.text(HELP, view.width() - renderer.textWidth(HELP) - 8, top + 4, Color.LIGHT_GRAY);
        }
    }

    private View screen() {
        return system(Viewports.class).screen();
    }

    private double pointedX() {
        return x + (pointerX - screen().width() / 2.0) / zoom;
    }

    private double pointedY() {
        return y + (pointerY - screen().height() / 2.0) / zoom;
    }

    private void fit() {
        x = world.worldLeft() + world.worldWidth() / 2;
        y = world.worldTop() + world.worldHeight() / 2;
        double whole = Math.min(screen().width() / world.worldWidth(), screen().height() / world.worldHeight());
        setZoom(whole > 1 ? Math.min(Math.floor(whole), 4) : whole);
    }

    private void zoomAboutPointer(double notches) {
        double fixedX = pointedX();
        double fixedY = pointedY();
        setZoom(zoom * Math.pow(ZOOM_PER_NOTCH, notches));
        x += fixedX - pointedX();
        y += fixedY - pointedY();
    }

    private void setZoom(double wanted) {
        double cellArea = (double) world.map().tileWidth() * world.map().tileHeight();
        double least = Math.sqrt((double) screen().width() * screen().height() / cellArea / MOST_CELLS);
        zoom = Math.min(Math.max(wanted, least), MOST_ZOOM);
    }

    private void aim() {
        Camera camera = system(Players.class).primary().camera();
        camera.lookAt(x, y);
        camera.setZoom(zoom);
    }

    private void describeCell() {
        MapGrid grid = world.map().grid();
        int column = grid.columnAt(pointedX(), pointedY());
        int row = grid.rowAt(pointedX(), pointedY());
        status.setLength(0);
        status.append(Math.round(zoom * 100))
                .append("%    cell ")
                .append(column)
                .append(", ")
                .append(row);
        for (int i = world.map().tileLayers().size() - 1; i >= 0; i--) {
            TileLayer layer = world.map().tileLayers().get(i);
            int gid = Gids.plain(layer.gid(column, row));
            if (gid != 0 && layer.isVisible()) {
                status.append("    ").append(layer.name()).append(": gid ").append(gid);
                break;
            }
        }
        status.append(world.isSolid(column, row) ? "    solid" : "");
    }
}
