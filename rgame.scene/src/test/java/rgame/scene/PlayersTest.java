package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static rgame.api.input.Device.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;
import rgame.api.input.Device;
import rgame.scene.input.InputMap;
import rgame.scene.input.SharedKeyboard;

class PlayersTest {
    private final List<String> heard = new ArrayList<>();
    private InputRig rig;
    private Players players;

    private static final class Gunner extends Node2D {
        int shots;
        double steering;

        @Override
        protected void onControl(Actions actions) {
            if (actions.pressed(StandardActions.FIRE)) shots++;
            steering = actions.axis(StandardActions.MOVE_X);
        }
    }

    private void start(int seats, Device first) {
        rig = new InputRig(new Players(seats, InputMap.STANDARD, first));
        rig.tree.start();
        players = rig.players;
        players.joined().connect(player -> heard.add("joined " + player.index()));
        players.left().connect(player -> heard.add("left " + player.index()));
        players.padLost().connect(player -> heard.add("lost " + player.index()));
        players.padRegained().connect(player -> heard.add("regained " + player.index()));
        rig.plug(PAD0, true);
        rig.plug(PAD1, true);
    }

    private Gunner gunner(InputOwner owner) {
        Gunner gunner = rig.root.addNode(new Gunner());
        gunner.setInputOwner(owner);
        return gunner;
    }

    private int views() {
        return rig.tree.tree().viewports().views().size();
    }

    @Test
    void aPadIsSeatedByAPressOfConfirmAndByNothingElse() {
        start(2, KEYBOARD);
        Gunner second = gunner(players.get(1));
        rig.input.tilt(PAD1, PadAxis.LEFT_X, 1);
        rig.tap(PAD1, PadButton.START);
        assertEquals(List.of(players.primary()), players.active());
        assertEquals(1, views());
        rig.tap(PAD1, PadButton.A);
        assertEquals(List.of("joined 1"), heard);
        assertEquals(PAD1, players.get(1).device());
        assertEquals(2, views());
        assertEquals(0, second.shots, "the press that joined does nothing else");
        rig.tap(PAD1, PadButton.A);
        rig.tap(PAD0, PadButton.A);
        assertEquals(1, second.shots);
        assertEquals(List.of("joined 1"), heard, "there is no third seat");
    }

    @Test
    void joiningNeedsAnEdgeOfTheReceiversOwnConfirmWhileJoinsAreAccepted() {
        start(2, KEYBOARD);
        players.get(1).setInputMap(InputMap.STANDARD.button(UiActions.CONFIRM, PadButton.X));
        rig.tap(PadButton.A);
        players.setAcceptingJoins(false);
        rig.press(PadButton.X);
        players.setAcceptingJoins(true);
        rig.tap(PadButton.B);
        assertEquals(List.of(), heard);
        rig.release(PadButton.X);
        rig.tap(PadButton.X);
        assertEquals(List.of("joined 1"), heard);
    }

    @Test
    void withOneSeatTheLastDeviceUsedWins() {
        start(1, KEYBOARD);
        List<Device> devices = new ArrayList<>();
        players.deviceChanged().connect(player -> devices.add(player.device()));
        rig.tap(PadButton.A, KeyCode.RETURN, PadButton.A, MouseButton.LEFT);
        players.setAcceptingJoins(false);
        rig.tap(PadButton.A);
        assertEquals(List.of(PAD0, KEYBOARD, PAD0, KEYBOARD), devices);
        assertEquals(List.of(), heard);
    }

    @Test
    void underTakeoverALostPadFallsBackToTheKeyboardUntilItReturns() {
        start(1, KEYBOARD);
        rig.tap(PadButton.A);
        assertEquals(PadButton.A, players.primary().prompt(StandardActions.FIRE));
        rig.plug(PAD0, false);
        assertEquals(KeyCode.SPACE, players.primary().prompt(StandardActions.FIRE));
        rig.plug(PAD0, true);
        assertEquals(PAD0, players.primary().device());
        assertEquals(List.of("lost 0", "regained 0"), heard);
    }

    @Test
    void underIgnoreTheGameSeatsDevicesItself() {
        start(2, KEYBOARD);
        players.setJoinPolicy(JoinPolicy.IGNORE);
        rig.tap(PadButton.A);
        assertEquals(List.of(), heard);
        assertSame(players.get(1), players.seat(PAD0));
        assertNull(players.seat(PAD1));
        assertThrows(IllegalStateException.class, () -> players.seat(players.primary(), PAD0));
        assertEquals(List.of("joined 1"), heard);
    }

    @Test
    void unpluggingOnePadOfTwoEmptiesItsSeatAndTheOtherPlaysOn() {
        start(2, null);
        assertEquals(List.of(), players.active());
        Gunner first = gunner(players.get(0));
        Gunner second = gunner(players.get(1));
        rig.tap(PAD0, PadButton.A);
        rig.tap(PAD1, PadButton.A);
        rig.input.tilt(PAD0, PadAxis.LEFT_X, 1);
        rig.input.tilt(PAD1, PadAxis.LEFT_X, -1);
        rig.step(1);
        rig.plug(PAD0, false);
        assertEquals(List.of(0.0, -1.0), List.of(first.steering, second.steering));
        assertEquals(List.of(players.get(1)), players.active());
        assertTrue(players.get(0).isWaitingForPad());
        players.setAcceptingJoins(false);
        rig.plug(PAD0, true);
        assertEquals(List.of("joined 0", "joined 1", "lost 0", "regained 0"), heard);
        assertEquals(2, views());
    }

