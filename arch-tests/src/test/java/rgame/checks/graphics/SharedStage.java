package rgame.checks.graphics;

import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that share one {@link Stage} on each backend in turn. */
@ParameterizedClass
@MethodSource("rgame.checks.graphics.Stage#backends")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SharedStage {
    @Parameter
    Backend backend;

    Stage stage;

    @BeforeParameterizedClassInvocation
    void open(Backend next) {
        stage = new Stage(next, game -> game);
    }

    @AfterParameterizedClassInvocation
    void close() {
        if (stage != null) {
            stage.close();
        }
    }
}
