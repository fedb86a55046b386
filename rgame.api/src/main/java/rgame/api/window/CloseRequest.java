package rgame.api.window;

/** The player's wish to close the window. The game ends unless a listener refuses. */
public final class CloseRequest {
    private boolean refused;

    /** A request that nobody has refused yet. */
    public CloseRequest() {}

    /** Keeps the game running, to ask about saving for instance. Call {@link Window#quit} when ready. */
    public void refuse() {
        refused = true;
    }

    /** Whether a listener has refused. */
    public boolean isRefused() {
        return refused;
    }
}
