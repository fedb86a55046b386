package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.checks.graphics.Rig.BLACK;
import static rgame.checks.graphics.Rig.BLUE;
import static rgame.checks.graphics.Rig.GREEN;
import static rgame.checks.graphics.Rig.RED;
import static rgame.checks.graphics.Rig.WHITE;
import static rgame.checks.graphics.Rig.box;
import static rgame.checks.graphics.Rig.in;
import static rgame.checks.graphics.Rig.pixels;

import com.sun.management.ThreadMXBean;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import rgame.api.graphics.Filter;
import rgame.core.shader.Shaders;
import rgame.spi.graphics.DeviceBuffer;
import rgame.spi.graphics.DeviceProgram;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.ProgramInputs;
import rgame.spi.graphics.ProgramSource;
import rgame.spi.graphics.Records;
import rgame.spi.graphics.ShaderException;

/** Resources, their lifetimes, and what a device refuses. */
class DeviceContractTest extends Contract {
    @Test
    void itDescribesItselfAndHasRoomForAnAtlas() {
        assertFalse(rig.device.description().isBlank());
        assertTrue(rig.device.maxTextureSize() >= 2048 && rig.device.maxTextureLayers() >= 256);
        assertFalse(backend.baseline() && rig.device.description().contains("persistent"));
    }

    @Test
    void growingATextureKeepsItsPixelsAndUploadsTouchOnlyTheirRectangle() {
        DeviceTexture texture = rig.texture(4, 4, (_, _) -> RED);
        rig.device.growTexture(texture, 4, 3);
        rig.device.upload(texture, 2, 0, 0, 4, 4, pixels(4, 4, (_, _) -> GREEN));
        rig.device.upload(texture, 2, 1, 2, 3, 1, pixels(3, 1, (_, _) -> BLUE));
        rig.device.growTexture(texture, 9, 4);
        for (Filter filter : Filter.values()) {
            rig.begin(8, 4, BLACK);
            rig.record(box(0, 0, 4, 4), 0, 4 | 4 << 16, WHITE, 0);
            rig.record(box(4, 0, 4, 4), 0, 4 | 4 << 16, WHITE, 2);
            rig.draw(texture, filter);
            rig.finishAs(0, (x, y) -> x < 4 ? RED : in(x, y, 5, 2, 3, 1) ? BLUE : GREEN);
        }
    }

    @Test
    void everyStreamIsDrawnFromItsOwnRecords() {
        int[] colors = {RED, GREEN, BLUE, WHITE};
        rig.begin(4, 1, BLACK);
        for (int i = 0; i < 4; i++) {
            rig.fill(box(0, 0, 4, 1), BLACK);
            rig.fill(box(i, 0, 1, 1), colors[i]);
        }
        for (int i = 0; i < 4; i++) {
            rig.list.setStream(i, rig.records.asSlice(2L * i * Records.BYTES), 2);
            rig.list.add(rig.program, rig.white, 1, 1).stream = i;
        }
        rig.finishAs(0, (x, _) -> colors[x]);
    }

    @Test
    void aCommandMayHoldMoreRecordsThanSixteenBitIndicesReach() {
        rig.begin(200, 200, BLACK);
        for (int i = 0; i < 40_000; i++) {
            rig.fill(box(i % 200, Math.floorDiv(i, 200), 1, 1), i << 8 | 255);
        }
        rig.draw();
        rig.finishAs(0, (x, y) -> (y * 200 + x) << 8 | 255);
    }

    @Test
    void aBufferKeepsItsRecordsUntilTheyAreReplaced() {
        DeviceBuffer buffer = rig.device.createBuffer();
        for (int size : new int[] {2, 3000, 5}) {
            rig.begin(4, 1, BLACK);
            for (int i = 0; i < size; i++) {
                rig.fill(box(0, 0, 1, 1), i << 8 | 255);
            }
            rig.device.upload(buffer, rig.records, size);
            rig.records.fill((byte) 0);
            for (int frame = 0; frame < 4; frame++) {
                int at = frame;
                rig.begin(4, 1, WHITE);
                DrawCommand command = rig.list.add(rig.program, rig.white, size - 1, 1);
                command.buffer = buffer;
                command.m20 = at;
                rig.finishAs(0, (x, _) -> x == at ? (size - 1) << 8 | 255 : WHITE);
            }
        }
    }

