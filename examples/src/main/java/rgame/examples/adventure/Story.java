package rgame.examples.adventure;

import rgame.api.asset.Assets;
import rgame.api.audio.Audio;
import rgame.api.graphics.Band;
import rgame.api.graphics.Image;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.cutscene.Cutscene;
import rgame.scene.sprite.Anchor;
import rgame.scene.time.TweenStep;
import rgame.scene.ui.ActionPrompt;
import rgame.scene.ui.Anchored;
import rgame.scene.ui.DialogueBox;
import rgame.scene.ui.DialogueLine;

/** The cutscenes. Each collapses the split screen into one view, and gives it back at the end. */
final class Story {
    private final Level level;
    private final Camera camera = new Camera();

    Story(Level level) {
        this.level = level;
    }

    Cutscene opening(Place place) {
        return atTheBeacon().delay(0.6).show(() -> keeperSays(place, "opening"));
    }

    Cutscene lighting(Place place) {
        Cutscene scene = atTheBeacon()
                .delay(0.7)
                .run(() -> {
                    level.beacon().light();
                    level.system(Audio.class).playSound("blaze");
                    camera.shake(3, 0.6);
                })
                .tween(level, TweenStep.value(0, 1, 2, level::setDawn))
                .show(() -> keeperSays(place, "lit"));
        if (place == Place.CAVE) {
            scene.ended().connect(_ -> level.win(camera));
            return scene;
        }
        Node2D gate = level.named("gate");
        return scene.run(() -> camera.follow(gate))
                .delay(1.2)
                .run(() -> level.system(Audio.class).playSound("gate"))
                .tween(gate, TweenStep.scaleTo(1, 0, 1))
                .delay(0.5);
    }

    private Cutscene atTheBeacon() {
        camera.setZoom(4);
        camera.setSmoothing(0.35);
        camera.follow(level.beacon(), 0, 6);
        camera.cut();
        level.world.confine(camera);
        var scene = new Cutscene().suspending(level.cast()).through(camera).skippedBy(Adventure.SKIP, 0);
        scene.setBand(Band.OVERLAY);
        scene.setInputOwner(level.system(Players.class).everyone());
        scene.addNode(new ActionPrompt(Adventure.SKIP, "skip")).addComponent(Anchored.to(Anchor.TOP_RIGHT, 20));
        return scene;
    }

    private DialogueBox keeperSays(Place place, String moment) {
        Image portrait = level.system(Assets.class).image("sprites/keeper-portrait.png");
        var box = new DialogueBox(
                920, DialogueLine.of("keeper", place.key + "." + moment).portrait(portrait));
        box.setPortraitWidth(portrait.width());
        box.setRevealRate(60);
        box.addComponent(Anchored.to(Anchor.BOTTOM, 28));
        return box;
    }
}
