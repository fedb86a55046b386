package rgame.api.input;

/** A pointer that is nowhere and does nothing. */
final class AbsentPointer implements Pointer {
    @Override
    public boolean isPresent() {
        return false;
    }

    @Override
    public double x() {
        return 0;
    }

    @Override
    public double y() {
        return 0;
    }

    @Override
    public boolean moved() {
        return false;
    }

    @Override
    public double wheel() {
        return 0;
    }

    @Override
    public double wheelX() {
        return 0;
    }
}
