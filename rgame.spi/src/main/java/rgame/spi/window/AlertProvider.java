package rgame.spi.window;

/**
 * Shows the system's message box, for a player who has no console. It is found by {@link java.util.ServiceLoader}, and
 * needs neither a window nor a graphics device, whose failure may be the news.
 */
public interface AlertProvider {
    /**
     * Shows an error, and waits until the player has dismissed it.
     *
     * @return whether it could be shown
     */
    boolean showError(String title, String message);
}
