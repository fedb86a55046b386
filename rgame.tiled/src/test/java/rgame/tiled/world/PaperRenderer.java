package rgame.tiled.world;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Image;
import rgame.api.graphics.Recording;
import rgame.api.graphics.Renderer;

/** Writes down the quads that a layer draws. As on a GPU, a replay shows what its recording holds when the frame ends. */
final class PaperRenderer {
    record Quad(Image image, double left, double top, double right, double bottom) {
        Quad moved(double x, double y) {
            return new Quad(image, left + x, top + y, right + x, bottom + y);
        }

        boolean overlaps(Quad other) {
            return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
        }
    }

    private static final class Page implements Recording {
        final List<Quad> quads = new ArrayList<>();

        @Override
        public int size() {
            return quads.size();
        }
    }

    private record Replay(Page page, double x, double y) {}

    final Renderer renderer = (Renderer) Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Renderer.class},
            (_, method, args) -> call(method.getName(), args));
    final Bounds area = new Bounds();
    int bakes;
    int recordings;

    private final List<Replay> replays = new ArrayList<>();
    private Page page = new Page();

    /** Ends the frame, and returns what it drew. */
    List<Quad> finish() {
        List<Quad> quads = replays.stream()
                .flatMap(replay -> replay.page.quads.stream().map(quad -> quad.moved(replay.x, replay.y)))
                .toList();
        replays.clear();
        return quads;
    }

    @SuppressWarnings("unchecked") // The painter's type is that of Renderer.record.
    private Object call(String method, Object[] args) {
        switch (method) {
            case "visibleArea" -> {
                return ((Bounds) args[0]).set(area.left(), area.top(), area.right(), area.bottom());
            }
            case "record" -> {
                bakes++;
                recordings += args.length == 1 ? 1 : 0;
                page = args.length == 1 ? new Page() : (Page) args[0];
                page.quads.clear();
                ((Consumer<Renderer>) args[args.length - 1]).accept(renderer);
            }
            case "imageQuad" -> {
                double x = (double) args[1];
                double y = (double) args[2];
                double farX = x + (double) args[3] + (double) args[5];
                double farY = y + (double) args[4] + (double) args[6];
                page.quads.add(new Quad(
                        (Image) args[0], Math.min(x, farX), Math.min(y, farY), Math.max(x, farX), Math.max(y, farY)));
            }
            case "replay" -> replays.add(new Replay((Page) args[0], (double) args[1], (double) args[2]));
            default -> throw new UnsupportedOperationException(method);
        }
        return page;
    }
}
