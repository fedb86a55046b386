package rgame.core.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetGroup;
import rgame.api.asset.AssetType;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.core.atlas.Atlas;
import rgame.core.atlas.AtlasImage;
import rgame.core.atlas.TextureSpy;
import rgame.core.image.Png;
import rgame.core.text.Fonts;

class AssetCacheTest {
    /** A list of images, one a line. */
    private static final AssetType<List<Image>> ALBUM =
            AssetType.of("album", file -> file.text().lines().map(file::image).toList());

    private final Fonts fonts = new Fonts();
    private final TextureSpy spy = new TextureSpy(64, 4);
    private final Path folder;
    private final Path media;
    private final AssetCache assets;

    AssetCacheTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        this.media = folder.resolve("media");
        this.assets = cacheOf(media);
        write(media.resolve("art/Hero.png"), Png.encode(dot(0xFF000080)));
        write(media.resolve("lists/heroes.txt"), "..\\art\\Hero.png");
    }

    private AssetCache cacheOf(Path root) {
        return new AssetCache(root, new Atlas(spy.device()), fonts.fileType(), () -> fonts.shipped(1));
    }

    private static Pixels dot(int color) {
        var pixels = new Pixels(1, 1);
        pixels.packed()[0] = color;
        return pixels;
    }

    private static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(UTF_8));
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    private static boolean isReleased(Image image) {
        return ((AtlasImage) image).region().isReleased();
    }

    private static String refusal(Executable load) {
        return assertThrows(AssetException.class, load).getMessage();
    }

    @Test
    void everySpellingOfAPathGivesOneObject() {
        Image hero = assets.image("art/Hero.png");
        for (String path :
                List.of("./art//Hero.png", "art\\Hero.png", "../media/art/Hero.png", media + "/art/Hero.png")) {
            assertSame(hero, assets.image(path), path);
        }
        assertSame(hero, assets.load(ALBUM, "lists/heroes.txt").getFirst());
    }

    @Test
    void imagesArePremultipliedOnce() {
        assertEquals(0x80000080, spy.texel((AtlasImage) assets.image("art/Hero.png"), 0, 0));
    }

    @Test
    void findingALoadedImageAllocatesNothing() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var level = assets.group("level");
        long before = 0;
        for (int i = 0; i < 1001; i++) {
            before = i == 1 ? threads.getCurrentThreadAllocatedBytes() : before;
            assets.image("./art/Hero.png");
            level.image("art/Hero.png");
        }
        assertTrue(threads.getCurrentThreadAllocatedBytes() - before < 1000);
    }

    @Test
    void anAssetLastsUntilItsLastGroupIsReleased() {
        Image hero = assets.group("town").image("art/Hero.png");
        assets.group("cave").preload(AssetType.IMAGE, "art/Hero.png");
        assets.group("town").release();
        assertFalse(isReleased(hero));
        assets.group("cave").release();
        String message = assertThrows(IllegalStateException.class, ((AtlasImage) hero).region()::requireLive)
                .getMessage();
        assertTrue(message.contains("art/Hero.png"), message);
        assertFalse(isReleased(assets.group("town").image("art/Hero.png")));
    }

    @Test
    void aRequestWithNoGroupIsPermanentUntilCleared() {
        Image hero = assets.group("town").image("art/Hero.png");
        assets.image("art/Hero.png");
        assets.group("town").release();
        assertFalse(isReleased(hero));
        assets.clear();
        assertTrue(isReleased(hero));
    }

    @Test
    void partsFollowAGroupThatFindsTheirOwnerAlreadyLoaded() {
        Image hero = assets.group("town").load(ALBUM, "lists/heroes.txt").getFirst();
        assets.group("cave").load(ALBUM, "lists/heroes.txt");
        assets.group("town").release();
        assertFalse(isReleased(hero));
        assets.group("cave").release();
        assertTrue(isReleased(hero));
    }

    @Test
    void aFailedLoadLeavesNothingBehind() {
        Image old = assets.createImage("icon", dot(1));
        var made = new ArrayList<Image>();
        AssetType<String> failing = AssetType.of("failing", file -> {
            made.add(file.image("../art/Hero.png"));
            made.add(file.createImage(dot(2)));
            file.register("icon", made.getLast());
            return file.sibling("absent.txt").text();
        });
        String message = refusal(() -> assets.load(failing, "lists/heroes.txt"));
        assertTrue(message.startsWith("lists/absent.txt: no such file"), message);
        assertTrue(message.endsWith("lists/heroes.txt refers to it"), message);
        assertEquals(
                List.of(true, true),
                made.stream().map(AssetCacheTest::isReleased).toList());
        assertSame(old, assets.image("icon"));
    }

    @Test
    void aCloseableAssetIsClosedOnceWhenReleased() {
        var closed = new ArrayList<String>();
        AssetType<AutoCloseable> handle = AssetType.of("handle", file -> () -> closed.add(file.path()));
        assets.group("town").load(handle, "a");
        assets.load(handle, "b");
        assets.group("town").release();
        assertEquals(List.of("a"), closed);
        assets.close();
        assertEquals(List.of("a", "b"), closed);
    }

    @Test
    void aKeptContextLoadsLaterButNotAfterRelease() {
        AssetContext kept = assets.group("town").load(AssetType.of("lazy", file -> file), "lists/heroes.txt");
        Image hero = kept.image("../art/Hero.png");
        assets.group("town").release();
        assertTrue(isReleased(hero));
        assertThrows(IllegalStateException.class, () -> kept.image("../art/Hero.png"));
    }

    @Test
    void filesThatLoadEachOtherAreAnError() throws IOException {
        write(media.resolve("a"), "b");
        write(media.resolve("b"), "a");
        var link = new ArrayList<AssetType<String>>();
        link.add(AssetType.of("link", file -> file.load(link.getFirst(), file.text())));
        assertEquals("a: loads itself: a -> b -> a", refusal(() -> assets.load(link.getFirst(), "a")));
    }

    @Test
    void aRegisteredNameKeepsItsPixels() {
        Image face = assets.group("town").image("art/Hero.png").sub(0, 0, 1, 1);
        assets.register("face", face);
        assets.group("town").release();
        assertSame(face, assets.image("face"));
        assertFalse(isReleased(face));
    }

    @Test
    void makingAnImageAgainRepaintsIt() {
        Image first = assets.createImage("dot", dot(0x112233FF));
        assertSame(first, assets.createImage("dot", dot(0x112233FF)));
        assertSame(first, assets.createImage("dot", dot(0x445566FF)));
        assertEquals(0x445566FF, spy.texel((AtlasImage) first, 0, 0));
        assets.createImage("dot", dot(0x112233FF));
        assertEquals(0x112233FF, spy.texel((AtlasImage) first, 0, 0));
    }

    @Test
    void makingAnImageNeverRepaintsAFilesOrAnotherGroups() {
        Image hero = assets.image("art/Hero.png");
        assets.register("face", hero);
        assertNotSame(hero, assets.createImage("face", dot(1)));
        assertNotSame(hero, assets.createImage("art/Hero.png", dot(1)));
        Image town = assets.group("town").createImage("map", dot(0x112233FF));
        Image cave = assets.group("cave").createImage("map", dot(0x445566FF));
        assertEquals(0x112233FF, spy.texel((AtlasImage) town, 0, 0));
        assertSame(cave, assets.group("cave").image("map"));
        assets.group("town").createImage("map", dot(2));
        assertSame(town, assets.group("town").image("map"));
    }

    @Test
    void imagesAndTargetsThatKeepChangingSizeStayFlatInMemory() {
        var device = new TextureSpy(4096, 64);
        var atlas = new Atlas(device.device());
        var cache = new AssetCache(media, atlas, fonts.fileType(), () -> fonts.shipped(1));
        AssetGroup level = cache.group("level");
        Image kept = level.createImage("map", dot(0x112233FF));
        for (int i = 0; i < 120; i++) {
            cache.register(
                    "corner", level.createImage("map", new Pixels(400 + i, 400)).sub(0, 0, 1, 1));
            cache.image("map");
            level.createTarget("screen", 800 + i, 600);
            cache.releaseUnused();
            assertTrue(atlas.pageCount() <= 2 && device.liveTextures() <= 20, atlas.pageCount() + " pages");
        }
        assertFalse(isReleased(kept));
        assertEquals(0x112233FF, device.texel((AtlasImage) kept, 0, 0));
        cache.clear();
        assertTrue(isReleased(kept));
        assertEquals(1, device.liveTextures());
    }

    @Test
    void registeringANameAgainKeepsNoOlderImageButLeavesItUsable() {
        Image hero = assets.group("town").image("art/Hero.png");
        assets.register("face", hero.sub(0, 0, 1, 1));
        var older = new WeakReference<>(assets.group("town").image("face"));
        assets.group("town").release();
        assets.register("face", assets.createImage("dot", dot(1)));
        System.gc();
        assets.releaseUnused();
        assertTrue(older.refersTo(null));
        assertFalse(isReleased(hero));
    }

    @Test
    void aMissingFileSaysWhereItWasSought() {
        assertEquals(
                "art/none.png: no such file (looked for " + media.resolve("art/none.png") + ")",
                refusal(() -> assets.image("art/none.png")));
        assertEquals("art: a folder, not a file", refusal(() -> assets.image("art")));
    }

    @Test
    void aPathInTheWrongCaseNamesTheFileThatIsThere() throws IOException {
        try (var jar = FileSystems.newFileSystem(folder.resolve("cased.jar"), Map.of("create", "true"))) {
            write(jar.getPath("/Art/Zo\u00EB.png"), "");
            String message = refusal(() -> cacheOf(jar.getPath("/")).image("art/zoe\u0308.PNG"));
            assertTrue(message.endsWith("There is Art/Zo\u00EB.png, and letter case matters"), message);
        }
    }

    @Test
    void anImagePastTheDevicesLimitIsRefused() throws IOException {
        write(media.resolve("wide.png"), Png.encode(new Pixels(65, 1)));
        assertEquals(
                "wide.png: the image is 65x1, and the limit is 1 to 64 pixels a side",
                refusal(() -> assets.image("wide.png")));
    }

    @Test
    void textIsUtf8WithOrWithoutAByteOrderMark() throws IOException {
        write(media.resolve("bom.txt"), "\uFEFFZo\u00EB");
        write(media.resolve("latin.txt"), "one\r\nZo\u00EB two".getBytes(ISO_8859_1));
        assertEquals("Zo\u00EB", assets.text("bom.txt"));
        assertEquals("latin.txt:2: not UTF-8 text. Save the file as UTF-8", refusal(() -> assets.text("latin.txt")));
    }

    @Test
    void textPastTheLimitIsRefused() throws IOException {
        try (var file = new RandomAccessFile(media.resolve("huge.txt").toFile(), "rw")) {
            file.setLength((8 << 20) + 1);
        }
        assertTrue(refusal(() -> assets.text("huge.txt")).endsWith("the limit is 8 MB"));
    }

    @Test
    void globListsMatchingFilesInOrder() throws IOException {
        for (String name : List.of("locales/en.yml", "locales/de.yml", "locales/ui/de.yml", "locales/notes.txt")) {
            write(media.resolve(name), "");
        }
        assertEquals(List.of("locales/de.yml", "locales/en.yml"), assets.glob("locales/*.yml"));
        assertEquals(List.of("locales/de.yml", "locales/en.yml", "locales/ui/de.yml"), assets.glob("locales/**/*.yml"));
        assertEquals(List.of("art/Hero.png"), assets.glob("*/*.{png,jpg}"));
        assertEquals(List.of(), assets.glob("absent/*"));
    }

    @Test
    void fontsComeAtTheSizeAsked() {
        assertEquals(12, assets.font(12).height());
        assertSame(assets.font(12), assets.group("town").font(12));
        assertTrue(refusal(() -> assets.font("art/Hero.png", 20)).startsWith("art/Hero.png: "));
        fonts.close();
    }

    @Test
    void aJarIsAMediaRoot() throws IOException {
        try (var jar = FileSystems.newFileSystem(folder.resolve("game.jar"), Map.of("create", "true"))) {
            write(jar.getPath("/game/media/list.txt"), "../common/dot.png");
            write(jar.getPath("/game/common/dot.png"), Png.encode(dot(1)));
            var packaged = cacheOf(jar.getPath("/game/media"));
            assertSame(
                    packaged.image("../common/dot.png"),
                    packaged.load(ALBUM, "list.txt").getFirst());
            assertEquals(List.of("../common/dot.png"), packaged.glob("../common/*"));
            assertEquals(1, packaged.image(media + "/art/Hero.png").width());
            assertTrue(refusal(() -> packaged.text("none")).contains("game.jar!/game/media/none"));
        }
    }

    @Test
    void aLinkedImageIsAMediaRoot() {
        var linked = cacheOf(Path.of(URI.create("jrt:/java.base/java/lang")));
        AssetType<Byte> firstByte =
                AssetType.of("first byte", file -> file.sibling("../Set.class").bytes(1 << 20)[0]);
        assertEquals((byte) 0xCA, linked.load(firstByte, "../util/zip/CRC32.class"));
        assertEquals(List.of("ref/Cleaner.class"), linked.glob("ref/Cleaner.c*"));
        assertEquals(List.of("../util/Set.class"), linked.glob("../util/Set.*"));
    }
}
