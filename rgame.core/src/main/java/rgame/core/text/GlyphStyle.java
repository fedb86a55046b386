package rgame.core.text;

/**
 * What is done to a typeface's glyphs.
 *
 * @param outline how far each glyph grows on every side, in logical pixels
 */
record GlyphStyle(boolean bold, boolean italic, boolean pixelated, double outline) {
    static final GlyphStyle PLAIN = new GlyphStyle(false, false, false, 0);

    /** How much thicker a bold stroke is, and so how much wider a bold glyph, in ems. */
    static final double BOLD_WEIGHT = 1.0 / 24;

    boolean is(boolean bold, boolean italic, boolean pixelated, double outline) {
        return this.bold == bold && this.italic == italic && this.pixelated == pixelated && this.outline == outline;
    }

    boolean changesAdvances() {
        return bold || pixelated;
    }
}
