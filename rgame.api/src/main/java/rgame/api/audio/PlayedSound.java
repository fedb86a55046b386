package rgame.api.audio;

/**
 * The start of a sample or song, as a test sees it.
 *
 * @param tick how many ticks had ended when it started
 * @param name the id that it was last registered under, else its path
 * @param path its file
 * @param volume master times category times its own, apart from any fade
 * @param pitch its speed
 * @param pan its place between the speakers
 */
public record PlayedSound(long tick, String name, String path, double volume, double pitch, double pan) {}
