package rgame.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.api.graphics.Font;

/** One game's typefaces and shaping caches. It loads no native library until text is measured or a file is loaded. */
public final class Fonts implements AutoCloseable {
    private static final String SHIPPED_FILE = "LiberationSans-Regular.ttf";

    private final List<Typeface> typefaces = new ArrayList<>();
    private final Map<List<Typeface>, Family> families = new HashMap<>();
    private final Typeface shipped = new Typeface(this, SHIPPED_FILE, Fonts::readShipped);
    private int familiesMade;
    private @Nullable Shaper shaper;

    /** Starts with the shipped typeface alone. */
    public Fonts() {
        typefaces.add(shipped);
    }

    /** How the asset cache loads a font file. The font that it gives is closed to release the file. */
    public AssetType<Font> fileType() {
        return AssetType.of(
                "font",
                file -> load(file.path(), file.bytes(Typeface.MAX_BYTES)).at(1));
    }

    /** Liberation Sans, at a size in logical pixels. */
    public Font shipped(double size) {
        return shipped.at(size);
    }

    /**
     * Opens the bytes of a TTF or OTF file, or the first font of a collection.
     *
     * @throws AssetException naming {@code path}, if they are not a font
     */
    public Typeface load(String path, byte[] file) {
        var typeface = new Typeface(this, path, () -> file);
        typeface.face();
        typefaces.add(typeface);
        return typeface;
    }

    Family family(List<Typeface> chain) {
        return families.computeIfAbsent(chain, _ -> new Family(this, ++familiesMade, chain));
    }

    Shaper shaper() {
        if (shaper == null) shaper = new Shaper();
        return shaper;
    }

    void forget(Typeface typeface) {
        typefaces.remove(typeface);
        families.keySet().removeIf(chain -> chain.contains(typeface));
    }

    @Override
    public void close() {
        List.copyOf(typefaces).forEach(Typeface::close);
        if (shaper != null) shaper.close();
        shaper = null;
    }

    private static byte[] readShipped() {
        try (InputStream in = Objects.requireNonNull(Fonts.class.getResourceAsStream(SHIPPED_FILE), SHIPPED_FILE)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
