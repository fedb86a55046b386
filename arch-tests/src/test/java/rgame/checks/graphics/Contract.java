package rgame.checks.graphics;

import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** A part of the graphics contract. Its tests share one device of each provider in turn. */
@ParameterizedClass
@MethodSource("rgame.checks.graphics.Backend#all")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Contract {
    @Parameter
    Backend backend;

    Rig rig;

    @BeforeParameterizedClassInvocation
    void open(Backend next) {
        rig = next.openOffscreen();
    }

    @AfterParameterizedClassInvocation
    void close() {
        if (rig != null) {
            rig.close();
        }
    }
}
