package rgame.examples.adventure;

/** The maps, in the order that they are played. Each has a file, a song and lines of the story under its key. */
enum Place {
    VILLAGE("village"),
    CAVE("cave");

    final String key;

    Place(String key) {
        this.key = key;
    }
}
