package rgame.scene.text;

/** Where each line stands in the width of its paragraph. */
public enum TextAlign {
    /** Left, or right where the paragraph reads right to left. */
    START,
    /** In the middle. */
    CENTER,
    /** Right, or left where the paragraph reads right to left. */
    END,
    /** Left, in any language. */
    LEFT,
    /** Right, in any language. */
    RIGHT;

    /** How much of a line's spare width lies to its left. */
    double share(boolean rightToLeft) {
        return switch (this) {
            case START -> rightToLeft ? 1 : 0;
            case CENTER -> 0.5;
            case END -> rightToLeft ? 0 : 1;
            case LEFT -> 0;
            case RIGHT -> 1;
        };
    }
}
