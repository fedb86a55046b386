package rgame.api.window;

/**
 * A display.
 *
 * @param name what the system calls it
 * @param width its width in screen coordinates
 * @param height its height in screen coordinates
 * @param refreshRate in hertz; 0 where unknown
 */
public record Monitor(String name, int width, int height, int refreshRate) {}
