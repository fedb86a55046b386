package rgame.examples.mine;

import rgame.scene.Node2D;

/** Made for an object of the map, which also gives it its place and its picture. */
final class Gem extends Node2D {
    final int worth;

    Gem(int worth) {
        this.worth = worth;
    }
}
