package rgame.checks.architecture.violations.backend.two;

/** The backend that is named. */
public final class Second {}
