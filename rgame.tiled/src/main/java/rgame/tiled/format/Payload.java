package rgame.tiled.format;

/** What a {@code data} or {@code chunk} element holds. It is decoded as it streams past, and never kept as a string. */
public abstract sealed class Payload permits GidList, Base64Text {
    /** A gid is an unsigned 32-bit number. */
    static final long MAX_GID = 0xFFFF_FFFFL;

    Payload() {}

    /** A payload of gids that were not read from a file. */
    public static Payload of(int[] gids) {
        return new GidList(gids);
    }

    /** Takes the next piece of the element's text. */
    abstract void append(char[] text, int start, int length, Element owner);

    /**
     * The gids, of which there must be exactly {@code count}. They may be asked for once.
     *
     * @param owner the element to blame
     * @param compression the {@code compression} attribute that applies
     */
    public abstract int[] gids(Element owner, String compression, int count);

    /** The bytes of an embedded file. */
    public byte[] bytes(Element owner) {
        throw owner.bad("encoding", "base64");
    }
}
