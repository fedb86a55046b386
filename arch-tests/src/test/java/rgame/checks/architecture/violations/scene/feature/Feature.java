package rgame.checks.architecture.violations.scene.feature;

import rgame.checks.architecture.violations.scene.Kernel;

/** Closes a cycle with the kernel. */
public final class Feature {
    Kernel kernel;
}
