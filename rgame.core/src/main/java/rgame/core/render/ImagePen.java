package rgame.core.render;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Filter;
import rgame.core.atlas.AtlasImage;
import rgame.core.atlas.Region;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.Records;

/**
 * Makes records of images. They tend to come in their thousands with nothing between them, and then reading the
 * renderer's state again for each would be most of the work. So two in a row start a run, which keeps what it needs to
 * hand until an image from another texture, or any other call, {@linkplain #endRun ends} it.
 */
final class ImagePen {
    // What the last call was. An int, since storing an enum would cost the collector's barrier.
    private static final int OTHER = 0;
    private static final int ONE_IMAGE = 1;
    private static final int SPRITE_RUN = 2;
    private static final int BAKING_RUN = 3;

    private final Pen pen;
    private int latest = OTHER;

    // What holds throughout a run.
    private RecordBuffer records;
    private @Nullable DeviceTexture texture;
    private @Nullable Region bakedRegion;
    private Filter filter = Filter.NEAREST;
    private int hiddenBits;
    /** From local space to the records'. */
    private double shiftX, shiftY;
    /** The box round the views, in the records' space. */
    private float centreX, centreY, halfWidth, halfHeight;

    ImagePen(Pen pen) {
        this.pen = pen;
        records = pen.stream.records;
    }

    /** Call it before anything else uses or changes the pen. */
    void endRun() {
        latest = OTHER;
    }

    /** Draws an image in a rectangle of a space that stands at (x, y). It culls before it pays for a sine. */
    void sprite(
            AtlasImage image,
            double x,
            double y,
            double angle,
            float left,
            float top,
            float width,
            float height,
            float reach,
            int tint) {
        if (latest != SPRITE_RUN
                || image.region().texture() != texture
                || image.filter() != filter
                || records.isFull()) {
            loneSprite(image, x, y, angle, left, top, width, height, reach, tint);
            return;
        }
        float pivotX = (float) (x + shiftX);
        float pivotY = (float) (y + shiftY);
        if (Math.abs(pivotX - centreX) < halfWidth + reach && Math.abs(pivotY - centreY) < halfHeight + reach) {
            image.region().requireLive();
            float cos = FastTrig.cos(angle);
            float sin = FastTrig.sin(angle);
            int meta = image.layer() | hiddenBits;
            put(records, image, pivotX, pivotY, cos, sin, -sin, cos, left, top, width, height, tint, meta);
        }
    }

    /** Draws an image on a parallelogram. Tile chunks bake thousands of these, with nothing to transform or cull. */
    void quad(
            AtlasImage image,
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY,
            int tint) {
        if (latest == BAKING_RUN
                && image.region() == bakedRegion
                && image.filter() == filter
                && !records.isFull()
                && Double.isFinite((x + y) + (acrossX + acrossY) + (downX + downY))) {
            records.putInRoom(
                    (float) (x + shiftX),
                    (float) (y + shiftY),
                    (float) acrossX,
                    (float) acrossY,
                    (float) downX,
                    (float) downY,
                    image.texels(),
                    tint,
                    image.layer());
        } else {
            loneQuad(image, x, y, acrossX, acrossY, downX, downY, tint);
        }
    }

    private void loneSprite(
            AtlasImage image,
            double x,
            double y,
            double angle,
            float left,
            float top,
            float width,
            float height,
            float reach,
            int tint) {
        pen.requireDrawing();
        DrawState s = pen.state;
        Scope scope = pen.scope;
        double pivotX = s.x(x, y);
        double pivotY = s.y(x, y);
        if (!scope.viewSet.mayShow(s.firstView, s.endView, pivotX, pivotY, reach * s.stretch)) {
            return;
        }
        int meta = pen.use(image);
        RecordBuffer out = pen.stream.records;
        if (out.isFull()) {
            out.reserve(1);
        }
        float a = (float) s.a;
        float b = (float) s.b;
        float c = (float) s.c;
        float d = (float) s.d;
        if (angle != 0) {
            float cos = FastTrig.cos(angle);
            float sin = FastTrig.sin(angle);
            float turnedA = a * cos + c * sin;
            float turnedB = b * cos + d * sin;
            c = c * cos - a * sin;
            d = d * cos - b * sin;
            a = turnedA;
            b = turnedB;
        }
        float fromX = (float) (pivotX - scope.originX);
        float fromY = (float) (pivotY - scope.originY);
        put(out, image, fromX, fromY, a, b, c, d, left, top, width, height, pen.faded(tint), meta);
        if (canStartRun() && pen.baking == null && scope.viewSet.fillsBox(s.firstView, s.endView)) {
            startRun(SPRITE_RUN, image);
        }
    }

    private void loneQuad(
            AtlasImage image,
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY,
            int tint) {
        pen.requireDrawing();
        if (pen.draw(image, x, y, acrossX, acrossY, downX, downY, image.texels(), tint, Records.QUAD)
                && canStartRun()
                && pen.baking != null) {
            startRun(BAKING_RUN, image);
        }
    }

    /** Notes that a lone image was drawn, and says whether it followed another in a state that a run can keep. */
    private boolean canStartRun() {
        boolean follows = latest != OTHER;
        latest = ONE_IMAGE;
        return follows && !pen.state.deformed && pen.state.opacity == 1;
    }

    private void startRun(int kind, AtlasImage image) {
        latest = kind;
        // Storing a reference costs the collector's barrier, and these seldom change.
        if (records != pen.stream.records) records = pen.stream.records;
        if (texture != image.region().texture()) texture = image.region().texture();
        if (filter != image.filter()) filter = image.filter();
        if (kind == BAKING_RUN && bakedRegion != image.region()) bakedRegion = image.region();
        hiddenBits = pen.hiddenBits();
        Scope scope = pen.scope;
        shiftX = pen.state.tx - scope.originX;
        shiftY = pen.state.ty - scope.originY;
        ViewSet views = scope.viewSet;
        centreX = (float) ((views.left + views.right) / 2 - scope.originX);
        centreY = (float) ((views.top + views.bottom) / 2 - scope.originY);
        halfWidth = (float) (views.right - views.left) / 2;
        halfHeight = (float) (views.bottom - views.top) / 2;
    }

    /** Appends a rectangle of the space that has its origin at (x, y), and the axes (a, b) and (c, d). */
    private static void put(
            RecordBuffer records,
            AtlasImage image,
            float x,
            float y,
            float a,
            float b,
            float c,
            float d,
            float left,
            float top,
            float width,
            float height,
            int tint,
            int meta) {
        records.putInRoom(
                x + (a * left + c * top),
                y + (b * left + d * top),
                a * width,
                b * width,
                c * height,
                d * height,
                image.texels(),
                tint,
                meta);
    }
}
