package rgame.backend.glfw;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import rgame.api.input.KeyCode;

/** Translates between GLFW's key tokens and ours. Both name positions on a US keyboard. */
final class GlfwKeys {
    private final @Nullable KeyCode[] byToken = new KeyCode[GLFW.GLFW_KEY_LAST + 1];

    GlfwKeys() {
        for (KeyCode key : KeyCode.values()) byToken[token(key)] = key;
    }

    @Nullable
    KeyCode key(int token) {
        return token >= 0 && token < byToken.length ? byToken[token] : null;
    }

    /** What the layout prints on the key. The number pad keeps our names, which tell it from the top row. */
    static String label(KeyCode key) {
        int token = token(key);
        String printed = token > GLFW.GLFW_KEY_WORLD_2 ? null : GLFW.glfwGetKeyName(token, 0);
        if (printed == null || printed.isBlank()) return key.label();
        String capital = printed.toUpperCase(Locale.ROOT);
        // The German sharp s would become "SS", which no key says.
        return capital.length() == printed.length() ? capital : printed;
    }

    private static int token(KeyCode key) {
        return switch (key) {
            case A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z ->
                inRun(key, KeyCode.A, GLFW.GLFW_KEY_A);
            case DIGIT_0, DIGIT_1, DIGIT_2, DIGIT_3, DIGIT_4, DIGIT_5, DIGIT_6, DIGIT_7, DIGIT_8, DIGIT_9 ->
                inRun(key, KeyCode.DIGIT_0, GLFW.GLFW_KEY_0);
            case F1,
                    F2,
                    F3,
                    F4,
                    F5,
                    F6,
                    F7,
                    F8,
                    F9,
                    F10,
                    F11,
                    F12,
                    F13,
                    F14,
                    F15,
                    F16,
                    F17,
                    F18,
                    F19,
                    F20,
                    F21,
                    F22,
                    F23,
                    F24,
                    F25 -> inRun(key, KeyCode.F1, GLFW.GLFW_KEY_F1);
            case NUMPAD_0, NUMPAD_1, NUMPAD_2, NUMPAD_3, NUMPAD_4, NUMPAD_5, NUMPAD_6, NUMPAD_7, NUMPAD_8, NUMPAD_9 ->
                inRun(key, KeyCode.NUMPAD_0, GLFW.GLFW_KEY_KP_0);
            case RETURN -> GLFW.GLFW_KEY_ENTER;
            case ESCAPE -> GLFW.GLFW_KEY_ESCAPE;
            case BACKSPACE -> GLFW.GLFW_KEY_BACKSPACE;
            case TAB -> GLFW.GLFW_KEY_TAB;
            case SPACE -> GLFW.GLFW_KEY_SPACE;
            case MINUS -> GLFW.GLFW_KEY_MINUS;
            case EQUALS -> GLFW.GLFW_KEY_EQUAL;
            case LEFT_BRACKET -> GLFW.GLFW_KEY_LEFT_BRACKET;
            case RIGHT_BRACKET -> GLFW.GLFW_KEY_RIGHT_BRACKET;
            case BACKSLASH -> GLFW.GLFW_KEY_BACKSLASH;
            case SEMICOLON -> GLFW.GLFW_KEY_SEMICOLON;
            case APOSTROPHE -> GLFW.GLFW_KEY_APOSTROPHE;
            case GRAVE -> GLFW.GLFW_KEY_GRAVE_ACCENT;
            case COMMA -> GLFW.GLFW_KEY_COMMA;
            case PERIOD -> GLFW.GLFW_KEY_PERIOD;
            case SLASH -> GLFW.GLFW_KEY_SLASH;
            case INSERT -> GLFW.GLFW_KEY_INSERT;
            case HOME -> GLFW.GLFW_KEY_HOME;
            case PAGE_UP -> GLFW.GLFW_KEY_PAGE_UP;
            case DELETE -> GLFW.GLFW_KEY_DELETE;
            case END -> GLFW.GLFW_KEY_END;
            case PAGE_DOWN -> GLFW.GLFW_KEY_PAGE_DOWN;
            case CAPS_LOCK -> GLFW.GLFW_KEY_CAPS_LOCK;
            case SCROLL_LOCK -> GLFW.GLFW_KEY_SCROLL_LOCK;
            case NUM_LOCK -> GLFW.GLFW_KEY_NUM_LOCK;
            case PRINT_SCREEN -> GLFW.GLFW_KEY_PRINT_SCREEN;
            case PAUSE -> GLFW.GLFW_KEY_PAUSE;
            case MENU -> GLFW.GLFW_KEY_MENU;
            case LEFT -> GLFW.GLFW_KEY_LEFT;
            case RIGHT -> GLFW.GLFW_KEY_RIGHT;
            case UP -> GLFW.GLFW_KEY_UP;
            case DOWN -> GLFW.GLFW_KEY_DOWN;
            case LEFT_CTRL -> GLFW.GLFW_KEY_LEFT_CONTROL;
            case LEFT_SHIFT -> GLFW.GLFW_KEY_LEFT_SHIFT;
            case LEFT_ALT -> GLFW.GLFW_KEY_LEFT_ALT;
            case LEFT_SUPER -> GLFW.GLFW_KEY_LEFT_SUPER;
            case RIGHT_CTRL -> GLFW.GLFW_KEY_RIGHT_CONTROL;
            case RIGHT_SHIFT -> GLFW.GLFW_KEY_RIGHT_SHIFT;
            case RIGHT_ALT -> GLFW.GLFW_KEY_RIGHT_ALT;
            case RIGHT_SUPER -> GLFW.GLFW_KEY_RIGHT_SUPER;
            case NUMPAD_DECIMAL -> GLFW.GLFW_KEY_KP_DECIMAL;
            case NUMPAD_DIVIDE -> GLFW.GLFW_KEY_KP_DIVIDE;
            case NUMPAD_MULTIPLY -> GLFW.GLFW_KEY_KP_MULTIPLY;
            case NUMPAD_SUBTRACT -> GLFW.GLFW_KEY_KP_SUBTRACT;
            case NUMPAD_ADD -> GLFW.GLFW_KEY_KP_ADD;
            case NUMPAD_ENTER -> GLFW.GLFW_KEY_KP_ENTER;
            case NUMPAD_EQUALS -> GLFW.GLFW_KEY_KP_EQUAL;
            case WORLD_1 -> GLFW.GLFW_KEY_WORLD_1;
            case WORLD_2 -> GLFW.GLFW_KEY_WORLD_2;
        };
    }

    /** For a run of keys that both sides number in the same order. */
    private static int inRun(KeyCode key, KeyCode first, int firstToken) {
        return firstToken + key.index() - first.index();
    }
}
