package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.api.input.PadButton;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.PlayerLayer;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;
import rgame.scene.sprite.Sprite;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.Menu;
import rgame.scene.ui.MenuLayout;
import rgame.scene.ui.TextButton;

/** Asking a driver what is on the screen. */
class DrawnTest {
    private static Node2D drawing(Consumer<Renderer> painter) {
        return new Node2D() {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                painter.accept(renderer);
            }
        };
    }

    private static List<Long> box(Drawn drawn) {
        return List.of(
                Math.round(drawn.left()),
                Math.round(drawn.top()),
                Math.round(drawn.right()),
                Math.round(drawn.bottom()));
    }

    @Test
    void followsTransformsClipsAndFadesAndLeavesOutWhatCannotBeSeen() {
        Node2D root = drawing(renderer -> {
            renderer.push();
            renderer.rotate(Math.PI / 2);
            renderer.scale(2, 1);
            renderer.fade(0.2);
            renderer.rect(0, 0, 10, 5, Color.RED);
            renderer.pop();
            renderer.text("off the screen", 1000, 0);
            renderer.text("clear", 0, 0, Color.TRANSPARENT);
            renderer.text("typewriter", 4, 0, 0, Color.WHITE, renderer.font());
            renderer.clip(0, 0, 50, 50);
            renderer.circle(50, 0, 10, Color.BLUE);
            renderer.text("scrolled away", 0, 60);
        });
        root.setPosition(100, 200);
        try (var game = GameDriver.start(root)) {
            List<Drawn> drawn = game.drawn();
            assertEquals(
                    List.of("rect", "type", "circle"),
                    drawn.stream().map(Drawn::label).toList());
            assertEquals(List.of(95L, 200L, 100L, 220L), box(drawn.get(0)));
            assertEquals(Color.RED.withAlpha(51), drawn.get(0).color());
            assertEquals(List.of(140L, 200L, 150L, 210L), box(drawn.get(2)));
            assertEquals(List.of("type"), game.texts());
        }
    }

    @Test
    void tellsWhatEachPlayerSees() {
        try (var game = GameDriver.start(Game.of(Node2D::new).players(2))) {
            Player first = game.system(Players.class).get(0);
            Player second = game.system(Players.class).get(1);
            Image coin = game.system(Assets.class).createImage("coin", new Pixels(8, 8).fill(Color.YELLOW));
            Node2D world = game.root().addNode(new WorldView());
            Node2D far = world.addNode(new Node2D());
            far.addComponent(new Sprite(coin));
            far.setPosition(5000, 5000);
            world.addNode(drawing(renderer -> renderer.text("signpost", 10, 10)));
            game.root().addNode(new PlayerLayer(second)).addNode(drawing(renderer -> renderer.text("lives: 3", 0, 0)));
            second.camera().follow(far);
            second.camera().setZoom(2);
            assertEquals(List.of(), game.step().drawn(second));

            game.plugPad(0).tap(PadButton.A);
            long before = game.step(3).stateHash();
            assertEquals(List.of("signpost"), game.texts(first));
            assertEquals(List.of("lives: 3"), game.texts(second));
            Drawn sprite = game.drawn(second).getFirst();
            assertEquals("coin", sprite.label());
            assertEquals(coin, sprite.image());
            assertEquals(List.of(312L, 352L, 328L, 368L), box(sprite));
            assertEquals(before, game.stateHash());
        }
    }

    @Test
    void aLabelThatHasLeftTheTreeReadsTheSameWhetherOrNotItWasDrawn() {
        for (boolean drawn : new boolean[] {true, false}) {
            try (GameDriver game = GameDriver.start(new Node2D())) {
                game.system(Translations.class).load("en.yml", "en: {hello: Hello, bye: Bye}");
                TextLabel label = game.root().addNode(new TextLabel(Text.key("hello")));
                TextLabel changed = game.root().addNode(new TextLabel(Text.literal("")));
                changed.setText(Text.key("bye"));
                var button = new TextButton("hello");
                game.root().addNode(new Menu(MenuLayout.column(99, 30))).addNode(button);
                if (drawn) game.draw();
                game.root().removeNode(game.find(Menu.class));
                assertEquals("Hello", button.label().toString());
                game.root().removeNode(label);
                game.root().removeNode(changed);
                assertEquals("Hello Bye", label.text() + " " + changed.text());
                assertEquals(1, label.lineCount());
            }
        }
    }
}
