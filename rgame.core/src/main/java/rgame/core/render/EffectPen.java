package rgame.core.render;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Material;
import rgame.core.atlas.AtlasImage;
import rgame.core.atlas.Region;
import rgame.core.shader.Shaders;
import rgame.spi.graphics.DeviceTexture;

/** Takes materials, targets and whole-view passes into the frame, as scopes and as batches with no records. */
final class EffectPen {
    /** Whether the frame reads its own pixels, so that it must be drawn offscreen first. */
    boolean postProcesses;

    /** The size in pixels of the largest thing that is lit in this frame; 0 if none is. */
    int litWidth;

    int litHeight;

    private final Pen pen;
    private final ViewPen views;
    private final Programs programs;
    private final Reusables<MaterialUse> uses = new Reusables<>(MaterialUse::new);
    private @Nullable Material lightFalloff;
    private @Nullable Material lightApply;

    // The scope that the last material was set in, and the one that it led to.
    private int lastOuter;
    private int lastInner;

    EffectPen(Pen pen, ViewPen views, Programs programs) {
        this.pen = pen;
        this.views = views;
        this.programs = programs;
    }

    void beginFrame() {
        uses.shrinkTo(0);
        postProcesses = false;
        litWidth = litHeight = 0;
        lastOuter = -1;
    }

    /** Siblings that set the same values get the same scope, and so stay in one batch. */
    void material(@Nullable Material material) {
        MaterialUse use = material == null ? null : capture(material);
        int outer = BatchKey.scope(pen.state.key);
        if (use == pen.scope.material) {
            return;
        }
        if (outer == lastOuter && pen.scopes.get(lastInner).material == use) {
            pen.enterScope(lastInner);
            return;
        }
        pen.narrowScope();
        pen.scope.material = use;
        lastOuter = outer;
        lastInner = BatchKey.scope(pen.state.key);
    }

    void drawInto(AtlasImage image) {
        image.region().requireLive();
        if (!image.isWholeTarget()) {
            throw new IllegalArgumentException(
                    "Cannot draw into " + image + ": it must be the whole of an image from Assets.createTarget");
        }
        views.openTarget(image.region());
    }

    void clear(int color) {
        add(Pass.CLEAR, color);
    }

    void postProcess(Material material) {
        if (pen.scope.target != null) {
            throw new IllegalStateException("Cannot post-process a target. Draw its image with the material instead.");
        }
        postProcesses = true;
        add(Pass.POST_PROCESS, material, pen.faded(-1));
    }

    void beginLight(int ambient) {
        if (lightFalloff == null) {
            lightFalloff = new Material(Shaders.builtIn("light-falloff.glsl"));
            lightApply = new Material(Shaders.builtIn("light-apply.glsl"));
        }
        Region target = pen.scope.target;
        litWidth = Math.max(
                litWidth,
                target == null ? pen.screen().pixels.right : target.texture().width());
        litHeight = Math.max(
                litHeight,
                target == null ? pen.screen().pixels.bottom : target.texture().height());
        pen.narrowScope();
        pen.scope.lightMap = true;
        pen.scope.material = capture(lightFalloff);
        pen.state.key = BatchKey.withBlend(pen.state.key, Blend.ADD);
        pen.state.opacity = 1;
        clear(ambient);
    }

    void applyLight() {
        add(Pass.APPLY_LIGHT, Objects.requireNonNull(lightApply), pen.faded(-1));
    }

    private void add(Pass pass, Material material, int tint) {
        int outer = BatchKey.scope(pen.state.key);
        material(material);
        add(pass, tint);
        pen.enterScope(outer);
    }

    private void add(Pass pass, int tint) {
        Batch batch = pen.stream.addRetained();
        batch.key = pen.state.key;
        batch.pass = pass;
        batch.tint = tint;
    }

    private MaterialUse capture(Material material) {
        int count = uses.size();
        MaterialUse use = uses.add();
        use.capture(material, programs);
        for (DeviceTexture texture : use.inputs().textures) {
            pen.scope.requireNotTarget(texture);
        }
        if (count > 0 && use.drawsLike(uses.get(count - 1))) {
            uses.shrinkTo(count);
        }
        return uses.last();
    }
}
