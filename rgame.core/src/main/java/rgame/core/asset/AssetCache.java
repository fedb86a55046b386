package rgame.core.asset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetGroup;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.graphics.Font;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.core.atlas.Atlas;

/** A game's assets. What is asked for here is permanent; its groups are views of the same files with a shorter life. */
public sealed class AssetCache implements Assets, AutoCloseable {
    /** What the cache and its groups have in common. */
    private static final class Shared {
        final FileStore files;
        final AssetType<? extends Font> fontFile;
        final Supplier<? extends Font> shippedFontSource;
        final Holder permanent = new Holder();
        final Map<String, Group> groups = new LinkedHashMap<>();

        @Nullable
        Font shippedFont;

        Shared(FileStore files, AssetType<? extends Font> fontFile, Supplier<? extends Font> shippedFontSource) {
            this.files = files;
            this.fontFile = fontFile;
            this.shippedFontSource = shippedFontSource;
        }
    }

    private static final class Group extends AssetCache implements AssetGroup {
        private final Holder members;

        Group(Shared shared, Holder members) {
            super(shared, members);
            this.members = members;
        }

        @Override
        public void release() {
            members.releaseHeld();
        }
    }

    private final Shared shared;
    private final Holder holder;

    /**
     * An empty cache.
     *
     * @param mediaRoot a folder on any file system: the disk, a jar or a linked image. It need not exist.
     * @param atlas where images go. The caller closes it, after this.
     * @param fontFile loads a font file, at any size
     * @param shippedFont gives the default typeface, at any size. It is called at most once, when that is first needed.
     */
    public AssetCache(
            Path mediaRoot, Atlas atlas, AssetType<? extends Font> fontFile, Supplier<? extends Font> shippedFont) {
        this.shared = new Shared(new FileStore(new MediaRoot(mediaRoot), atlas), fontFile, shippedFont);
        this.holder = shared.permanent;
    }

    /** Shows a listener, on the game's thread, each warning that a loader gives. */
    public void onWarning(Consumer<String> listener) {
        shared.files.onWarning(listener);
    }

    /** Frees the images whose name has gone to another and that nothing can draw any more. Call it between frames. */
    public void releaseUnused() {
        shared.files.images().releaseUnused();
    }

    /** How often what was asked for here has been released, so that a late arrival can tell that it is not wanted. */
    public int releases() {
        return holder.releases();
    }

    FileStore files() {
        return shared.files;
    }

    private AssetCache(Shared shared, Holder holder) {
        this.shared = shared;
        this.holder = holder;
    }

    @Override
    public <T> T load(AssetType<T> type, String path) {
        return shared.files.load(type, path, holder);
    }

    @Override
    public Image image(String path) {
        return load(AssetType.IMAGE, path);
    }

    @Override
    public Image createImage(String name, Pixels pixels) {
        return shared.files.images().createNamed(name, pixels, holder);
    }

    @Override
    public Image createTarget(String name, int width, int height) {
        return shared.files.images().createTarget(name, width, height, holder);
    }

    @Override
    public void register(String name, Image image) {
        shared.files.images().register(name, image, holder);
    }

    @Override
    public Font font(double size) {
        if (shared.shippedFont == null) {
            shared.shippedFont = shared.shippedFontSource.get();
        }
        return shared.shippedFont.withSize(size);
    }

    @Override
    public Font font(String path, double size) {
        return load(shared.fontFile, path).withSize(size);
    }

    @Override
    public String text(String path) {
        return load(AssetType.TEXT, path);
    }

    @Override
    public List<String> glob(String pattern) {
        return shared.files.root().glob(pattern);
    }

    @Override
    public AssetGroup group(String name) {
        Group group = shared.groups.get(name);
        if (group == null) {
            group = new Group(shared, new Holder());
            shared.groups.put(name, group);
        }
        return group;
    }

    @Override
    public void clear() {
        new ArrayList<>(shared.groups.values()).forEach(Group::release);
        shared.permanent.releaseHeld();
    }

    /** Releases everything. */
    @Override
    public void close() {
        clear();
    }
}
