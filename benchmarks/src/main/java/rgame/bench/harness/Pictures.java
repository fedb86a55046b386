package rgame.bench.harness;

import rgame.api.graphics.Pixels;

/** Checks that two sides drew the same thing. */
public final class Pictures {
    private static final int CHANNEL_TOLERANCE = 8;

    private Pictures() {}

    /** Throws if more than a share of the pixels differ in colour, or if there is nothing to compare. */
    public static void requireSame(String what, Pixels ours, Pixels peer, double allowedShare) {
        int[] a = ours.packed();
        int[] b = peer.packed();
        int differing = 0;
        int drawn = 0;
        for (int i = 0; i < a.length; i++) {
            drawn += a[i] == a[0] ? 0 : 1;
            for (int shift = 8; shift < 32; shift += 8) {
                if (Math.abs(((a[i] >>> shift) & 255) - ((b[i] >>> shift) & 255)) > CHANNEL_TOLERANCE) {
                    differing++;
                    break;
                }
            }
        }
        if (drawn == 0 || differing > allowedShare * drawn) {
            throw new IllegalStateException(
                    what + ": " + differing + " of " + drawn + " drawn pixels differ from the peer's");
        }
    }
}
