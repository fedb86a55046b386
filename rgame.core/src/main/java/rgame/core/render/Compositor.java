package rgame.core.render;

import java.lang.foreign.Arena;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.spi.graphics.DeviceBuffer;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.Records;

/**
 * Decides where each command draws, and writes the commands that move whole rectangles of pixels. A frame goes straight
 * to the screen unless it is post-processed or is pixel art, and then it is built in a target and copied at the end.
 */
final class Compositor implements AutoCloseable {
    /** Bound for commands that sample nothing. */
    final DeviceTexture blank;

    private final GraphicsDevice device;
    private final Programs programs;
    private final DrawList list;
    private final RecordBuffer quads = new RecordBuffer();
    private final DeviceBuffer quadBuffer;
    private final PixelRect screen = new PixelRect();
    private final PixelRect area = new PixelRect();

    /** Where the frame is being built, or null for the screen. */
    private @Nullable DeviceTexture current;

    private @Nullable DeviceTexture front;
    private @Nullable DeviceTexture back;

    /** Half the size of what it lights, which is four times cheaper and softens shadows. */
    private @Nullable DeviceTexture lightMap;

    private ScreenFit fit = ScreenFit.exact(1, 1);
    private boolean pixelArt;

    /** The command since which nothing has read {@link #current}, if it replaced every pixel of it; else -1. */
    private int lastWholePass;

    Compositor(GraphicsDevice device, Programs programs, DrawList list) {
        this.device = device;
        this.programs = programs;
        this.list = list;
        quadBuffer = device.createBuffer();
        blank = device.createTexture(1, 1, 1);
        try (Arena arena = Arena.ofConfined()) {
            device.upload(blank, 0, 0, 0, 1, 1, arena.allocate(4));
        }
    }

    /** Starts the list. {@code drawn} is the logical screen in the pixels that the frame was drawn for. */
    void begin(ScreenFit fit, PixelRect drawn, Color background, EffectPen effects, boolean pixelArt) {
        this.fit = fit;
        this.pixelArt = pixelArt;
        screen.set(drawn);
        quads.count = 0;
        lastWholePass = -1;
        current = null;
        int width = pixelArt ? fit.width() : fit.pixelWidth();
        int height = pixelArt ? fit.height() : fit.pixelHeight();
        if (effects.postProcesses) {
            back = sized(back, width, height);
        }
        if (effects.postProcesses || pixelArt) {
            front = sized(front, width, height);
            current = front;
        }
        if (effects.litWidth > 0) {
            lightMap = sized(lightMap, Math.ceilDiv(effects.litWidth, 2), Math.ceilDiv(effects.litHeight, 2));
        }
        placeOnScreen();
        boolean hasBars = area.width() < fit.pixelWidth() || area.height() < fit.pixelHeight();
        int clear = hasBars ? Color.BLACK.packed() : premultiplied(background.packed());
        list.reset(fit.pixelWidth(), fit.pixelHeight(), clear);
        if ((hasBars || current != null) && !screen.isEmpty()) {
            DrawCommand command = clearing(background.packed());
            command.target = current;
            screen.scissor(command);
        }
    }

    /** Points a finished command at where its scope draws. */
    void direct(DrawCommand command, Scope scope, PixelRect pixels) {
        if (scope.lightMap) {
            command.target = lightMap;
            halve(pixels).scissor(command);
            command.m00 /= 2;
            command.m01 /= 2;
            command.m10 /= 2;
            command.m11 /= 2;
            command.m20 /= 2;
            command.m21 /= 2;
        } else {
            command.target = scope.target == null ? current : scope.target.texture();
            pixels.scissor(command);
        }
    }

    void run(Pass pass, int tint, Scope scope, PixelRect pixels) {
        switch (pass) {
            case CLEAR -> direct(clearing(tint), scope, pixels);
            case POST_PROCESS -> postProcess(scope.material, tint, pixels);
            case APPLY_LIGHT -> {
                PixelRect half = halve(pixels);
                DrawCommand command = quad(lightMap, half, scope.material);
                command.m00 = command.m11 = 2;
                command.filter = Filter.LINEAR;
                command.blend = Blend.MULTIPLY;
                command.tint = tint;
                direct(command, scope, pixels);
            }
        }
    }

