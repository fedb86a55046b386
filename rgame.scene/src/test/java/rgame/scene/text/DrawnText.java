package rgame.scene.text;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;

/** One call that drew text, with what it showed. */
record DrawnText(String text, double x, double y, Color color, String fontStyle) {
    static List<DrawnText> by(Consumer<Renderer> painter) {
        var calls = new ArrayList<DrawnText>();
        painter.accept((Renderer) Proxy.newProxyInstance(
                Renderer.class.getClassLoader(), new Class<?>[] {Renderer.class}, (_, _, args) -> {
                    String shown = args[0].toString().substring(0, (int) args[1]);
                    String style = ((MonoFont) args[5]).style();
                    return calls.add(new DrawnText(shown, (double) args[2], (double) args[3], (Color) args[4], style));
                }));
        return calls;
    }

    String placed() {
        return text + "@" + (int) x + "," + (int) y;
    }
}
