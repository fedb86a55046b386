package rgame.scene;

import java.lang.reflect.Proxy;
import rgame.api.engine.FrameRenderer;

/** A renderer that draws nothing, for tests of which hooks run and in what order. */
final class BlindRenderer {
    private BlindRenderer() {}

    static void draw(TestTree tree) {
        Object renderer = Proxy.newProxyInstance(
                FrameRenderer.class.getClassLoader(), new Class<?>[] {FrameRenderer.class}, (_, method, _) -> {
                    Class<?> type = method.getReturnType();
                    return type == int.class
                            ? (Object) 0
                            : type == boolean.class ? method.getName().equals("canShareViews") : null;
                });
        tree.tree().draw((FrameRenderer) renderer, 1);
    }
}
