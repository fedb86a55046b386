package rgame.core.render;

import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Color;
import rgame.spi.graphics.DeviceProgram;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.GraphicsDevice;

/** Turns a finished frame's batches into commands: band by band, and each batch once for every view that shows it. */
final class CommandWriter implements AutoCloseable {
    private final Pen pen;
    private final Programs programs;
    private final DrawList list = new DrawList();
    private final Compositor compositor;
    private final PixelRect scissor = new PixelRect();
    private final Affine streamPlacement = new Affine();
    private int quads;

    CommandWriter(GraphicsDevice device, Pen pen, Programs programs) {
        this.pen = pen;
        this.programs = programs;
        compositor = new Compositor(device, programs, list);
    }

    int quads() {
        return quads;
    }

    DrawList write(ScreenFit fit, Color background, EffectPen effects, boolean pixelArt) {
        compositor.begin(fit, pen.screen().pixels, background, effects, pixelArt);
        quads = 0;
        list.setStream(Pen.BANDS, pen.blocks.memory(), pen.blocks.count);
        for (int band = 0; band < Pen.BANDS; band++) {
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
                    addAll(band, first, end, set.views[view], 1 << view);
                }
            }
        }
        compositor.end();
        return list;
    }

    private void addAll(int band, int first, int end, ViewPlacement view, int viewBit) {
        BandStream stream = pen.streams[band];
        Scope scope = null;
        for (int i = first, scopeIndex = -1; i < end; i++) {
            Batch batch = stream.batches.get(i);
            if (scope == null || BatchKey.scope(batch.key) != scopeIndex) {
                scopeIndex = BatchKey.scope(batch.key);
                scope = scopeOf(batch);
                scope.pixelsIn(view, scissor);
            }
            int count = batch.isStreamed() ? stream.endOf(i) - batch.start : batch.count;
            if ((count > 0 || batch.pass != null)
                    && !scissor.isEmpty()
                    && (BatchKey.hidden(batch.key) & viewBit) == 0) {
                add(band, batch, count, scope, view, viewBit);
            }
        }
    }

    private void add(int band, Batch batch, int count, Scope scope, ViewPlacement view, int viewBit) {
        boolean retained = !batch.isStreamed();
        if (scope.overArt) {
            compositor.bringToScreen();
        }
        if (batch.pass != null) {
            compositor.run(batch.pass, batch.tint, scope, scissor);
            return;
        }
        quads += retained ? count : count - batch.blanks;
        MaterialUse material = scope.material;
        DrawCommand command = list.add(
                material == null ? plainProgram(batch, pen.streams[band]) : material.program(),
                batch.texture == null ? compositor.blank : batch.texture,
                batch.buffer,
                retained ? batch.first : batch.start,
                count);
        command.inputs = material == null ? null : material.inputs();
        command.setFilterAndBlend(BatchKey.filter(batch.key), BatchKey.blend(batch.key));
        command.stream = batch.blockRecords > 0 ? Pen.BANDS : band;
        command.blockRecords = batch.blockRecords;
        command.viewBit = viewBit;
        command.tint = retained ? batch.tint : Color.WHITE.packed();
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
        compositor.direct(command, scope, scissor);
    }

    private DeviceProgram plainProgram(Batch batch, BandStream stream) {
        return batch.blockRecords > 0
                ? programs.forBlocks(batch.hasShapes)
                : programs.plain(batch.isStreamed() ? stream.hasShapes : batch.hasShapes);
    }

    private Scope scopeOf(Batch batch) {
        return pen.scopes.get(BatchKey.scope(batch.key));
    }

    @Override
    public void close() {
        compositor.close();
    }
}
