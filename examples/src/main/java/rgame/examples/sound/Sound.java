package rgame.examples.sound;

import rgame.api.audio.Audio;
import rgame.api.audio.Song;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;
import rgame.scene.View;

/** Music with an intro, a crossfade, a sample that layers, and a bee that is heard where it flies. */
public final class Sound extends Node2D {
    private static final Color DAY = Color.rgb(70, 130, 190);
    private static final Color NIGHT = Color.rgb(20, 24, 60);
    private static final Color TRACK = Color.rgb(10, 12, 30);

    private boolean night;

    @Override
    protected void onAdd() {
        Audio audio = system(Audio.class);
        audio.registerSound("chime", audio.sample("chime.ogg"));
        audio.registerSound("buzz", audio.sample("buzz.wav"));
        audio.registerMusic("night", audio.song("night.ogg"));

        Song day = audio.song("day.ogg");
        day.setLoop(1, day.duration()); // The first second is an intro.
        audio.registerMusic("day", day);
        audio.playMusic("day");

        addNode(new Bee());
    }

    @Override
    protected void onControl(Actions actions) {
        Audio audio = system(Audio.class);
        if (actions.pressed(StandardActions.FIRE)) {
            double pitch = 0.9 + 0.2 * system(RandomSource.class).nextDouble();
            audio.sound("chime").play(1, pitch, 0);
        }
        if (actions.pressed(StandardActions.INTERACT)) {
            night = !night;
            audio.playMusic(night ? "night" : "day", 2);
        }
        double volume = audio.volume(Audio.MUSIC) - 0.02 * actions.axis(StandardActions.MOVE_Y);
        audio.setVolume(Audio.MUSIC, Math.min(1, volume));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        Audio audio = system(Audio.class);
        Song song = audio.music(night ? "night" : "day");
        renderer.rect(0, 0, view.width(), view.height(), night ? NIGHT : DAY);
        renderer.text("Space: chime", 40, 30);
        renderer.text(night ? "E: crossfade to day" : "E: crossfade to night", 40, 60);
        meter(renderer, "Up, down: music volume", 90, audio.volume(Audio.MUSIC));
        meter(renderer, "Place in the song", 120, song.position() / song.duration());
    }

    private static void meter(Renderer renderer, String label, double y, double fraction) {
        renderer.text(label, 40, y);
        renderer.rect(260, y + 4, 340, 10, TRACK);
        renderer.rect(260, y + 4, 340 * fraction, 10, Color.ORANGE);
    }

    public static Game game() {
        return Game.of(Sound::new).caption("Sound");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
