package rgame.api.asset;

/** The formats that {@link AssetContext#inflate} reads. */
public enum Compression {
    /** RFC 1950. */
    ZLIB,
    /** RFC 1952. */
    GZIP,
    /** RFC 8878. */
    ZSTD
}
