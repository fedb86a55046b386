package rgame.examples.shell;

/** Marks a scene of play, over which the pause menu may open. */
public interface Pausable {}
