package rgame.scene.ui;

import rgame.scene.Component;

/** A system, for the root or a scene, that gives a theme to the widgets which enter below it and have no other. */
public final class DefaultTheme extends Component {
    private Theme theme;

    /** A system that gives out this theme. */
    public DefaultTheme(Theme theme) {
        this.theme = theme;
    }

    /** The theme. */
    public Theme theme() {
        return theme;
    }

    /** Changes the theme, for widgets that are already showing too. */
    public void setTheme(Theme theme) {
        this.theme = theme;
    }
}
