package rgame.scene.light;

import rgame.api.engine.FrameRenderer;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.DrawnPose;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.world.SolidWorld;

/** Draws a scene's lights into the light map, then has it multiply each view. */
final class LightPainter extends Node2D {
    private final Lighting lighting;
    private final DrawnPose pose = new DrawnPose();
    private final RayFan fan = new RayFan();

    LightPainter(Lighting lighting) {
        this.lighting = lighting;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (!lighting.isAttached()) {
            return;
        }
        var frame = (FrameRenderer) renderer;
        int token = frame.save();
        // Lights and cells are in world coordinates, which already count the scene's own position and angle.
        pose.read(this);
        frame.rotate(-pose.angle());
        frame.translate(-pose.x(), -pose.y());
        frame.beginLight(ambient());
        for (int i = 0; i < lighting.occluders.size(); i++) {
            Occluder occluder = lighting.occluders.get(i).member;
            occluder.pose.read(occluder);
        }
        for (int i = 0; i < lighting.lights.size(); i++) {
            if (lighting.lights.get(i).member instanceof PointLight light) {
                double strength = strength(light);
                double radius = light.radius();
                if (strength * radius * light.spread() > 0
                        && view.isVisible(pose.x() - radius, pose.y() - radius, 2 * radius, 2 * radius)) {
                    paint(frame, light, strength);
                }
            }
        }
        frame.restore(token);
        frame.applyLight();
    }

    private int ambient() {
        double red = 0;
        double green = 0;
        double blue = 0;
        for (int i = 0; i < lighting.lights.size(); i++) {
            if (lighting.lights.get(i).member instanceof AmbientLight light) {
                double strength = strength(light);
                red += light.color().red() * strength;
                green += light.color().green() * strength;
                blue += light.color().blue() * strength;
            }
        }
        return pack(red, green, blue, 255);
    }

    /** Reads the light's pose, and returns what its colour is multiplied by in the light map. */
    private double strength(Light light) {
        return pose.read(light).opacity() * light.color().alpha() / 255 * light.intensity() / Light.MAX_INTENSITY;
    }

    private void paint(FrameRenderer frame, PointLight light, double strength) {
        double x = pose.x();
        double y = pose.y();
        double radius = light.radius();
        fan.begin(x, y, radius, pose.angle(), light.spread());
        if (light.castsShadows()) {
            SolidWorld world = light.findSystem(SolidWorld.class);
            if (world != null) {
                CellEdges.addTo(fan, world, x, y, radius);
            }
            for (int i = 0; i < lighting.occluders.size(); i++) {
                lighting.occluders.get(i).member.addTo(fan);
            }
        }
        for (int rays = fan.cast(), b = 1; b < rays; b++) {
            int a = b - 1;
            double strengthA = strength * light.strengthAt(fan.across(a));
            double strengthB = strength * light.strengthAt(fan.across(b));
            double lengthA = fan.length(a);
            double lengthB = fan.length(b);
            double ax = fan.xAt(a, lengthA);
            double ay = fan.yAt(a, lengthA);
            double bx = fan.xAt(b, lengthB);
            double by = fan.yAt(b, lengthB);
            int colorA = shade(light, strengthA, lengthA);
            int colorB = shade(light, strengthB, lengthB);
            frame.lightTriangle(x, y, shade(light, (strengthA + strengthB) / 2, 0), ax, ay, colorA, bx, by, colorB);
            if (lengthA < radius && lengthB < radius) {
                // Past what stops it, the light dies away over the depth of the wall's face.
                double deepA = lengthA + lighting.wallDepth();
                double deepB = lengthB + lighting.wallDepth();
                double deepX = fan.xAt(a, deepA);
                double deepY = fan.yAt(a, deepA);
                int darkA = shade(light, 0, deepA);
                int darkB = shade(light, 0, deepB);
                frame.lightTriangle(ax, ay, colorA, bx, by, colorB, deepX, deepY, darkA);
                frame.lightTriangle(bx, by, colorB, fan.xAt(b, deepB), fan.yAt(b, deepB), darkB, deepX, deepY, darkA);
            }
        }
    }

    private static int shade(PointLight light, double strength, double distance) {
        Color color = light.color();
        double nearness = 255 * (1 - distance / light.radius());
        return pack(color.red() * strength, color.green() * strength, color.blue() * strength, nearness);
    }

    private static int pack(double red, double green, double blue, double alpha) {
        return (channel(red) << 24) | (channel(green) << 16) | (channel(blue) << 8) | channel(alpha);
    }

    private static int channel(double value) {
        return Math.clamp(Math.round(value), 0, 255);
    }
}
