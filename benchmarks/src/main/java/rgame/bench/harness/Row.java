package rgame.bench.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts a JMH benchmark in the table, as our side of a row or as a peer's. The fastest peer of a row is the one reported.
 * The value of each JMH parameter other than {@code scale} and {@code seed} is added to the name, after a slash.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Row {
    /** The rows that it stands in. */
    String[] value();

    /** The peer's name, or nothing for our side. */
    String peer() default "";

    /** On our side: how to make the row of the plain name from its parameters' variants. */
    Summary summary() default Summary.NONE;

    /** Ways to make one figure of several. */
    enum Summary {
        NONE,
        GEOMETRIC_MEAN,
        WORST
    }
}
