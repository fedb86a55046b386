package rgame.core.render;

import java.lang.foreign.Arena;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.core.shader.Shaders;
import rgame.spi.graphics.DeviceProgram;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.GraphicsDevice;

/** Turns a finished frame's batches into commands: band by band, and each batch once for every view that shows it. */
final class CommandWriter {
    private final GraphicsDevice device;
    private final Pen pen;
    private final DrawList list = new DrawList();
    private final @Nullable DeviceProgram[] programs = new DeviceProgram[Filter.values().length];
    /** Bound for batches that sample nothing. */
    private final DeviceTexture blank;

    private final PixelRect scissor = new PixelRect();
    private final Affine streamPlacement = new Affine();
    private int quads;

    CommandWriter(GraphicsDevice device, Pen pen) {
        this.device = device;
        this.pen = pen;
        blank = device.createTexture(1, 1, 1);
        try (Arena arena = Arena.ofConfined()) {
            device.upload(blank, 0, 0, 0, 1, 1, arena.allocate(4));
        }
    }

    int quads() {
        return quads;
    }

    DrawList write(ScreenFit fit, Color background) {
        clear(fit, background);
        quads = 0;
        for (int band = 0; band < DrawList.STREAMS; band++) {
            BandStream stream = pen.streams[band];
            list.setStream(band, stream.records.memory(), stream.records.count);
            for (int first = 0, end; first < stream.batches.size(); first = end) {
                ViewSet set = scopeOf(stream.batches.get(first)).viewSet;
                end = first + 1;
                while (end < stream.batches.size() && scopeOf(stream.batches.get(end)).viewSet == set) {
                    end++;
                }
                // Views never overlap, so each can take the whole run before the next does.
                for (int view = 0; view < set.count; view++) {
                    for (int i = first; i < end; i++) {
                        add(band, i, view);
                    }
                }
            }
        }
        return list;
    }

    private void clear(ScreenFit fit, Color background) {
        int alpha = background.alpha();
        int premultiplied = ((background.red() * alpha / 255) << 24)
                | ((background.green() * alpha / 255) << 16)
                | ((background.blue() * alpha / 255) << 8)
                | alpha;
        PixelRect screen = pen.screen().pixels;
        boolean hasBars =
                screen.right - screen.left < fit.pixelWidth() || screen.bottom - screen.top < fit.pixelHeight();
        list.reset(fit.pixelWidth(), fit.pixelHeight(), hasBars ? Color.BLACK.packed() : premultiplied);
        if (hasBars && !screen.isEmpty()) {
            DrawCommand command = list.add(program(Filter.NEAREST), blank, 0, 0);
            command.clear = true;
            command.clearColor = premultiplied;
            screen.scissor(command);
        }
    }

    private void add(int band, int batchIndex, int viewIndex) {
        BandStream stream = pen.streams[band];
        Batch batch = stream.batches.get(batchIndex);
        Scope scope = scopeOf(batch);
        ViewPlacement view = scope.viewSet.views[viewIndex];
        boolean retained = batch.buffer != null;
        int count = retained ? batch.count : stream.endOf(batchIndex) - batch.start;
        scope.pixelsIn(view, scissor);
        if (count == 0 || scissor.isEmpty() || (BatchKey.hidden(batch.key) & (1 << viewIndex)) != 0) {
            return;
        }
        quads += count;
        Filter filter = BatchKey.filter(batch.key);
        DrawCommand command = list.add(
                program(filter),
                batch.texture == null ? blank : batch.texture,
                retained ? batch.first : batch.start,
                count);
        command.filter = filter;
        command.blend = BatchKey.blend(batch.key);
        command.buffer = batch.buffer;
        command.stream = band;
        command.viewBit = 1 << viewIndex;
        command.tint = retained ? batch.tint : Color.WHITE.packed();
        scissor.scissor(command);
        streamPlacement.tx = scope.originX;
        streamPlacement.ty = scope.originY;
        Affine placement = retained ? batch.transform : streamPlacement;
        command.m00 = (float) (placement.a * view.scaleX);
        command.m01 = (float) (placement.b * view.scaleY);
        command.m10 = (float) (placement.c * view.scaleX);
        command.m11 = (float) (placement.d * view.scaleY);
        // The camera comes off in double, so only a small number ever becomes a float.
        command.m20 = (float) (placement.tx * view.scaleX + view.shiftX);
        command.m21 = (float) (placement.ty * view.scaleY + view.shiftY);
    }

    private Scope scopeOf(Batch batch) {
        return pen.scopes.get(BatchKey.scope(batch.key));
    }

    private DeviceProgram program(Filter filter) {
        DeviceProgram program = programs[filter.ordinal()];
        if (program == null) {
            program = device.createProgram(Shaders.standard(filter));
            programs[filter.ordinal()] = program;
        }
        return program;
    }
}
