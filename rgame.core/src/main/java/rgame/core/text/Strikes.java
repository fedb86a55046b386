package rgame.core.text;

import java.util.ArrayList;
import java.util.List;
import rgame.core.atlas.Atlas;

/**
 * Picks the resolution that a font is drawn at, and bounds the atlas space that glyphs take.
 *
 * <p>Upright text at a steady scale gets glyphs made for exactly that scale. Text that is turned, or whose scale is
 * still changing, is filtered down from the next step of a ladder, so a zoom makes a few sizes and not one each frame.
 */
final class Strikes {
    /** Past this many texels, strikes that are not in use go. Past twice as many, those in use start afresh. */
    static final long TEXEL_BUDGET = 1 << 22;

    private static final int STRIKE_BUDGET = 128;
    private static final double MIN_EM = 4;
    private static final double MAX_EM = 512;
    private static final double LADDER_STEPS_PER_DOUBLING = 3;
    private static final double LOG_2 = Math.log(2);
    private static final int FRAMES_TO_SETTLE = 8;
    private static final int WATCHED_SCALES = 16;

    private final Atlas atlas;
    private final List<Strike> strikes = new ArrayList<>();
    private final double[] watched = new double[WATCHED_SCALES];
    private final long[] firstSeen = new long[WATCHED_SCALES];
    private final long[] lastSeen = new long[WATCHED_SCALES];
    private long strikesMade;
    private long sweepUntil;
    private long frame = FRAMES_TO_SETTLE;

    Strikes(Atlas atlas) {
        this.atlas = atlas;
    }

    /** What was made for the old scale is of no more use, nor is the ladder's step once the new one has settled. */
    void rescaled() {
        sweepUntil = frame + FRAMES_TO_SETTLE + 3;
    }

    /** Evicts between frames only, since a frame's records name places in the atlas. */
    void beginFrame() {
        for (int i = strikes.size() - 1; i >= 0; i--) {
            Strike strike = strikes.get(i);
            boolean stale = strike.lastFrame < frame && (frame <= sweepUntil || strike.hasLostItsFont());
            if (stale && !strike.isPinned()) strikes.remove(i).release();
        }
        long texels = 0;
        for (int i = 0; i < strikes.size(); i++)
            texels += strikes.get(i).isPinned() ? 0 : strikes.get(i).texels();
        while (texels > TEXEL_BUDGET || strikes.size() > STRIKE_BUDGET) {
            int oldest = leastRecentlyUsed();
            if (oldest < 0 || (strikes.get(oldest).lastFrame == frame && texels <= 2 * TEXEL_BUDGET)) break;
            Strike evicted = strikes.remove(oldest);
            texels -= evicted.texels();
            evicted.release();
        }
        frame++;
    }

    Strike strike(SizedFont font, double pixelScale, boolean upright) {
        Strike last = font.lastStrike;
        if (last != null && font.lastFrame == frame && font.lastScale == pixelScale && font.lastUpright == upright) {
            return last;
        }
        Strike strike = choose(font, pixelScale, upright);
        font.lastFrame = frame;
        font.lastScale = pixelScale;
        font.lastUpright = upright;
        return strike;
    }

    private Strike choose(SizedFont font, double pixelScale, boolean upright) {
        font.family.requireLive();
        double em = font.em();
        double scale;
        boolean exact = true;
        if (font.style.pixelated()) {
            scale = Math.min(1, MAX_EM / em);
        } else if (upright && em * pixelScale >= MIN_EM && em * pixelScale <= MAX_EM && isSteady(pixelScale)) {
            scale = pixelScale;
        } else {
            double steps = Math.log(Math.clamp(em * pixelScale, MIN_EM, MAX_EM)) / LOG_2 * LADDER_STEPS_PER_DOUBLING;
            scale = Math.pow(2, Math.ceil(steps) / LADDER_STEPS_PER_DOUBLING) / em;
            exact = false;
        }
        Strike strike = font.lastStrike;
        if (strike == null || !strike.serves(font, scale, exact)) {
            strike = find(font, scale, exact);
            font.lastStrike = strike;
        }
        strike.lastFrame = frame;
        return strike;
    }

    private Strike find(SizedFont font, double scale, boolean exact) {
        for (int i = 0; i < strikes.size(); i++) {
            if (strikes.get(i).serves(font, scale, exact)) return strikes.get(i);
        }
        strikes.add(new Strike(++strikesMade, atlas, font, scale, exact));
        return strikes.getLast();
    }

    /** Whether a scale is a whole number, was there from the first frame, or has held for some frames. */
    private boolean isSteady(double scale) {
        if (scale == Math.rint(scale)) return true;
        int stalest = 0;
        for (int i = 0; i < WATCHED_SCALES; i++) {
            if (watched[i] == scale) {
                boolean settled = lastSeen[i] - firstSeen[i] >= FRAMES_TO_SETTLE;
                if (!settled && lastSeen[i] < frame - 1) firstSeen[i] = frame;
                lastSeen[i] = frame;
                return settled;
            }
            if (lastSeen[i] < lastSeen[stalest]) stalest = i;
        }
        if (lastSeen[stalest] >= frame - 1) return false;
        boolean firstFrame = frame <= FRAMES_TO_SETTLE + 1;
        watched[stalest] = scale;
        firstSeen[stalest] = firstFrame ? 0 : frame;
        lastSeen[stalest] = frame;
        return firstFrame;
    }

    private int leastRecentlyUsed() {
        int oldest = -1;
        for (int i = 0; i < strikes.size(); i++) {
            Strike strike = strikes.get(i);
            if (!strike.isPinned() && (oldest < 0 || strike.lastFrame < strikes.get(oldest).lastFrame)) oldest = i;
        }
        return oldest;
    }
}
