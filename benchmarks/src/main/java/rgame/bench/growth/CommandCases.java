package rgame.bench.growth;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rgame.bench.growth.Growth.Work;
import rgame.cli.engine.FileTrees;

/**
 * {@code ./rgame run} in a new process, to the end of one tick and frame with no device. A size counts classes of 25 lines.
 * The first run of all may build the command, and is then not the best.
 */
final class CommandCases {
    private static final String IMPORT = "import module rgame.launcher;\n";
    private static final String NODE = """
            final class Thing# extends Node2D {
                private final Emitter<Thing#> spent = new Emitter<>(this);
                private final java.util.List<String> names = java.util.List.of("a#", "b#");
                private double age;

                Thing#() {
                    setPosition(#, 2 * #);
                    addComponent(new Velocity(#, 0));
                    spent.signal().connect(this, (self, other) -> self.setVisible(other.age < 9));
                }

                @Override
                protected void onUpdate(double dt) {
                    age += dt;
                    if (age > # && names.stream().anyMatch(name -> name.length() > age)) {
                        spent.emit(this);
                    }
                }

                @Override
                protected void onDraw(Renderer renderer, View view) {
                    renderer.rect(-8, -8, 16, 16, Color.ORANGE);
                    renderer.text("Thing #", 0, 12);
                }
            }
            """;

    private CommandCases() {}

    static void addTo(Growth growth) {
        growth.addUnsized("run.example", _ -> new Work(() -> run("hello")));
        growth.add("run.file", 4, size -> {
            Path folder = Files.createTempDirectory("rgame-growth");
            String nodes = IntStream.range(0, size).mapToObj(CommandCases::node).collect(Collectors.joining());
            return work(Files.writeString(folder.resolve("Main.java"), IMPORT + main(size) + nodes), folder);
        });
        growth.add("run.project", 40, size -> {
            Path folder = Files.createTempDirectory("rgame-growth");
            Path sources = folder.resolve("src/main/java/game");
            String head = "package game;\n" + IMPORT;
            FileTrees.write(sources.resolve("Main.java"), head + main(size));
            for (int i = 0; i < size; i++) FileTrees.write(sources.resolve("Thing" + i + ".java"), head + node(i));
            return work(folder, folder);
        });
    }

    private static String node(int number) {
        return NODE.replace("#", Integer.toString(number));
    }

    private static String main(int size) {
        String adds = IntStream.range(0, size)
                .mapToObj(i -> "addNode(new Thing" + i + "());\n")
                .collect(Collectors.joining());
        return "final class Main extends Node2D {\nMain() {\n" + adds
                + "}\npublic static void main(String[] args) { Game.of(Main::new).run(args); }\n}\n";
    }

    private static Work work(Path game, Path folder) {
        return new Work(() -> run(game.toString()), () -> FileTrees.delete(folder));
    }

    private static void run(String game) {
        String script = Path.of(System.getProperty("rgame.checkout"), "rgame").toString();
        try {
            Process process = new ProcessBuilder(script, "run", game, "--backend", "null", "--ticks", "1")
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) throw new IOException(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
