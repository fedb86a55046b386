package rgame.launcher;

import rgame.api.asset.Assets;

/**
 * Loads files in the background, for a loading screen. A root system.
 *
 * {@snippet :
 * Loading loading = system(AssetLoader.class).into(assets.group("cave"))
 *         .add(TileMap.TYPE, "cave.tmx")
 *         .images("cave/bat.png", "cave/slime.png");
 * loading.finished().connect(this::enterCave);
 * }
 *
 * <p>Files arrive between ticks, in the order in which they were asked for. An arrival is input: a recording stamps it
 * with its tick, and a replay waits at that tick for the file, so the disk's speed never changes what a replay does.
 */
public final class AssetLoader {
    private final BackgroundLoads loads;

    AssetLoader(BackgroundLoads loads) {
        this.loads = loads;
    }

    /** An empty batch, whose files join this group, or last as long as the game if it is {@link Assets} itself. */
    public Loading into(Assets group) {
        return new Loading(loads, group);
    }
}
