package rgame.core.audio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.audio.Audio;
import rgame.api.audio.PlayedSound;
import rgame.api.audio.Sample;
import rgame.api.audio.Song;
import rgame.core.audio.file.SoundFile;
import rgame.core.audio.output.AudioOutput;
import rgame.core.audio.output.Cue;
import rgame.core.audio.output.Track;

/** The one {@link Audio}. It keeps every play in tick time, and tells its output at the end of each tick what should sound. */
public final class Mixer implements Audio, AutoCloseable {
    private final Assets assets;
    private final AudioOutput output;
    private final AssetType<DecodedSample> sampleType = AssetType.of("sample", this::loadSample);
    private final AssetType<StreamedSong> songType = AssetType.of("song", this::loadSong);
    private final Map<String, Volume> categories = new HashMap<>(Map.of(MUSIC, new Volume(), EFFECTS, new Volume()));
    private final Map<String, DecodedSample> samples = new HashMap<>();
    private final Map<String, StreamedSong> songs = new HashMap<>();
    private final Volume master = new Volume();
    private final PlayLog log = new PlayLog();
    private final VoicePool pool = new VoicePool(master, log);
    private final MusicDeck deck = new MusicDeck(id -> find(songs, "song", id));
    private final Cue[] cues = Cue.forEveryVoice();
    private boolean muted;

    /** A mixer that loads through {@code assets}, and closes {@code output} when it is closed. */
    public Mixer(Assets assets, AudioOutput output) {
        this.assets = assets;
        this.output = output;
    }

    /** Ends a tick: what it asked for is heard, and positions and fades move on by {@code dt} seconds. */
    public void tick(double dt) {
        pool.step(cues, dt);
        if (!muted) {
            output.play(cues, dt);
        }
        log.endTick();
    }

    /** While muted, plays move on but the output hears of none. Mute it before its first tick. */
    public void setMuted(boolean muted) {
        this.muted = muted;
    }

    /** What {@link #sample} loads. */
    public AssetType<? extends Sample> sampleType() {
        return sampleType;
    }

    /** What {@link #song} loads. */
    public AssetType<? extends Song> songType() {
        return songType;
    }

    /** Makes a sample or song sound like a later save of its file. Returns false for anything else, or if it cannot. */
    public boolean update(Object used, Object fresh) {
        if (used instanceof DecodedSample sample && fresh instanceof DecodedSample next) {
            pool.replace(sample.sound(), next.sound());
            return true;
        }
        if (used instanceof StreamedSong song
                && fresh instanceof StreamedSong next
                && song.loopFits(next.sound().file)) {
            pool.replace(song.sound(), next.sound());
            return true;
        }
        return false;
    }

    /** The latest 4,096 plays, oldest first. */
    public List<PlayedSound> played() {
        return log.list();
    }

    /** How many voices are playing or paused. */
    public int voicesInUse() {
        return pool.playsUnderWay();
    }

    @Override
    public String backend() {
        return output.backend();
    }

    @Override
    public double volume() {
        return master.get();
    }

    @Override
    public void setVolume(double volume) {
        master.set(volume);
    }

    @Override
    public double volume(String category) {
        return category(category).get();
    }

    @Override
    public void setVolume(String category, double volume) {
        category(category).set(volume);
    }

    @Override
    public Sample sample(String path) {
        return sample(assets, path);
    }

    @Override
    public Sample sample(Assets group, String path) {
        return group.load(sampleType, path);
    }

    @Override
    public Song song(String path) {
        return song(assets, path);
    }

    @Override
    public Song song(Assets group, String path) {
        return group.load(songType, path);
    }

    @Override
    public void registerSound(String id, Sample sample) {
        var decoded = (DecodedSample) sample;
        decoded.sound().name = id;
        samples.put(id, decoded);
    }

    @Override
    public void registerSound(String id, Sample sample, String category) {
        registerSound(id, sample);
        move(((DecodedSample) sample).sound(), category);
    }

    @Override
    public void registerMusic(String id, Song song) {
        var streamed = (StreamedSong) song;
        streamed.sound().name = id;
        songs.put(id, streamed);
    }

    @Override
    public void registerMusic(String id, Song song, String category) {
        registerMusic(id, song);
        move(((StreamedSong) song).sound(), category);
    }

    @Override
    public Sample sound(String id) {
        return find(samples, "sound", id);
    }

    @Override
    public Song music(String id) {
        return find(songs, "song", id);
    }

    @Override
    public void playMusic(String id, double fadeSeconds) {
        deck.play(id, fadeSeconds);
    }

    @Override
    public void stopMusic(double fadeSeconds) {
        deck.stop(fadeSeconds);
    }

    @Override
    public void pauseMusic() {
        deck.setPaused(true);
    }

    @Override
    public void resumeMusic() {
        deck.setPaused(false);
    }

    @Override
    public @Nullable String currentMusic() {
        return deck.current();
    }

    @Override
    public void claimMusic(Object key, String id, int priority, double fadeSeconds) {
        deck.claim(key, id, priority, fadeSeconds);
    }

    @Override
    public void releaseMusic(Object key) {
        deck.release(key);
    }

    /** Closes the output. Close the assets afterwards, since a song may be reading its file until now. */
    @Override
    public void close() {
        output.close();
    }

    private DecodedSample loadSample(AssetContext context) {
        SoundFile file = SoundFile.open(context);
        var track = new Track(file, file.decodeAll());
        return context.onGameThread(() -> {
            var sound = new Sound(track, false, category(EFFECTS));
            pool.prepare(sound);
            prepare();
            return new DecodedSample(pool, sound);
        });
    }

    private StreamedSong loadSong(AssetContext context) {
        var track = new Track(SoundFile.open(context), null);
        return context.onGameThread(() -> {
            prepare();
            return new StreamedSong(pool, new Sound(track, true, category(MUSIC)));
        });
    }

    private void prepare() {
        log.prepare();
        output.prepare();
    }

    private void move(Sound sound, String category) {
        sound.category = categories.computeIfAbsent(category, _ -> new Volume());
    }

    private Volume category(String name) {
        return find(categories, "volume category", name);
    }

    private static <T> T find(Map<String, T> known, String kind, String id) {
        T found = known.get(id);
        if (found == null) {
            String others = known.isEmpty()
                    ? "There are none"
                    : "Registered: " + String.join(", ", new TreeSet<>(known.keySet()));
            throw new IllegalArgumentException("No " + kind + " is registered as \"" + id + "\". " + others);
        }
        return found;
    }
}
