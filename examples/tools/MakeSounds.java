// Synthesises the sound example's files. From the checkout, with oggenc installed:
//   java examples/tools/MakeSounds.java examples/src/main/resources/rgame/examples/sound/media

static final int RATE = 48_000;

/** A stereo tape that loops back to {@code loopStart}, so a note that rings past the end is heard after the join. */
record Tape(double[] stereo, int loopStart) {
    Tape(double seconds, double loopStart) {
        this(new double[2 * (int) (seconds * RATE)], (int) (loopStart * RATE));
    }

    /** A note, as a MIDI number, whose overtones die away faster than it does. */
    void note(double at, int note, double level, double attack, double decay, double pan, double... overtones) {
        double hertz = 440 * Math.pow(2, (note - 69) / 12.0);
        int frames = stereo.length / 2;
        for (int i = 0; i < 8 * decay * RATE; i++) {
            double t = (double) i / RATE;
            double sample = 0;
            for (int n = 1; n <= overtones.length; n++) {
                sample += overtones[n - 1] * Math.sin(2 * Math.PI * hertz * n * t) * Math.exp(-t * Math.sqrt(n) / decay);
            }
            sample *= level * Math.min(1, t / attack);
            int frame = (int) (at * RATE) + i;
            frame = frame < frames ? frame : loopStart + (frame - frames) % (frames - loopStart);
            stereo[2 * frame] += sample * (1 - pan) / 2;
            stereo[2 * frame + 1] += sample * (1 + pan) / 2;
        }
    }

    byte[] wav() {
        int size = 2 * stereo.length;
        var file = ByteBuffer.allocate(44 + size).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + size);
        file.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16).putShort((short) 1).putShort((short) 2);
        file.putInt(RATE).putInt(4 * RATE).putShort((short) 4).putShort((short) 16);
        file.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(size);
        Arrays.stream(stereo).forEach(sample -> file.putShort((short) Math.clamp(sample * 32768, -32768, 32767)));
        return file.array();
    }

    void save(Path file) throws IOException, InterruptedException {
        Process encoder = new ProcessBuilder("oggenc", "-Q", "-q2", "-s1", "-o", file.toString(), "-").start();
        try (var in = encoder.getOutputStream()) {
            in.write(wav());
        }
        if (encoder.waitFor() != 0) {
            throw new IOException("oggenc could not write " + file);
        }
    }
}

/** A second of rising notes, then four bars that loop. */
Tape day() {
    var tape = new Tape(9, 1);
    int[] run = {60, 64, 67, 71};
    for (int i = 0; i < run.length; i++) {
        tape.note(i * 0.25, run[i], 0.4, 0.004, 0.04 + 0.02 * (3 - i), 0, 1, 0.4, 0.2);
    }
    int[] tune = {
        72, 0, 76, 79, 76, 0, 74, 72, 69, 0, 72, 76, 74, 0, 72, 69,
        65, 69, 72, 0, 77, 76, 74, 72, 71, 0, 74, 79, 74, 0, 71, 67
    };
    int[] bass = {48, 45, 41, 43};
    for (int i = 0; i < tune.length; i++) {
        double at = 1 + i * 0.25;
        if (tune[i] != 0) {
            tape.note(at, tune[i], 0.34, 0.004, 0.22, 0.25, 1, 0.4, 0.2, 0.08);
        }
        if (i % 2 == 0) {
            tape.note(at, bass[i / 8] + (i % 4 == 0 ? 0 : 7), 0.3, 0.008, 0.25, -0.25, 1, 0.6, 0.25);
        }
    }
    return tape;
}

/** Slow broken chords. */
Tape night() {
    var tape = new Tape(8, 0);
    int[][] chords = {{45, 57, 64, 72}, {41, 57, 60, 69}, {38, 57, 65, 74}, {40, 56, 64, 71}};
    for (int i = 0; i < 16; i++) {
        tape.note(i * 0.5, chords[i / 4][i % 4], 0.26, 0.05, 0.9, (i % 4 - 1.5) / 3, 1, 0.25, 0.1);
    }
    return tape;
}

Tape chime() {
    var tape = new Tape(0.6, 0);
    tape.note(0, 83, 0.45, 0.002, 0.03, 0, 1, 0, 0.2);
    tape.note(0.07, 88, 0.5, 0.002, 0.065, 0, 1, 0, 0.2);
    return tape;
}

/** A whole number of cycles of both the wings and their waver, so that it loops. */
Tape buzz() {
    var tape = new Tape(1.0 / 6, 0);
    for (int i = 0; i < tape.stereo().length; i++) {
        double t = (double) (i / 2) / RATE;
        double phase = 2 * Math.PI * 192 * t + 1.2 * Math.sin(2 * Math.PI * 6 * t);
        for (int n = 1; n <= 10; n++) {
            tape.stereo()[i] += 0.07 * Math.sin(n * phase) / n;
        }
    }
    return tape;
}

void main(String[] args) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    day().save(folder.resolve("day.ogg"));
    night().save(folder.resolve("night.ogg"));
    chime().save(folder.resolve("chime.ogg"));
    // Lossy coding would leave a faint tick at the join of so steady a loop.
    Files.write(folder.resolve("buzz.wav"), buzz().wav());
}