    @Test
    void aTargetStartsTransparentKeepsItsPixelsAndClearsWithinTheScissor() {
        DeviceTexture target = rig.device.createTarget(4, 4);
        rig.begin(4, 4, BLACK);
        rig.fill(box(0, 0, 4, 2), RED);
        rig.draw().target = target;
        rig.finishAs(0, (_, _) -> BLACK);

        rig.begin(4, 4, BLACK);
        rig.fill(box(0, 0, 4, 4), GREEN);
        rig.draw();
        DrawCommand clear = rig.draw();
        clear.target = target;
        clear.clear = true;
        clear.clearColor = BLUE;
        clear.clipX = clear.clipY = clear.clipHeight = 1;
        clear.clipWidth = 2;
        rig.quad(box(0, 0, 4, 4), 0, 0, 4, 4);
        rig.draw(target, Filter.NEAREST);
        rig.finishAs(0, (x, y) -> in(x, y, 1, 1, 2, 1) ? BLUE : y < 2 ? RED : GREEN);
    }

    @Test
    void changingOrDestroyingAResourceLeavesSubmittedFramesAlone() {
        DeviceTexture target = rig.device.createTarget(16, 1);
        DeviceTexture texture = rig.texture(1, 1, (_, _) -> BLACK);
        DeviceBuffer buffer = rig.device.createBuffer();
        for (int frame = 0; frame < 16; frame++) {
            int color = (frame * 10) << 24 | 255;
            rig.device.upload(texture, 0, 0, 0, 1, 1, pixels(1, 1, (_, _) -> color));
            rig.begin(16, 1, BLACK);
            rig.quad(box(frame, 0, 1, 1), 0, 0, 1, 1);
            rig.device.upload(buffer, rig.records, 1);
            DrawCommand command = rig.draw(texture, Filter.NEAREST);
            command.target = target;
            command.buffer = frame % 3 == 0 ? null : buffer;
            rig.device.submit(rig.list);
            rig.device.present();
        }
        rig.device.destroy(texture);
        rig.device.destroy(buffer);
        rig.begin(16, 1, WHITE);
        rig.quad(box(0, 0, 16, 1), 0, 0, 16, 1);
        rig.draw(target, Filter.NEAREST);
        rig.finishAs(0, (x, _) -> (x * 10) << 24 | 255);
    }

    @Test
    void aProgramReadsEachCommandsOwnValuesAndTextures() {
        DeviceProgram program = rig.device.createProgram(withFragment("""
                layout(location = 0) out vec4 result;
                void main() { result = rg_values[15] + texture(rg_texture3, vec3(0.5, 0.5, 0.0)); }
                """));
        rig.begin(2, 1, BLACK);
        for (int i = 0; i < 2; i++) {
            int color = i == 0 ? GREEN : BLUE;
            var inputs = new ProgramInputs();
            inputs.values[60] = i;
            inputs.textures[2] = rig.texture(1, 1, (_, _) -> color);
            rig.fill(box(i, 0, 1, 1), WHITE);
            DrawCommand command = rig.draw();
            command.program = program;
            command.inputs = inputs;
        }
        rig.finishAs(0, (x, _) -> x == 0 ? GREEN : RED | BLUE);
    }

    @Test
    void aProgramThatDoesNotCompileIsReportedWithTheCompilersLog() {
        ProgramSource broken = withFragment("void main() { missingThing = 1; }");
        if (rig.hasPixels()) {
            var failure = assertThrows(ShaderException.class, () -> rig.device.createProgram(broken));
            assertTrue(failure.getMessage().contains("missingThing"), failure.getMessage());
        }
    }

    private static ProgramSource withFragment(String fragment) {
        return new ProgramSource("test", Shaders.standard().vertex(), fragment);
    }

    @Test
    void aFrameOfNoSizeIsSkippedAndTheNextOneDraws() {
        rig.begin(0, 0, RED);
        rig.device.submit(rig.list);
        rig.device.present();
        rig.begin(3, 7, GREEN);
        rig.finishAs(0, (_, _) -> GREEN);
    }

