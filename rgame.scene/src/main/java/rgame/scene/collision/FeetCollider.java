package rgame.scene.collision;

import rgame.scene.QuadComponent;

/**
 * A box round a character's feet, so that its head can pass in front of a wall. It is centred on the bottom edge of the
 * node's sprite, as that is when the node enters the tree; with no sprite, it stands on the node's position. If a node
 * has several boxes, this is the one that its mover and a y-sort use.
 */
public final class FeetCollider extends BoxCollider {
    private boolean placed;
    private double feetX;
    private double feetY;

    /** Feet on the default layer. */
    public FeetCollider(double width, double height) {
        super(width, height);
    }

    /** Feet on a layer. */
    public FeetCollider(double width, double height, CollisionLayer layer) {
        super(width, height, layer);
    }

    @Override
    public double centerX() {
        place();
        return super.centerX() + feetX;
    }

    @Override
    public double centerY() {
        place();
        return super.centerY() + feetY - halfHeight;
    }

    @Override
    protected double footLine() {
        place();
        return offsetY + feetY;
    }

    @Override
    protected int footPriority() {
        return 1;
    }

    @Override
    protected void onAttach() {
        placed = false;
        super.onAttach();
    }

    /** Done on first use, since a sprite that was added later has no picture until it has attached. */
    private void place() {
        if (placed) return;
        QuadComponent picture = firstSibling(QuadComponent.class);
        feetX = picture == null ? 0 : picture.pictureCenterX();
        feetY = picture == null ? 0 : picture.pictureBottom();
        placed = isAttached() && (picture == null || picture.isAttached());
    }
}
