package rgame.scene.effect;

import java.util.Arrays;
import rgame.api.engine.SpriteArrays;

/** The live particles of one emitter, oldest first, in flat arrays. */
final class ParticleCloud {
    final SpriteArrays sprites = new SpriteArrays();
    private final float[] vx;
    private final float[] vy;

    /** How much of its life each has lived, from 0 to 1, and how fast that grows. */
    private final float[] age;

    private final float[] ageing;
    private float[] spin = {};

    /** Each run of survivors that has to close up: where it starts and ends. */
    private int[] runs = new int[64];

    // How a particle looks at each age.
    int[] colors = {-1};
    float firstScale;
    float lastScale;

    ParticleCloud(int limit) {
        sprites.resize(limit);
        sprites.scale = new float[limit];
        sprites.tint = new int[limit];
        vx = new float[limit];
        vy = new float[limit];
        age = new float[limit];
        ageing = new float[limit];
    }

    int room() {
        return age.length - sprites.count;
    }

    void allowTurning() {
        if (spin.length != 0) return;
        spin = new float[age.length];
        sprites.angle = new float[age.length];
        sprites.previousAngle = new float[age.length];
    }

    /** Adds a particle that was born {@code since} seconds ago. */
    void add(double x, double y, double speedX, double speedY, double lifetime, double since) {
        int index = sprites.count++;
        sprites.previousX[index] = (float) x;
        sprites.previousY[index] = (float) y;
        sprites.x[index] = (float) (x + speedX * since);
        sprites.y[index] = (float) (y + speedY * since);
        vx[index] = (float) speedX;
        vy[index] = (float) speedY;
        // A hair fast, so that the sum of floats does not leave it alive for one tick too many.
        ageing[index] = (float) (1.00001 / lifetime);
        age[index] = (float) Math.min(since / lifetime, 1);
        dress(index, index + 1);
    }

    /** Turns the newest particle. */
    void turnLast(double angle, double radiansPerSecond) {
        int index = sprites.count - 1;
        sprites.angle[index] = (float) angle;
        sprites.previousAngle[index] = (float) angle;
        spin[index] = (float) radiansPerSecond;
    }

    void advance(float dt, float pullX, float pullY, float keptSpeed) {
        sprites.integrate(age, ageing, dt, age);
        dropDead();
        accelerate(vx, pullX * dt, keptSpeed);
        accelerate(vy, pullY * dt, keptSpeed);
        sprites.advance(vx, vy, dt);
        if (spin.length != 0) sprites.turn(spin, dt);
        dress(0, sprites.count);
    }

    /** Moves every particle, as when the point that they are measured from has moved the other way. */
    void shift(double dx, double dy) {
        for (int i = 0; i < sprites.count; i++) {
            sprites.x[i] += (float) dx;
            sprites.y[i] += (float) dy;
            sprites.previousX[i] += (float) dx;
            sprites.previousY[i] += (float) dy;
        }
    }

    private void accelerate(float[] speeds, float gain, float kept) {
        if (gain == 0 && kept == 1) return;
        for (int i = 0, end = sprites.count; i < end; i++) {
            speeds[i] = (speeds[i] + gain) * kept;
        }
    }

    /** Closes the gaps in order. Filling each with the last particle would make overlapping ones flicker. */
    private void dropDead() {
        int count = sprites.count;
        int firstDead = nextDead(0, count);
        int marks = 0;
        int kept = firstDead;
        for (int dead = firstDead; dead < count; ) {
            int next = nextDead(dead + 1, count);
            if (next > dead + 1) {
                if (marks == runs.length) runs = Arrays.copyOf(runs, marks * 2);
                runs[marks++] = dead + 1;
                runs[marks++] = next;
                kept += next - dead - 1;
            }
            dead = next;
        }
        // The other columns are about to be written afresh.
        closeUp(sprites.x, firstDead, marks);
        closeUp(sprites.y, firstDead, marks);
        closeUp(vx, firstDead, marks);
        closeUp(vy, firstDead, marks);
        closeUp(age, firstDead, marks);
        closeUp(ageing, firstDead, marks);
        if (spin.length != 0) {
            closeUp(sprites.angle, firstDead, marks);
            closeUp(spin, firstDead, marks);
        }
        sprites.count = kept;
    }

    private int nextDead(int from, int count) {
        float[] ages = age;
        for (int i = from; i < count; i++) {
            if (ages[i] >= 1) return i;
        }
        return count;
    }

    private void closeUp(float[] column, int firstGap, int marks) {
        int to = firstGap;
        for (int mark = 0; mark < marks; mark += 2) {
            int length = runs[mark + 1] - runs[mark];
            System.arraycopy(column, runs[mark], column, to, length);
            to += length;
        }
    }

    private void dress(int from, int to) {
        float[] ages = age;
        float[] scales = sprites.scale;
        float first = firstScale;
        float growth = lastScale - firstScale;
        for (int i = from; i < to; i++) {
            scales[i] = first + growth * ages[i];
        }
        int[] ramp = colors;
        int[] tints = sprites.tint;
        float lastStep = ramp.length - 1;
        for (int i = from; i < to; i++) {
            // Adding 2^23 leaves the nearest whole number in the low bits, for less than a cast costs.
            tints[i] = ramp[Float.floatToRawIntBits(ages[i] * lastStep + 0x1p23f) & 0xFFFF];
        }
    }
}
