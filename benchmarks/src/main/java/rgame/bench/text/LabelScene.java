package rgame.bench.text;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import rgame.bench.harness.Workload;

/** Labels of a word and a number, all on screen. In each frame every tenth one, in turn, gets a new number. */
record LabelScene(List<Start> labels) {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final int CHANGE_EVERY = 10;

    static final List<String> WORDS = List.of("Score ", "Gold ", "Health ", "Level ", "Damage ", "Time left ");

    record Start(String word, int number, int x, int y) {
        int numberAt(int frame) {
            return (int) ((number + frame * 7919L) % 100_000);
        }
    }

    static LabelScene of(Workload work) {
        var random = new SplittableRandom(work.seed);
        return new LabelScene(Stream.generate(() -> new Start(
                        WORDS.get(random.nextInt(WORDS.size())),
                        random.nextInt(100_000),
                        random.nextInt(WIDTH - 120),
                        random.nextInt(HEIGHT - 20)))
                .limit(work.scaled(2000))
                .toList());
    }
}
