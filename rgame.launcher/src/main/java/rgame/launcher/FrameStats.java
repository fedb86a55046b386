package rgame.launcher;

/**
 * What a frame held.
 *
 * @param nodes the nodes in the tree
 * @param views the views of the world
 * @param quads the quads, triangles and shapes that the renderer sent to the device
 * @param drawCalls the commands that drew them
 */
public record FrameStats(int nodes, int views, int quads, int drawCalls) {}
