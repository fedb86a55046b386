import org.jspecify.annotations.NullMarked;

/** The audio provider, on OpenAL Soft. */
@NullMarked
module rgame.backend.openal {
    requires rgame.spi;
    requires org.lwjgl.natives;
    requires org.lwjgl.openal;
    requires org.lwjgl.openal.natives;

    provides rgame.spi.audio.AudioProvider with
            rgame.backend.openal.OpenAlProvider;
}
