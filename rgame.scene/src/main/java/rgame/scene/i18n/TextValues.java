package rgame.scene.i18n;

/** The values of a {@linkplain Text#computed computed} text. */
public interface TextValues {
    /** The number that a variable was set to. */
    double number(String name);

    /** Appends a variable's value as a placeholder would show it. */
    void appendTo(StringBuilder out, String name);
}