    @Test
    void moreRecordsThanAShaderCanReachAreRefusedWithTheLimit() {
        DeviceBuffer buffer = rig.device.createBuffer();
        String message = assertThrows(
                        IllegalArgumentException.class,
                        () -> rig.device.upload(buffer, pixels(1, 1, (_, _) -> RED), Integer.MAX_VALUE))
                .getMessage();
        assertTrue(message.matches("This device draws at most \\d{5,} quads.*"), message);
    }

    @Test
    void badArgumentsAreRefused() {
        GraphicsDevice device = rig.device;
        DeviceTexture texture = device.createTexture(4, 4, 2);
        DeviceTexture destroyed = device.createTexture(1, 1, 1);
        device.destroy(destroyed);
        MemorySegment four = pixels(2, 2, (_, _) -> RED);
        List<Executable> misuses = List.of(
                () -> device.createTexture(0, 1, 1),
                () -> device.createTexture(device.maxTextureSize() + 1, 1, 1),
                () -> device.createTexture(1, 1, device.maxTextureLayers() + 1),
                () -> device.growTexture(texture, texture.height(), 1),
                () -> device.growTexture(texture, texture.height() - 1, 2),
                () -> device.upload(texture, 2, 0, 0, 2, 2, four),
                () -> device.upload(texture, 0, 3, 0, 2, 2, four),
                () -> device.upload(texture, 0, 0, 0, 3, 2, four),
                () -> device.upload(texture, 0, 0, 0, 1, 1, MemorySegment.ofArray(new int[1])),
                () -> device.upload(destroyed, 0, 0, 0, 1, 1, four),
                () -> device.upload(device.createTarget(2, 2), 0, 0, 0, 2, 2, four),
                () -> device.upload(device.createBuffer(), four, 1),
                () -> device.destroy(destroyed));
        misuses.forEach(misuse -> assertThrows(IllegalArgumentException.class, misuse));

        DeviceTexture target = device.createTarget(4, 4);
        List<Consumer<DrawCommand>> badCommands = List.of(
                command -> command.count = 2,
                command -> command.count = 0,
                command -> command.first = -1,
                command -> command.stream = 1,
                command -> command.buffer = device.createBuffer(),
                command -> command.clipX = 1,
                command -> command.clipHeight = 0,
                command -> command.texture = destroyed,
                command -> command.target = texture,
                command -> command.target = command.texture = target);
        for (Consumer<DrawCommand> spoil : badCommands) {
            rig.begin(4, 4, BLACK);
            rig.fill(box(0, 0, 4, 4), RED);
            spoil.accept(rig.draw());
            assertThrows(IllegalArgumentException.class, () -> device.submit(rig.list));
        }
        assertThrows(IllegalStateException.class, () -> device.readPixels(four));
    }

    @Test
    void twoDevicesOnOneThreadKeepApartAndAClosedOneRefusesWork() {
        Rig other = backend.openOffscreen();
        try (other) {
            for (Rig each : List.of(rig, other)) {
                each.begin(2, 2, BLACK);
                each.fill(box(0, 0, 2, 2), each == rig ? RED : GREEN);
                each.draw();
            }
            other.finishAs(0, (_, _) -> GREEN);
            assertThrows(IllegalArgumentException.class, () -> other.device.submit(rig.list));
        }
        rig.finishAs(0, (_, _) -> RED);
        assertThrows(IllegalStateException.class, other.device::createBuffer);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        DeviceBuffer buffer = rig.device.createBuffer();
        DeviceTexture target = rig.device.createTarget(8, 8);
        DeviceTexture texture = rig.device.createTexture(1, 1, 1);
        rig.begin(8, 8, BLACK);
        rig.fill(box(0, 0, 4, 4), RED);
        rig.draw().buffer = buffer;
        rig.fill(box(0, 0, 4, 4), RED);
        DrawCommand command = rig.draw();
        command.target = target;
        command.clear = true;
        command.inputs = new ProgramInputs();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The JVM itself allocates now and then as it compiles, so the quietest stretch counts.
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 8 && least > 0; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 30; frame++) {
                rig.device.upload(buffer, rig.records, 1);
                rig.device.upload(texture, 0, 0, 0, 1, 1, rig.records);
                rig.device.submit(rig.list);
                rig.device.present();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }
}
