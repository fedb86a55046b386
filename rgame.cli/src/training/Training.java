import module rgame.launcher;

/*
 * The rgame script runs this once after each build, to show the JVM what to keep ready: the compiler, by being a source
 * file that is written as games are, and the engine, by playing. Its argument is a folder that it may write in.
 */

sealed interface Order {
    record Move(double dx, double dy) implements Order {}

    record Say(String words) implements Order {}
}

enum Mood {
    CALM,
    CROSS
}

static final class Pupil extends Node2D {
    private final Emitter<Order> ordered = new Emitter<>(this);
    private final List<String> said = new ArrayList<>();
    private Mood mood = Mood.CALM;

    Pupil() {
        addComponent(new Velocity(40, 0));
        ordered.signal().connect(this, Pupil::obey);
        for (Order order : List.of(new Order.Move(1, 2), new Order.Say("Hello"))) ordered.emit(order);
    }

    private void obey(Order order) {
        switch (order) {
            case Order.Move(double dx, double dy) -> moveBy(dx, dy);
            case Order.Say say -> said.add(say.words() + " from " + name());
        }
        mood = said.stream().anyMatch(words -> words.isEmpty()) ? Mood.CROSS : Mood.CALM;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.rect(-8, -8, 16, 16, switch (mood) {
            case CALM -> Color.ORANGE;
            case CROSS -> Color.RED;
        });
        renderer.text(said.getFirst(), 0, 12);
    }
}

void main(String[] args) throws IOException, ReflectiveOperationException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    Class<?> example = Class.forName("rgame.examples.splitscreen.SplitScreen");
    Path replay = folder.resolve("replay.yml");
    try (InputStream bundled = example.getResourceAsStream("replay.yml")) {
        Files.write(replay, bundled.readAllBytes());
    }
    String stats = folder.resolve("stats.json").toString();
    var game = (Game) example.getMethod("game").invoke(null);
    game.run("--backend", "null", "--replay", replay.toString(), "--ticks", "5000", "--stats", stats);

    // The property keeps the window hidden. With no display this fails, and the rest is kept all the same.
    System.setProperty("rgame.training", "true");
    Game.of(Pupil::new).userFolder(folder).launch(System.out, System.err, "--ticks", "5");
}