    @Test
    void anotherDeviceCanTakeTheSeatOfALostPad() {
        start(2, KEYBOARD);
        rig.tap(PAD0, PadButton.A);
        rig.plug(PAD0, false);
        rig.tap(PAD1, PadButton.A);
        rig.plug(PAD0, true);
        assertEquals(PAD1, players.get(1).device());
        assertEquals(List.of("joined 1", "lost 1", "regained 1"), heard);
    }

    @Test
    void aSeatThatStartsOnAPadWaitsForItWithoutLosingIt() {
        start(2, PAD3);
        assertEquals(PAD3, players.primary().device());
        assertEquals(List.of(), heard);
    }

    @Test
    void aPlayerWhoLeavesCanJoinAgainAndIsNotBroughtBackByTheirPad() {
        start(2, KEYBOARD);
        rig.tap(PadButton.A);
        players.leave(players.get(1));
        players.leave(players.get(1));
        rig.tap(PadButton.A);
        rig.plug(PAD0, false);
        players.leave(players.get(1));
        rig.plug(PAD0, true);
        assertEquals(List.of("joined 1", "left 1", "joined 1", "lost 1", "left 1"), heard);
    }

    @Test
    void twoPlayersShareTheKeyboard() {
        start(2, KEYBOARD);
        players.shareKeyboard(SharedKeyboard.LEFT, SharedKeyboard.RIGHT);
        Gunner left = gunner(players.get(0));
        Gunner right = gunner(players.get(1));
        rig.tap(KeyCode.SPACE);
        assertEquals(List.of(), heard);
        rig.tap(KeyCode.RETURN);
        rig.press(KeyCode.A);
        rig.press(KeyCode.RIGHT);
        assertEquals(List.of(-1.0, 1.0), List.of(left.steering, right.steering));
        assertEquals(List.of(1, 0), List.of(left.shots, right.shots));
    }

    @Test
    void playersWhoShareACameraShareAViewAndKeepTheirRegions() {
        start(2, KEYBOARD);
        players.get(1).setCamera(players.primary().camera());
        rig.tap(PadButton.A);
        assertEquals(1, views());
        assertEquals(640, rig.tree.tree().viewports().screenFor(players.get(1)).width());
    }

    @Test
    void everyoneIsTheActivePlayersWhoAreNotSuspended() {
        start(2, KEYBOARD);
        Gunner all = gunner(players.everyone());
        rig.tap(PadButton.A);
        assertEquals(0, all.shots);
        rig.tap(PadButton.A, KeyCode.SPACE);
        rig.tap(PAD1, PadButton.A);
        assertEquals(2, all.shots);
        players.primary().suspendInput();
        players.primary().suspendInput();
        players.primary().resumeInput();
        rig.tap(KeyCode.SPACE);
        assertEquals(2, all.shots);
        players.primary().resumeInput();
        rig.tap(KeyCode.SPACE);
        assertEquals(3, all.shots);
        assertThrows(IllegalStateException.class, players.primary()::resumeInput);
    }

    @Test
    void rumbleGoesToThePlayersOwnPad() {
        start(2, KEYBOARD);
        rig.tap(PAD1, PadButton.A);
        players.get(0).rumble(1, 1);
        players.get(1).rumble(0.5, 0.25, 2);
        assertEquals(List.of("pad1 0.5 0.25 2.0"), rig.input.rumbles);
        assertThrows(IllegalArgumentException.class, () -> players.get(1).rumble(2, 1));
    }

    @Test
    void thePointerHasAPositionInEachViewsWorld() {
        start(1, KEYBOARD);
        players.primary().camera().lookAt(1000, 2000);
        players.primary().camera().setZoom(2);
        rig.point(340, 200);
        assertEquals(1010, players.primary().pointerWorldX());
        assertEquals(1980, players.primary().pointerWorldY());
    }

    @Test
    void whoSitsWhereIsInTheHash() {
        start(1, KEYBOARD);
        long before = rig.tree.tree().stateHash();
        players.seat(players.primary(), PAD0);
        assertNotEquals(before, rig.tree.tree().stateHash());
    }

    @Test
    void aPlayerHasAViewAsSoonAsTheyJoinOrChangeCamera() {
        InputRig game = InputRig.start(2);
        Viewports viewports = game.tree.tree().viewports();
        game.players.primary().setCamera(new Camera());
        assertEquals(0, game.players.primary().pointerWorldX());
        game.players.seat(Device.KEYBOARD);
        assertEquals(240, viewports.viewFor(game.players.get(1)).y());
        game.players.leave(game.players.primary());
        game.players.leave(game.players.get(1));
        game.step(1);
        var fallback = new Camera();
        game.players.primary().setCamera(fallback);
        assertSame(fallback, viewports.views().getFirst().camera());
    }
}
