package rgame.checks.architecture.violations.backend.one;

import rgame.checks.architecture.violations.backend.two.Second;

/** A backend that names another. */
public final class First {
    Second other;
}
