package rgame.scene.ui;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;

/** A ring of buttons about the origin, on a disc, aimed at with a stick. With {@link #setTrigger} it is a weapon wheel. */
public class RadialMenu extends Menu {
    private static final Color BACKDROP = Color.rgb(44, 40, 52);
    private static final Color DEAD_ZONE = Color.rgb(76, 72, 88);
    private static final double NEEDLE = 3;
    private static final double TIP = 6;

    /** An open wheel whose square slots stand on a circle of this radius. */
    public RadialMenu(double radius, double slotSize) {
        super(MenuLayout.ring(radius, slotSize, slotSize));
        padding = Panel.PADDING;
        setNavigation(Navigation.POINTING);
    }

    @Override
    void paint(Renderer renderer) {
        // The needle stops where the buttons begin.
        double reach = Math.max(0, layout.radius - layout.slotWidth / 2 - TIP);
        renderer.circle(0, 0, width() / 2, BACKDROP);
        renderer.circle(0, 0, reach * Pointing.REACH, DEAD_ZONE);
        renderer.line(0, 0, pointing.aimX * reach, pointing.aimY * reach, NEEDLE, theme().accent());
        renderer.circle(pointing.aimX * reach, pointing.aimY * reach, TIP, theme().accent());
    }
}
