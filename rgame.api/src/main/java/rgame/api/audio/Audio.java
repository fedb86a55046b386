package rgame.api.audio;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;

/**
 * The game's sound. A root system:
 *
 * {@snippet :
 * Audio audio = system(Audio.class);
 * audio.registerSound("hit", audio.sample("hit.ogg"));
 * audio.playSound("hit");
 * }
 *
 * <p>What is heard is the master volume times the category's times the sound's own. Every volume is 1 at first, amplifies
 * above 1, and is clamped at 0. Time passes in ticks, so every answer but {@link #backend} is the same with any device
 * or none. Call it only from the game's thread.
 */
public interface Audio {
    /** The category of songs, unless they are registered under another. */
    String MUSIC = "music";

    /** The category of samples, unless they are registered under another. */
    String EFFECTS = "effects";

    /** The provider being heard, such as {@code "openal"}, or {@code "null"} while no device is open. For display only. */
    String backend();

    /** The master volume. */
    double volume();

    /** Sets the master volume. */
    void setVolume(double volume);

    /** The volume of {@link #MUSIC}, {@link #EFFECTS} or a category named at registration. */
    double volume(String category);

    /** Sets a category's volume, for what is already sounding too. An unknown category is an error. */
    void setVolume(String category, double volume);

    /**
     * Decodes an Ogg Vorbis or WAV file into memory, once.
     *
     * @throws rgame.api.asset.AssetException if the file is missing, damaged or in another format
     */
    Sample sample(String path);

    /** Loads a sample that lasts until an asset group is released. */
    Sample sample(Assets group, String path);

    /**
     * Checks an Ogg Vorbis or WAV file, to be streamed as it plays. One path gives one song.
     *
     * @throws rgame.api.asset.AssetException if the file is missing, damaged or in another format
     */
    Song song(String path);

    /** Loads a song that lasts until an asset group is released. */
    Song song(Assets group, String path);

    /** Gives a sample an id to play it by, replacing any that had the id. */
    void registerSound(String id, Sample sample);

    /** Gives a sample an id, and moves it to a category, which is made if it is new. */
    void registerSound(String id, Sample sample, String category);

    /** Gives a song an id to play it by, replacing any that had the id. */
    void registerMusic(String id, Song song);

    /** Gives a song an id, and moves it to a category, which is made if it is new. */
    void registerMusic(String id, Song song, String category);

    /**
     * Loads each file as a sample whose id is its name with no folder or extension: {@code
     * registerSounds(assets.glob("sounds/*.ogg"))} makes {@code sounds/hit.ogg} play as {@code hit}.
     */
    default void registerSounds(List<String> paths) {
        for (String path : paths) registerSound(idOf(path), sample(path));
    }

    /** Loads each file as a song whose id is its name with no folder or extension. */
    default void registerSongs(List<String> paths) {
        for (String path : paths) registerMusic(idOf(path), song(path));
    }

    private static String idOf(String path) {
        return path.replaceAll("^.*[/\\\\]|\\.[^./]*$", "");
    }

    /** The sample registered under an id. Here and below, an unknown id is an {@link IllegalArgumentException}. */
    Sample sound(String id);

    /** The song registered under an id. */
    Song music(String id);

    /** Plays a registered sample. */
    default void playSound(String id) {
        sound(id).play();
    }

    /** Loops a registered song in place of the present music. Asking for the song that is playing does nothing. */
    default void playMusic(String id) {
        playMusic(id, 0);
    }

    /**
     * Fades a registered song in while the present music, if any, fades out. A song that is still fading out rises from
     * where it is, and a third song stops the outgoing one.
     */
    void playMusic(String id, double fadeSeconds);

    /** Stops the music, if any. Songs that were started by hand play on. */
    default void stopMusic() {
        stopMusic(0);
    }

    /** Fades the music out, then stops it. */
    void stopMusic(double fadeSeconds);

    /** Holds the music and its fades where they are. */
    void pauseMusic();

    /** Goes on from {@link #pauseMusic}. */
    void resumeMusic();

    /** The id of the music that is playing or paused, or null if there is none or it is on its way out. */
    @Nullable
    String currentMusic();

    /**
     * Asks for a song until {@link #releaseMusic}. The claim with the highest priority plays, the latest on a tie. While
     * any is held, {@link #playMusic} and {@link #stopMusic} are errors.
     *
     * @param key tells claims apart; a new claim replaces one with an equal key
     * @param fadeSeconds how long the crossfade takes when this claim, or its release, changes the song
     */
    void claimMusic(Object key, String id, int priority, double fadeSeconds);

    /** Withdraws a claim, if it is held. After the last, the music stops, unless it is asked for again in this tick. */
    void releaseMusic(Object key);
}
