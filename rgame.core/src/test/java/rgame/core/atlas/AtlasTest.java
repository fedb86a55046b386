package rgame.core.atlas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.asset.AssetException;
import rgame.backend.headless.NullGraphicsProvider;

class AtlasTest {
    private final TextureSpy spy = new TextureSpy(256, 64);
    private final Atlas atlas = new Atlas(spy.device());

    private static Region addSolid(Atlas atlas, int width, int height, int color) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, Integer.reverseBytes(color));
        return atlas.add(Integer.toString(color), width, height, MemorySegment.ofArray(pixels));
    }

    @Test
    void makesNoTextureUntilItHasAPicture() {
        assertEquals(0, spy.liveTextures());
        addSolid(atlas, 1, 1, 1);
        assertEquals(1, spy.liveTextures());
    }

    @Test
    void framesAPictureWithItsOwnEdge() {
        byte[] corners = {0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4};
        var image = new AtlasImage(atlas.add("corners", 2, 2, MemorySegment.ofArray(corners)));
        var seen = new StringBuilder();
        for (int y = -1; y <= 2; y++) {
            for (int x = -1; x <= 2; x++) {
                seen.append(spy.texel(image, x, y));
            }
            seen.append(' ');
        }
        assertEquals("1122 1122 3344 3344 ", seen.toString());
    }

    @Test
    void picturesKeepTheirPixelsAndPagesStayFlatWhileOthersComeAndGo() {
        var random = new Random(7);
        var live = new ArrayList<Region>();
        int settledPages = 0;
        for (int i = 1; i <= 20_000; i++) {
            live.add(addSolid(atlas, 1 + random.nextInt(40), 1 + random.nextInt(40), i));
            if (live.size() > 400) {
                atlas.release(live.remove(random.nextInt(live.size())));
            }
            settledPages = i == 2000 ? atlas.pageCount() : settledPages;
        }
        assertTrue(settledPages > 1 && atlas.pageCount() <= settledPages + 1, settledPages + " " + atlas.pageCount());
        for (Region region : live) {
            assertSame(live.getFirst().texture(), region.texture());
            var image = new AtlasImage(region);
            for (int y = -1; y <= image.height(); y++) {
                for (int x = -1; x <= image.width(); x++) {
                    assertEquals(Integer.parseInt(region.toString()), spy.texel(image, x, y));
                }
            }
        }
    }

    @Test
    void spaceThatSmallPicturesGaveBackHoldsAWholePageAgain() {
        List<Region> small = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            small.add(addSolid(atlas, 10, 3 + i % 20, i));
        }
        small.forEach(atlas::release);
        addSolid(atlas, 254, 254, 1);
        assertEquals(1, atlas.pageCount());
        assertEquals(1, spy.liveTextures());
    }

    @Test
    void packsThousandsOfPicturesTightly() {
        try (var large = new Atlas(new NullGraphicsProvider().openOffscreen())) {
            var random = new Random(3);
            long area = 0;
            for (int i = 0; i < 10_000; i++) {
                Region region = addSolid(large, 8 + random.nextInt(57), 8 + random.nextInt(57), i);
                area += (region.width() + 2L) * (region.height() + 2);
            }
            assertTrue(large.pageCount() <= Math.ceil(area / 0.85 / 2064 / 2064), large.pageCount() + " pages");
        }
    }

    @ParameterizedTest
    @CsvSource({"256, 64", "512, 16", "1024, 4", "2048, 1"})
    void sheetsOfTheUsualSizesFillAPage(int side, int sheets) {
        try (var large = new Atlas(new NullGraphicsProvider().openOffscreen())) {
            for (int i = 0; i < sheets; i++) {
                addSolid(large, side, side, i);
            }
            assertEquals(1, large.pageCount());
        }
    }

    @Test
    void anOversizedPictureHasItsOwnTextureUntilReleased() {
        Region small = addSolid(atlas, 4, 4, 1);
        Region large = addSolid(atlas, 256, 10, 2);
        assertNotSame(small.texture(), large.texture());
        assertEquals(2, spy.texel(new AtlasImage(large), 255, 9));
        atlas.release(large);
        atlas.release(large);
        assertEquals(1, spy.liveTextures());
    }

    @Test
    void picturesStillLoadOnceTheLayersRunOut() {
        var twoLayers = new TextureSpy(64, 2);
        var small = new Atlas(twoLayers.device());
        addSolid(small, 60, 60, 1);
        addSolid(small, 60, 60, 2);
        assertEquals(3, twoLayers.texel(new AtlasImage(addSolid(small, 60, 60, 3)), 0, 0));
        assertEquals(2, twoLayers.liveTextures());
    }

    @Test
    void aPicturePastTheDevicesLimitIsRefusedByName() {
        assertEquals(
                "9: the image is 257x1, and this graphics device's limit is 256 pixels a side",
                assertThrows(AssetException.class, () -> addSolid(atlas, 257, 1, 9))
                        .getMessage());
    }

    @Test
    void closingReleasesEverything() {
        Region small = addSolid(atlas, 4, 4, 1);
        Region large = addSolid(atlas, 256, 256, 2);
        atlas.close();
        assertTrue(small.isReleased() && large.isReleased());
        assertEquals(0, spy.liveTextures());
    }
}
