package rgame.examples.scenes;

import java.util.List;
import java.util.function.Consumer;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.UiActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.SceneStack;
import rgame.scene.SceneTransition;
import rgame.scene.View;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.PlayerController;

/** Named scenes: a title, two rooms that the hero is carried between, and a pause screen on top. */
public final class Scenes extends Node2D {
    private static final SceneTransition FADE = SceneTransition.fade(0.25);

    Scenes() {
        addComponent(new SceneStack())
                .define(
                        "title",
                        () -> new Notice(
                                "Press Return to start",
                                scenes -> scenes.replace("meadow")
                                        .carrying(new Hero())
                                        .with(FADE)))
                .define("pause", () -> new Notice("Paused. Press Return", SceneStack::pop))
                .defineReceiving("meadow", carried -> new Room("Meadow", Color.rgb(50, 110, 60), "cave", carried))
                .defineReceiving("cave", carried -> new Room("Cave", Color.rgb(70, 56, 84), "meadow", carried))
                .push("title")
                .with(FADE);
    }

    private static final class Notice extends Node2D {
        private static final Color SHADE = Color.BLACK.withAlpha(160);

        private final String message;
        private final Consumer<SceneStack> onConfirm;

        Notice(String message, Consumer<SceneStack> onConfirm) {
            this.message = message;
            this.onConfirm = onConfirm;
        }

        @Override
        protected void onControl(Actions actions) {
            if (actions.pressed(UiActions.CONFIRM)) onConfirm.accept(system(SceneStack.class));
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(0, 0, 640, 480, SHADE);
            renderer.text(message, 320 - renderer.textWidth(message) / 2, 180);
        }
    }

    private static final class Room extends Node2D {
        private final Color ground;
        private final String next;
        private final Node2D hero;

        Room(String name, Color ground, String next, List<Node2D> carried) {
            hero = addNode(carried.getFirst());
            this.ground = ground;
            this.next = next;
            setName(name);
        }

        @Override
        protected void onControl(Actions actions) {
            SceneStack scenes = system(SceneStack.class);
            if (actions.pressed(UiActions.CANCEL)) scenes.push("pause");
            if (hero.x() > 640) scenes.replace(next).carrying(hero).with(FADE);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(0, 0, 640, 480, ground);
            renderer.text(name(), 12, 12);
            renderer.text("Walk off to the right. Escape pauses.", 12, 450);
        }
    }

    static final class Hero extends Node2D {
        int roomsEntered;

        Hero() {
            addComponent(new CharacterBody(400).blockedBy());
            addComponent(new PlayerController());
        }

        @Override
        protected void onAdd() {
            roomsEntered++;
            setPosition(40, 240);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.circle(0, 0, 16, Color.ORANGE);
        }
    }

    public static Game game() {
        return Game.of(Scenes::new).caption("Scenes");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
