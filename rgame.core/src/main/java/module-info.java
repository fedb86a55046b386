import org.jspecify.annotations.NullMarked;

/** What every backend shares: the renderer, the atlas, glyphs, decoding and the asset cache. */
@NullMarked
@SuppressWarnings("module") // The launcher is built after this module.
module rgame.core {
    requires transitive rgame.spi;
    requires org.lwjgl.freetype;
    requires org.lwjgl.freetype.natives;
    requires org.lwjgl.harfbuzz;
    requires org.lwjgl.harfbuzz.natives;
    requires org.lwjgl.natives;
    requires org.lwjgl.stb;
    requires org.lwjgl.stb.natives;
    requires org.lwjgl.zstd;
    requires org.lwjgl.zstd.natives;

    exports rgame.core.asset to
            rgame.launcher;
    exports rgame.core.audio to
            rgame.launcher;
    exports rgame.core.audio.file to
            rgame.launcher;
    exports rgame.core.audio.output to
            rgame.launcher;
    exports rgame.core.file to
            rgame.cli,
            rgame.launcher;
    exports rgame.core.image to
            rgame.cli,
            rgame.launcher;
    exports rgame.core.atlas to
            rgame.launcher;
    exports rgame.core.input to
            rgame.launcher;
    exports rgame.core.render to
            rgame.launcher;
    exports rgame.core.shader to
            rgame.launcher;
    exports rgame.core.text to
            rgame.launcher;
}
