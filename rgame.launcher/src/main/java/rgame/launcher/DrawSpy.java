package rgame.launcher;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.engine.FrameRenderer;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Image;
import rgame.launcher.debug.ScreenSpace;

/**
 * Stands between a tree and the renderer for one frame, and notes what is drawn where. The frame that a device gets has
 * only quads left, so words and names have to be caught on the way in.
 */
final class DrawSpy implements InvocationHandler {
    // Tokens for the states that the renderer gives none for.
    private static final int PUSHED = -1;
    private static final int LEAF = -2;

    private final FrameRenderer canvas;
    private final Assets assets;
    private final List<Drawn> drawn = new ArrayList<>();
    private final List<ScreenSpace> saved = new ArrayList<>();
    private final List<Integer> tokens = new ArrayList<>();
    private ScreenSpace space;

    DrawSpy(FrameRenderer canvas, Assets assets, int width, int height) {
        this.canvas = canvas;
        this.assets = assets;
        space = new ScreenSpace(width, height);
    }

    FrameRenderer renderer() {
        return (FrameRenderer) Proxy.newProxyInstance(
                FrameRenderer.class.getClassLoader(), new Class<?>[] {FrameRenderer.class}, this);
    }

    List<Drawn> drawn() {
        return List.copyOf(drawn);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] args) throws Throwable {
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, args);
        }
        if (method.getName().equals("canShareViews")) {
            return false; // So the tree draws each view in turn.
        }
        Object result;
        try {
            result = method.invoke(canvas, args);
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNullElse(e.getCause(), e);
        }
        Object[] all = args == null ? new Object[0] : args;
        double[] numbers = Arrays.stream(all)
                .filter(Number.class::isInstance)
                .mapToDouble(number -> ((Number) number).doubleValue())
                .toArray();
        follow(method.getName(), all, numbers, result);
        note(method.getName(), all, numbers);
        return result;
    }

    private void follow(String call, Object[] args, double[] n, @Nullable Object result) {
        switch (call) {
            case "push", "save" -> save(result instanceof Integer token ? token : PUSHED);
            case "beginLeaf" -> {
                save(LEAF);
                space.translate(n[0], n[1]);
                space.rotate(n[2]);
            }
            case "endLeaf" -> unwindTo(tokens.lastIndexOf(LEAF));
            case "pop" -> unwindTo(saved.size() - 1);
            case "restore" -> unwindTo(tokens.lastIndexOf((int) n[0]));
            case "translate" -> space.translate(n[0], n[1]);
            case "rotate" -> space.rotate(n[0]);
            case "scale" -> space.scale(n[0], n[1]);
            case "fade" -> space.fade(n[0]);
            case "clip" -> space.clip(n[0], n[1], n[2], n[3]);
            case "drawInto" -> space.fade(0);
            case "openViews" -> space.openViews((Boolean) args[0]);
            case "addView" -> space.addView(n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
            case "selectView" -> space.selectView((int) n[0]);
            default -> {}
        }
    }

    private void save(int token) {
        saved.add(space.copy());
        tokens.add(token);
    }

    private void unwindTo(int depth) {
        space = saved.get(depth);
        saved.subList(depth, saved.size()).clear();
        tokens.subList(depth, tokens.size()).clear();
    }

    private void note(String call, Object[] args, double[] n) {
        Color color = Arrays.stream(args)
                .filter(Color.class::isInstance)
                .map(Color.class::cast)
                .findFirst()
                .orElse(Color.WHITE);
        switch (call) {
            case "text" -> {
                String words = args[0].toString().substring(0, (int) n[0]);
                Font font = (Font) args[args.length - 1];
                add(
                        Drawn.Kind.TEXT,
                        words,
                        null,
                        color,
                        space,
                        ScreenSpace.corners(n[1], n[2], font.width(words), font.height()));
            }
            case "sprite" ->
                image(
                        (Image) args[0],
                        new Color((int) n[8]),
                        n[0],
                        n[1],
                        n[2],
                        ScreenSpace.corners(n[3], n[4], n[5], n[6]));
            case "image" -> {
                Image image = args[0] instanceof String id ? assets.image(id) : (Image) args[0];
                double scale = n.length > 2 ? n[3] : 1;
                double width = image.width() * scale;
                double height = image.height() * scale;
                image(
                        image,
                        color,
                        n[0],
                        n[1],
                        n.length > 2 ? n[2] : 0,
                        ScreenSpace.corners(-width / 2, -height / 2, width, height));
            }
            case "imageQuad" ->
                image((Image) args[0], color, n[0], n[1], 0, 0, 0, n[2], n[3], n[4], n[5], n[2] + n[4], n[3] + n[5]);
            case "rect", "roundedRectOutline" ->
                shape(call.replace("Outline", ""), color, ScreenSpace.corners(n[0], n[1], n[2], n[3]));
            case "circle", "ring", "radialGradient" ->
                shape(call, color, ScreenSpace.corners(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]));
            case "ellipse" -> shape(call, color, ScreenSpace.corners(n[0] - n[2], n[1] - n[3], 2 * n[2], 2 * n[3]));
            case "line" -> shape(call, color, Arrays.copyOf(n, 4));
            case "triangle" -> shape(call, color, n);
            case "polyline", "polygon" -> shape(call, color, Arrays.copyOf((double[]) args[0], 2 * (int) n[0]));
            default -> {}
        }
    }

    private void image(Image image, Color tint, double x, double y, double angle, double... points) {
        ScreenSpace own = space.copy();
        own.translate(x, y);
        own.rotate(angle);
        add(Drawn.Kind.IMAGE, image.toString().replaceFirst(" \\(\\d+x\\d+\\)$", ""), image, tint, own, points);
    }

    private void shape(String call, Color color, double[] points) {
        add(Drawn.Kind.SHAPE, call, null, color, space, points);
    }

    private void add(
            Drawn.Kind kind, String label, @Nullable Image image, Color color, ScreenSpace in, double[] points) {
        ScreenSpace.Box box = in.visiblePart(points);
        int alpha = (int) Math.round(color.alpha() * in.opacity());
        if (box != null && alpha > 0 && !label.isEmpty()) {
            drawn.add(new Drawn(
                    kind, label, image, color.withAlpha(alpha), box.left(), box.top(), box.right(), box.bottom()));
        }
    }
}
