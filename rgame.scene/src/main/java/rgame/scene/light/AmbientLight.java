package rgame.scene.light;

import rgame.api.graphics.Color;

/** Light that is the same everywhere, and so the colour of the shadows. With none, they are black. */
public non-sealed class AmbientLight extends Light {
    /** Ambient light of a colour: white is full day. */
    public AmbientLight(Color color) {
        super(color);
    }
}
