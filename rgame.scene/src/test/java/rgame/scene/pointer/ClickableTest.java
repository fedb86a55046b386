package rgame.scene.pointer;

import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Band;
import rgame.api.input.*;
import rgame.scene.*;
import rgame.scene.input.InputMap;

class ClickableTest {
    private final InputRig rig = InputRig.start(2);
    private final List<String> heard = new ArrayList<>();

    private Clickable add(Node2D parent, String name, double x, double y, Clickable clickable) {
        parent.addNode(new Node2D(x, y)).addComponent(clickable).clicked().connect(() -> heard.add(name));
        return clickable;
    }

    private String click(double x, double y) {
        heard.clear();
        rig.click(x, y);
        return String.join(" ", heard);
    }

    @Test
    void aCircleFiresOnceForEachPressInsideItsRadius() {
        add(rig.root, "spot", 100, 100, Clickable.circle(10));
        assertEquals("spot", click(107, 107));
        assertEquals("", click(108, 108));
        rig.press(MouseButton.LEFT);
        rig.point(100, 100);
        assertEquals(List.of(), heard, "the press began outside");
    }

    @Test
    void aBoxTurnsAndScalesWithItsAncestors() {
        Node2D arm = rig.root.addNode(new Node2D(100, 100));
        arm.setAngle(Math.PI / 2);
        arm.setScale(2);
        add(arm, "bar", 10, 0, Clickable.box(0, -2, 30, 4));
        assertEquals("bar", click(103, 175));
        assertEquals("", click(105, 175));
        assertEquals("", click(130, 100));
    }

    @Test
    void theTargetDrawnOnTopTakesTheClick() {
        Node2D group = rig.root.addNode(new Node2D());
        Clickable first = add(group, "first", 50, 52, Clickable.circle(20));
        Clickable second = add(group, "second", 50, 50, Clickable.circle(20));
        assertEquals("second", click(50, 50));
        group.setYSorted(true);
        assertEquals("first", click(50, 50));
        second.node().setZ(1);
        assertEquals("second", click(50, 50));
        Clickable child = add(second.node(), "child", 0, 0, Clickable.box(8, 8));
        assertEquals("child", click(50, 50));
        first.node().setBand(Band.HUD);
        assertEquals("first", click(50, 50));
        first.node().setVisible(false);
        assertEquals("child", click(50, 50));
        child.setEnabled(false);
        assertEquals("second", click(50, 50));
        first.node().setVisible(true);
        first.node().setPaused(true);
        second.node().queueFree();
        rig.step(1);
        assertEquals("", click(50, 50));
    }

    @Test
    void theWorldIsClickedThroughWhicheverViewThePointerIsIn() {
        add(rig.root.addNode(new WorldView()), "chest", 5000, 5000, Clickable.circle(10));
        rig.players.seat(Device.PAD0);
        rig.players.get(1).camera().lookAt(5000, 5000);
        rig.players.get(1).camera().setZoom(3);
        rig.step(1);
        View second = rig.tree.tree().viewports().views().get(1);
        double x = second.x() + second.width() / 2.0;
        double y = second.y() + second.height() / 2.0;
        assertEquals("chest", click(x + 29, y));
        assertEquals("", click(x + 31, y));
    }

    @Test
    void aPlayersLayerIsClickedInTheirRegionAndOnlyWithTheirMouse() {
        add(rig.root.addNode(new PlayerLayer(rig.players.get(1))), "icon", 20, 20, Clickable.circle(10));
        rig.players.seat(Device.PAD0);
        rig.step(1);
        View region = rig.tree.tree().viewports().screenFor(rig.players.get(1));
        assertEquals("", click(region.x() + 20, region.y() + 20));
        rig.players.seat(rig.players.get(1), Device.KEYBOARD);
        assertEquals("icon", click(region.x() + 20, region.y() + 20));
        assertEquals("", click(20, 20));
    }

    @Test
    void aDragKeepsItsGripAndItsHoverHoweverFastTheMouseMoves() {
        Clickable card = add(rig.root, "clicked", 100, 100, Clickable.box(40, 60));
        card.node().setAngle(1);
        card.node().setScale(1.5);
        card.setDraggable(true);
        card.entered().connect(() -> heard.add("entered"));
        card.exited().connect(() -> heard.add("exited"));
        card.dragStarted().connect(() -> heard.add("started"));
        card.dragged().connect(() -> heard.add("dragged"));
        card.dropped().connect(() -> heard.add("dropped"));
        rig.point(110, 100);
        rig.press(MouseButton.LEFT);
        rig.point(112, 101);
        assertEquals(100, card.node().x());
        rig.point(410, 300);
        rig.step(3);
        assertEquals(400, card.node().x(), 1e-9);
        assertEquals(300, card.node().y(), 1e-9);
        rig.release(MouseButton.LEFT);
        rig.point(0, 0);
        assertEquals(List.of("entered", "clicked", "started", "dragged", "dropped", "exited"), heard);
    }

    @Test
    void anotherActionCanClick() {
        ButtonAction inspect = ButtonAction.named("inspect");
        rig.players.primary().setInputMap(InputMap.STANDARD.button(inspect, MouseButton.RIGHT));
        add(rig.root, "spot", 10, 10, Clickable.circle(5)).setAction(inspect);
        assertEquals("", click(10, 10));
        rig.tap(MouseButton.RIGHT);
        assertEquals(List.of("spot"), heard);
    }
}
