package rgame.core.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.core.atlas.AtlasImage;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.Records;

/** The renderer's state stack and streams: turns a shape in local space into a record, unless no view can see it. */
final class Pen implements AutoCloseable {
    /** How many bands there are. It is also the index of the frame's last stream, which holds the {@link #blocks}. */
    static final int BANDS = DrawList.STREAMS - 1;

    /** After the bands' streams: the one that recordings are baked in. */
    static final int BAKING = BANDS;

    final BandStream[] streams = new BandStream[BAKING + 1];
    final RecordBuffer blocks = new RecordBuffer();
    final DrawState state = new DrawState();
    final Reusables<Scope> scopes;

    // What the state's indices point at, kept to hand.
    BandStream stream;
    Scope scope;

    /** The recording being baked, which must learn of each image in it. */
    @Nullable
    BakedRecording baking;

    /** The recording whose records the baking stream's memory holds. */
    @Nullable
    BakedRecording inBakingStream;

    /** Whether a frame has begun and not ended. */
    boolean drawing;

    private final Reusables<DrawState> saved = new Reusables<>(DrawState::new);
    private final Reusables<ViewSet> viewSets = new Reusables<>(ViewSet::new);
    private final DrawState outsideLeaf = new DrawState();
    private int depthOutsideLeaf;
    private int markedStreams;

    Pen() {
        Arrays.setAll(streams, _ -> new BandStream());
        ViewSet first = viewSets.add();
        scopes = new Reusables<>(() -> new Scope(first));
        stream = streams[0];
        scope = scopes.add();
    }

    /** Empties the frame. It has no view until one is opened. */
    void begin() {
        drawing = true;
        blocks.count = 0;
        for (BandStream each : streams) {
            each.reset();
        }
        saved.shrinkTo(0);
        scopes.shrinkTo(0);
        viewSets.shrinkTo(0);
    }

    void requireDrawing() {
        if (!drawing) {
            throw new IllegalStateException("The renderer draws only while a frame is drawn. Draw in onDraw.");
        }
    }

    // The stack

    int depth() {
        return saved.size();
    }

    void push() {
        saved.add().copyFrom(state);
    }

    void restore(int depth) {
        goBackTo(saved.get(depth), depth);
    }

    // Leaves do not nest, so they need no place on the stack, and all in a row can go back to one copy of the state.

    void noteStateOutsideLeaf() {
        outsideLeaf.copyFrom(state);
        depthOutsideLeaf = depth();
    }

    void enterLeaf(double x, double y, double angle) {
        state.fence = depthOutsideLeaf;
        state.translate(x, y);
        state.turn(angle);
    }

    void leaveLeaf() {
        goBackTo(outsideLeaf, depthOutsideLeaf);
    }

    private void goBackTo(DrawState earlier, int depth) {
        boolean moved = earlier.stream != state.stream || BatchKey.scope(earlier.key) != BatchKey.scope(state.key);
        state.copyFrom(earlier);
        saved.shrinkTo(depth);
        if (moved) {
            follow();
        }
    }

    void setStream(int index) {
        state.stream = index;
        follow();
    }

    /** Notes where a node's own drawing begins. Any other stream is marked if the drawing turns to it. */
    void mark() {
        markedStreams = 1 << state.stream;
        stream.mark();
    }

    boolean isMarked(int band) {
        return (markedStreams & 1 << band) != 0;
    }

    // Views

    /** The whole logical screen. */
    ViewPlacement screen() {
        return viewSets.get(0).views[0];
    }

    ViewPlacement firstView() {
        return scope.viewSet.views[state.firstView];
    }

    /** Whether any view being drawn for shows any of a box in content space. */
    boolean shows(double minX, double minY, double maxX, double maxY) {
        return scope.viewSet.shows(state.firstView, state.endView, minX, minY, maxX, maxY);
    }

    // Records

    /** Draws a record of any kind on a parallelogram in local space, and says whether any view shows it. */
    boolean draw(
            @Nullable AtlasImage image,
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY,
            long detail,
            int color,
            int kind) {
        DrawState s = state;
        double cornerX = s.x(x, y);
        double cornerY = s.y(x, y);
        double ax = s.a * acrossX + s.c * acrossY;
        double ay = s.b * acrossX + s.d * acrossY;
        double dx = s.a * downX + s.c * downY;
        double dy = s.b * downX + s.d * downY;
        double centreX = cornerX + (ax + dx) * 0.5;
        double centreY = cornerY + (ay + dy) * 0.5;
        double halfWidth = (Math.abs(ax) + Math.abs(dx)) * 0.5;
        double halfHeight = (Math.abs(ay) + Math.abs(dy)) * 0.5;
        // NaN fails the first test, so it never reaches the device.
        if (!shows(centreX - halfWidth, centreY - halfHeight, centreX + halfWidth, centreY + halfHeight)
                || ax * dy == ay * dx) {
            return false;
        }
        put(cornerX, cornerY, ax, ay, dx, dy, detail, color, kind | (image == null ? usePlain() : use(image)));
        return true;
    }

    /** Readies the stream for quads of an image, and returns their last word. */
    int use(AtlasImage image) {
        image.region().requireLive();
        scope.requireNotTarget(image.region().texture());
        if (baking != null) {
            baking.retain(image);
        }
        stream.use(state.key | image.filter().ordinal(), image.region().texture());
        return image.layer() | hiddenBits();
    }

    /** Readies the stream for records with no texture, and returns their last word but for the kind. */
    int usePlain() {
        stream.use(state.key, null);
        return hiddenBits();
    }

    /** Appends a record whose corner and edges are in content space, and fades its colours. */
    void put(
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY,
            long detail,
            int color,
            int meta) {
        if ((meta & Records.KIND_MASK) == Records.TRIANGLE) {
            detail = RecordBuffer.pair(faded((int) detail), faded((int) (detail >>> 32)));
        }
        stream.records.put(
                (float) (x - scope.originX),
                (float) (y - scope.originY),
                (float) acrossX,
                (float) acrossY,
                (float) downX,
                (float) downY,
                detail,
                faded(color),
                meta);
    }

    /** A colour with the current fade applied. */
    int faded(int color) {
        return state.opacity == 1 ? color : (color & ~255) | (int) ((color & 255) * state.opacity + 0.5);
    }

    int hiddenBits() {
        return BatchKey.hidden(state.key) << Records.HIDDEN_SHIFT;
    }

    @Override
    public void close() {
        blocks.close();
        for (BandStream each : streams) {
            each.close();
        }
    }

    /** Moves to a new scope, whose views are yet to be added. */
    ViewSet openViewSet() {
        ViewSet set = viewSets.add();
        set.count = set.viewsFillingBox = 0;
        scopes.add().open(set);
        state.key = BatchKey.withHidden(BatchKey.withScope(state.key, scopes.size() - 1), 0);
        state.firstView = state.endView = 0;
        follow();
        return set;
    }

    /** Moves to a copy of the scope, since batches already point at the present one. */
    void narrowScope() {
        scopes.add().copyFrom(scope);
        enterScope(scopes.size() - 1);
    }

    void enterScope(int index) {
        state.key = BatchKey.withScope(state.key, index);
        follow();
    }

    private void follow() {
        stream = streams[state.stream];
        if ((markedStreams & 1 << state.stream) == 0) {
            markedStreams |= 1 << state.stream;
            stream.mark();
        }
        scope = scopes.get(BatchKey.scope(state.key));
    }
}
