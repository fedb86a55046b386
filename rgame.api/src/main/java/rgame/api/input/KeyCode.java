package rgame.api.input;

/**
 * A key by its position, named for what a US keyboard has there. {@link #W} is the key above {@link #S} on every
 * keyboard, although an AZERTY one marks it Z.
 */
public enum KeyCode implements Control {
    /** The A key. */
    A("KEY_A", "A"),
    /** The B key. */
    B("KEY_B", "B"),
    /** The C key. */
    C("KEY_C", "C"),
    /** The D key. */
    D("KEY_D", "D"),
    /** The E key. */
    E("KEY_E", "E"),
    /** The F key. */
    F("KEY_F", "F"),
    /** The G key. */
    G("KEY_G", "G"),
    /** The H key. */
    H("KEY_H", "H"),
    /** The I key. */
    I("KEY_I", "I"),
    /** The J key. */
    J("KEY_J", "J"),
    /** The K key. */
    K("KEY_K", "K"),
    /** The L key. */
    L("KEY_L", "L"),
    /** The M key. */
    M("KEY_M", "M"),
    /** The N key. */
    N("KEY_N", "N"),
    /** The O key. */
    O("KEY_O", "O"),
    /** The P key. */
    P("KEY_P", "P"),
    /** The Q key. */
    Q("KEY_Q", "Q"),
    /** The R key. */
    R("KEY_R", "R"),
    /** The S key. */
    S("KEY_S", "S"),
    /** The T key. */
    T("KEY_T", "T"),
    /** The U key. */
    U("KEY_U", "U"),
    /** The V key. */
    V("KEY_V", "V"),
    /** The W key. */
    W("KEY_W", "W"),
    /** The X key. */
    X("KEY_X", "X"),
    /** The Y key. */
    Y("KEY_Y", "Y"),
    /** The Z key. */
    Z("KEY_Z", "Z"),
    /** The 0 above the letters. */
    DIGIT_0("KEY_0", "0"),
    /** The 1 above the letters. */
    DIGIT_1("KEY_1", "1"),
    /** The 2 above the letters. */
    DIGIT_2("KEY_2", "2"),
    /** The 3 above the letters. */
    DIGIT_3("KEY_3", "3"),
    /** The 4 above the letters. */
    DIGIT_4("KEY_4", "4"),
    /** The 5 above the letters. */
    DIGIT_5("KEY_5", "5"),
    /** The 6 above the letters. */
    DIGIT_6("KEY_6", "6"),
    /** The 7 above the letters. */
    DIGIT_7("KEY_7", "7"),
    /** The 8 above the letters. */
    DIGIT_8("KEY_8", "8"),
    /** The 9 above the letters. */
    DIGIT_9("KEY_9", "9"),
    /** The Return key. */
    RETURN("KEY_RETURN", "Return"),
    /** The Escape key. */
    ESCAPE("KEY_ESCAPE", "Escape"),
    /** The Backspace key. */
    BACKSPACE("KEY_BACKSPACE", "Backspace"),
    /** The Tab key. */
    TAB("KEY_TAB", "Tab"),
    /** The Space key. */
    SPACE("KEY_SPACE", "Space"),
    /** The minus key. */
    MINUS("KEY_MINUS", "-"),
    /** The equals key. */
    EQUALS("KEY_EQUALS", "="),
    /** The left bracket key. */
    LEFT_BRACKET("KEY_LEFTBRACKET", "["),
    /** The right bracket key. */
    RIGHT_BRACKET("KEY_RIGHTBRACKET", "]"),
    /** The backslash key. */
    BACKSLASH("KEY_BACKSLASH", "\\"),
    /** The semicolon key. */
    SEMICOLON("KEY_SEMICOLON", ";"),
    /** The apostrophe key. */
    APOSTROPHE("KEY_APOSTROPHE", "'"),
    /** The grave key. */
    GRAVE("KEY_GRAVE", "`"),
    /** The comma key. */
    COMMA("KEY_COMMA", ","),
    /** The period key. */
    PERIOD("KEY_PERIOD", "."),
    /** The slash key. */
    SLASH("KEY_SLASH", "/"),
    /** The F1 key. */
    F1("KEY_F1", "F1"),
    /** The F2 key. */
    F2("KEY_F2", "F2"),
    /** The F3 key. */
    F3("KEY_F3", "F3"),
    /** The F4 key. */
    F4("KEY_F4", "F4"),
    /** The F5 key. */
    F5("KEY_F5", "F5"),
    /** The F6 key. */
    F6("KEY_F6", "F6"),
    /** The F7 key. */
    F7("KEY_F7", "F7"),
    /** The F8 key. */
    F8("KEY_F8", "F8"),
    /** The F9 key. */
    F9("KEY_F9", "F9"),
    /** The F10 key. */
    F10("KEY_F10", "F10"),
    /** The F11 key. */
    F11("KEY_F11", "F11"),
    /** The F12 key. */
    F12("KEY_F12", "F12"),
    /** The F13 key. */
    F13("KEY_F13", "F13"),
    /** The F14 key. */
    F14("KEY_F14", "F14"),
    /** The F15 key. */
    F15("KEY_F15", "F15"),
    /** The F16 key. */
    F16("KEY_F16", "F16"),
    /** The F17 key. */
    F17("KEY_F17", "F17"),
    /** The F18 key. */
    F18("KEY_F18", "F18"),
    /** The F19 key. */
    F19("KEY_F19", "F19"),
    /** The F20 key. */
    F20("KEY_F20", "F20"),
    /** The F21 key. */
    F21("KEY_F21", "F21"),
    /** The F22 key. */
    F22("KEY_F22", "F22"),
    /** The F23 key. */
    F23("KEY_F23", "F23"),
    /** The F24 key. */
    F24("KEY_F24", "F24"),
    /** The F25 key. */
    F25("KEY_F25", "F25"),
    /** The Insert key. */
    INSERT("KEY_INSERT", "Insert"),
    /** The Home key. */
    HOME("KEY_HOME", "Home"),
    /** The Page Up key. */
    PAGE_UP("KEY_PAGEUP", "Page Up"),
    /** The Delete key. */
    DELETE("KEY_DELETE", "Delete"),
    /** The End key. */
    END("KEY_END", "End"),
    /** The Page Down key. */
    PAGE_DOWN("KEY_PAGEDOWN", "Page Down"),
    /** The Caps Lock key. */
    CAPS_LOCK("KEY_CAPSLOCK", "Caps Lock"),
    /** The Scroll Lock key. */
    SCROLL_LOCK("KEY_SCROLLLOCK", "Scroll Lock"),
    /** The Num Lock key. */
    NUM_LOCK("KEY_NUMLOCK", "Num Lock"),
    /** The Print Screen key. */
    PRINT_SCREEN("KEY_PRINTSCREEN", "Print Screen"),
    /** The Pause key. */
    PAUSE("KEY_PAUSE", "Pause"),
    /** The Menu key. */
    MENU("KEY_MENU", "Menu"),
    /** The left arrow. */
    LEFT("KEY_LEFT", "Left"),
    /** The right arrow. */
    RIGHT("KEY_RIGHT", "Right"),
    /** The up arrow. */
    UP("KEY_UP", "Up"),
    /** The down arrow. */
    DOWN("KEY_DOWN", "Down"),
    /** The left Ctrl key. */
    LEFT_CTRL("KEY_LCTRL", "Left Ctrl"),
    /** The left Shift key. */
    LEFT_SHIFT("KEY_LSHIFT", "Left Shift"),
    /** The left Alt key. */
    LEFT_ALT("KEY_LALT", "Left Alt"),
    /** The left Windows or Command key. */
    LEFT_SUPER("KEY_LSUPER", "Left Super"),
    /** The right Ctrl key. */
    RIGHT_CTRL("KEY_RCTRL", "Right Ctrl"),
    /** The right Shift key. */
    RIGHT_SHIFT("KEY_RSHIFT", "Right Shift"),
    /** The right Alt key. */
    RIGHT_ALT("KEY_RALT", "Right Alt"),
    /** The right Windows or Command key. */
    RIGHT_SUPER("KEY_RSUPER", "Right Super"),
    /** The 0 on the number pad. */
    NUMPAD_0("KEY_NUMPAD_0", "Num 0"),
    /** The 1 on the number pad. */
    NUMPAD_1("KEY_NUMPAD_1", "Num 1"),
    /** The 2 on the number pad. */
    NUMPAD_2("KEY_NUMPAD_2", "Num 2"),
    /** The 3 on the number pad. */
    NUMPAD_3("KEY_NUMPAD_3", "Num 3"),
    /** The 4 on the number pad. */
    NUMPAD_4("KEY_NUMPAD_4", "Num 4"),
    /** The 5 on the number pad. */
    NUMPAD_5("KEY_NUMPAD_5", "Num 5"),
    /** The 6 on the number pad. */
    NUMPAD_6("KEY_NUMPAD_6", "Num 6"),
    /** The 7 on the number pad. */
    NUMPAD_7("KEY_NUMPAD_7", "Num 7"),
    /** The 8 on the number pad. */
    NUMPAD_8("KEY_NUMPAD_8", "Num 8"),
    /** The 9 on the number pad. */
    NUMPAD_9("KEY_NUMPAD_9", "Num 9"),
    /** The decimal key on the number pad. */
    NUMPAD_DECIMAL("KEY_NUMPAD_DECIMAL", "Num ."),
    /** The divide key on the number pad. */
    NUMPAD_DIVIDE("KEY_NUMPAD_DIVIDE", "Num /"),
    /** The multiply key on the number pad. */
    NUMPAD_MULTIPLY("KEY_NUMPAD_MULTIPLY", "Num *"),
    /** The subtract key on the number pad. */
    NUMPAD_SUBTRACT("KEY_NUMPAD_SUBTRACT", "Num -"),
    /** The add key on the number pad. */
    NUMPAD_ADD("KEY_NUMPAD_ADD", "Num +"),
    /** The enter key on the number pad. */
    NUMPAD_ENTER("KEY_NUMPAD_ENTER", "Num Enter"),
    /** The equals key on the number pad. */
    NUMPAD_EQUALS("KEY_NUMPAD_EQUALS", "Num ="),
    /** A key that US keyboards lack, such as the one beside the left Shift. */
    WORLD_1("KEY_WORLD_1", "World 1"),
    /** Another key that US keyboards lack. */
    WORLD_2("KEY_WORLD_2", "World 2");

    private final String id;
    private final String label;

    KeyCode(String id, String label) {
        this.id = id;
        this.label = label;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean isOnPad() {
        return false;
    }

    @Override
    public int index() {
        return ordinal();
    }
}
