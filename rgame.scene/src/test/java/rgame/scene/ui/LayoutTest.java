package rgame.scene.ui;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.api.input.Device;
import rgame.scene.Node2D;
import rgame.scene.PlayerLayer;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.text.TextLabel;

class LayoutTest extends UiFixture {
    @Test
    void nestedContainersSettleInOneTickAndCloseUpOverHiddenChildren() {
        var panel = new Panel(10);
        TextLabel title = panel.addNode(new TextLabel(Text.literal("Hi")));
        BoxContainer row = panel.addNode(BoxContainer.row(5));
        ProgressBar first = row.addNode(new ProgressBar(100, 10));
        ProgressBar second = row.addNode(new ProgressBar(35, 30));
        show(panel);
        assertEquals(List.of(172.0, 92.0), List.of(panel.width(), panel.height()));
        assertEquals(List.of(76.0, 16.0), place(title));
        assertEquals(List.of(0.0, 10.0), place(first));
        assertEquals(List.of(105.0, 0.0), place(second));
        first.setVisible(false);
        rig.step(1);
        assertEquals(67, panel.width());
    }

    @Test
    void anAnchorFollowsItsPlayersRegionAsTheScreenSplitsAndResizes() {
        ProgressBar bar = show(new PlayerLayer(rig.players.primary())).addNode(new ProgressBar(100, 10));
        bar.addComponent(Anchored.to(Anchor.BOTTOM_RIGHT, 8));
        rig.step(1);
        assertEquals(List.of(532.0, 462.0), place(bar));
        rig.players.seat(Device.PAD0);
        rig.tree.tree().resize(800, 600);
        rig.step(1);
        var region = rig.tree.tree().viewports().screenFor(rig.players.primary());
        assertEquals(800 * 600 / 2, region.width() * region.height());
        assertEquals(List.of(region.width() - 108.0, region.height() - 18.0), place(bar));
    }

    @Test
    void aFillingRowPushesItsChildrenApartWithASpacer() {
        BoxContainer row = BoxContainer.row(0);
        row.addComponent(Anchored.to(Anchor.TOP, 10).fillingWidth());
        row.addNode(new ProgressBar(100, 10));
        row.addSpacer();
        Node2D last = row.addNode(new ProgressBar(50, 10));
        show(row);
        assertEquals(580, last.worldX());
    }

    @Test
    void whatIsTooLargeShrinksToFitAndIsStillClickedWhereItShows() {
        Menu menu = fill(new Menu(MenuLayout.column(1280, 96)), "a b");
        menu.addComponent(Anchored.to(Anchor.CENTER).shrinkingToFit());
        show(menu);
        assertEquals(List.of(0.0, 190.0), place(menu));
        rig.click(630, 250);
        assertEquals(List.of("b"), heard);
    }

    @Test
    void aPausedLabelKeepsItsSizeAndItsAnchorThroughAChangeOfLanguage() {
        translations.load("all.yml", "{en: {title: Hi}, de: {title: \"Guten\\nTag\"}}");
        var label = new TextLabel(Text.key("title"));
        label.addComponent(Anchored.to(Anchor.BOTTOM_RIGHT));
        show(label).setPaused(true);
        translations.setLocale("de");
        assertEquals(List.of(50.0, 40.0), List.of(label.width(), label.height()));
        rig.step(1);
        assertEquals(List.of(590.0, 440.0), place(label));
    }

    @Test
    void aColumnThatFillsTheHeightPushesItsLastChildToTheBottom() {
        BoxContainer column = BoxContainer.column(0);
        column.addComponent(Anchored.to(Anchor.LEFT, 10).fillingHeight());
        column.addSpacer();
        Node2D last = column.addNode(new ProgressBar(50, 10));
        show(column);
        assertEquals(460, last.worldY());
    }

    @Test
    void aFillingLabelWrapsAtItsFrame() {
        var label = new TextLabel(Text.literal("word ".repeat(20)));
        label.addComponent(Anchored.to(Anchor.BOTTOM, 20).fillingWidth());
        show(label);
        assertEquals(List.of(600.0, 2), List.of(label.width(), label.lineCount()));
        assertEquals(List.of(20.0, 420.0), place(label));
    }

    @Test
    void aLabelThatWaitsForItsValuesTakesNoRoom() {
        BoxContainer row = BoxContainer.row(0);
        TextLabel label = row.addNode(new TextLabel(Text.format("%{n}")));
        assertEquals(0, show(row).height());
        label.text().set("n", 12);
        rig.step(1);
        assertEquals(List.of(20.0, 20.0), List.of(row.width(), row.height()));
    }

    @Test
    void aRingIsAnchoredByItsDisc() {
        Menu wheel = fill(new RadialMenu(50, 20), "a b");
        wheel.addComponent(Anchored.to(Anchor.TOP_LEFT));
        assertEquals(List.of(76.0, 76.0), place(show(wheel)));
    }

    @Test
    void aThemeComesFromTheNearestWidgetThatHasOneOrTheDefault() {
        Theme red = Theme.DEFAULT.withAccent(Color.RED);
        Theme blue = Theme.DEFAULT.withAccent(Color.BLUE);
        rig.root.addComponent(new DefaultTheme(red));
        Panel panel = show(new Panel());
        Button button = panel.addNode(new Node2D()).addNode(new Menu(COLUMN)).addButton("a");
        assertSame(red, button.theme());
        panel.setTheme(blue);
        assertSame(blue, button.theme());
    }
}