    void end() {
        bringToScreen();
        if (quads.count > 0) {
            device.upload(quadBuffer, quads.memory(), quads.count);
        }
    }

    /** Puts the frame so far on the screen, if it is not there already, and sends what follows there. */
    void bringToScreen() {
        if (current == null) {
            return;
        }
        placeOnScreen();
        if (lastWholePass >= 0 && !pixelArt) {
            for (int i = lastWholePass; i < list.commandCount(); i++) {
                if (list.command(i).target == current) {
                    list.command(i).target = null;
                }
            }
        } else if (!area.isEmpty() && !screen.isEmpty()) {
            DrawCommand command = replace(current, screen, null, null);
            area.scissor(command);
            if (pixelArt) {
                command.m00 = (float) fit.scaleX();
                command.m11 = (float) fit.scaleY();
                command.m20 = fit.offsetX();
                command.m21 = fit.offsetY();
            }
        }
        current = null;
    }

    private void postProcess(@Nullable MaterialUse material, int tint, PixelRect pixels) {
        DeviceTexture other = current == front ? back : front;
        boolean opaque = tint == Color.WHITE.packed();
        boolean whole = opaque && pixels.width() == screen.width() && pixels.height() == screen.height();
        lastWholePass = whole ? list.commandCount() : -1;
        replace(current, pixels, material, other).filter = pixelArt ? Filter.NEAREST : Filter.LINEAR;
        if (whole) {
            current = other;
        } else {
            DrawCommand copyBack = replace(other, pixels, null, current);
            copyBack.tint = tint;
            copyBack.clear = opaque;
        }
    }

    private DrawCommand replace(
            @Nullable DeviceTexture from,
            PixelRect pixels,
            @Nullable MaterialUse material,
            @Nullable DeviceTexture to) {
        DrawCommand command = quad(from, pixels, material);
        command.target = to;
        command.clear = true;
        command.clearColor = 0;
        pixels.scissor(command);
        return command;
    }

    /** Draws a rectangle of a texture onto the same pixels. Nothing outside it is read, so views never mix. */
    private DrawCommand quad(@Nullable DeviceTexture from, PixelRect rect, @Nullable MaterialUse material) {
        long texels = RecordBuffer.pair(rect.left | (rect.top << 16), rect.right | (rect.bottom << 16));
        quads.put(rect.left, rect.top, rect.width(), 0, 0, rect.height(), texels, -1, Records.QUAD);
        DrawCommand command = list.add(
                material == null ? programs.plain(false) : material.program(),
                Objects.requireNonNull(from),
                quads.count - 1,
                1);
        command.buffer = quadBuffer;
        command.inputs = material == null ? null : material.inputs();
        return command;
    }

    private DrawCommand clearing(int color) {
        DrawCommand command = list.add(programs.plain(false), blank, 0, 0);
        command.clear = true;
        command.clearColor = premultiplied(color);
        return command;
    }

    private PixelRect halve(PixelRect pixels) {
        area.set(pixels.left / 2, pixels.top / 2, Math.ceilDiv(pixels.right, 2), Math.ceilDiv(pixels.bottom, 2));
        return area;
    }

    /** Sets {@link #area} to the framebuffer's pixels that the logical screen covers. */
    private void placeOnScreen() {
        area.set(0, 0, fit.pixelWidth(), fit.pixelHeight());
        area.intersect(
                fit.offsetX(),
                fit.offsetY(),
                fit.offsetX() + (int) Math.round(fit.width() * fit.scaleX()),
                fit.offsetY() + (int) Math.round(fit.height() * fit.scaleY()));
    }

    private @Nullable DeviceTexture sized(@Nullable DeviceTexture target, int width, int height) {
        if (width < 1 || height < 1 || (target != null && target.width() == width && target.height() == height)) {
            return target;
        }
        if (target != null) {
            device.destroy(target);
        }
        return device.createTarget(width, height);
    }

    private static int premultiplied(int color) {
        int alpha = color & 255;
        int result = alpha;
        for (int shift = 8; shift < 32; shift += 8) {
            result |= (((color >>> shift) & 255) * alpha / 255) << shift;
        }
        return result;
    }

    /** The device frees its own resources when it closes. */
    @Override
    public void close() {
        quads.close();
    }
}
