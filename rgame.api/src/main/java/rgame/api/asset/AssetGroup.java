package rgame.api.asset;

/** Assets that are released together, such as one level's. Whatever is asked for through the group joins it. */
public interface AssetGroup extends Assets {
    /** Loads files ahead of their first use. */
    default void preload(AssetType<?> type, String... paths) {
        for (String path : paths) {
            load(type, path);
        }
    }

    /** Releases the assets that no other group holds and that are not permanent. Using one afterwards is an error. */
    void release();
}
