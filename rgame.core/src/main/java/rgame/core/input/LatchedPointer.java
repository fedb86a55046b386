package rgame.core.input;

import rgame.api.input.Pointer;

/** The mouse: what its events have said, and what the current tick sees. */
final class LatchedPointer implements Pointer {
    private boolean latestPresent;
    private double latestX;
    private double latestY;
    private double waitingWheelX;
    private double waitingWheel;
    private boolean pinned;
    private double pinnedX;
    private double pinnedY;

    private boolean present;
    private boolean moved;
    private double x;
    private double y;
    private double wheelX;
    private double wheel;

    void moveTo(double newX, double newY) {
        latestPresent = true;
        latestX = newX;
        latestY = newY;
    }

    void leave() {
        latestPresent = false;
    }

    void scroll(double across, double along) {
        waitingWheelX += across;
        waitingWheel += along;
    }

    /** Makes the next tick see the pointer where it is now, so a click lands where it was made. */
    void pin() {
        if (pinned || !latestPresent) return;
        pinned = true;
        pinnedX = latestX;
        pinnedY = latestY;
    }

    void advance(boolean dragging) {
        double newX = pinned ? pinnedX : latestX;
        double newY = pinned ? pinnedY : latestY;
        boolean nowPresent = latestPresent || pinned || (dragging && present);
        moved = nowPresent && (!present || newX != x || newY != y);
        present = nowPresent;
        x = newX;
        y = newY;
        wheelX = waitingWheelX;
        wheel = waitingWheel;
        waitingWheelX = 0;
        waitingWheel = 0;
        pinned = false;
    }

    @Override
    public boolean isPresent() {
        return present;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public boolean moved() {
        return moved;
    }

    @Override
    public double wheel() {
        return wheel;
    }

    @Override
    public double wheelX() {
        return wheelX;
    }
}
