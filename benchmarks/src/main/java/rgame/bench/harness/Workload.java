package rgame.bench.harness;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The base of a benchmark's state: the two parameters that the command line can change. */
@State(Scope.Thread)
public abstract class Workload {
    /** Multiplies the size of the work. */
    @Param("1")
    public double scale = 1;

    /** Seeds whatever is random in it. */
    @Param("1")
    public long seed = 1;

    /** A count at the chosen scale. */
    public final int scaled(int count) {
        return Math.max(1, (int) Math.round(count * scale));
    }
}
