package rgame.examples.asteroids;

import rgame.api.audio.Audio;
import rgame.examples.shell.Pausable;
import rgame.examples.shell.Shell;
import rgame.launcher.Saves;
import rgame.scene.Node2D;
import rgame.scene.Pool;
import rgame.scene.RandomSource;
import rgame.scene.StateHash;
import rgame.scene.i18n.Text;
import rgame.scene.time.Countdown;

/** The waves, the score and the ships that are left. */
final class Battle extends Space implements Pausable {
    static final int WAVES = 4;

    private final Pool<Shot> shots = field.addNode(new Node2D()).addComponent(new Pool<>(Shot::new));
    private final Ship ship = new Ship(shots);
    private final Countdown breather = addComponent(Countdown.once(1.8));
    private int wave;
    private int ships;
    private int score;

    Battle(Flight flight) {
        super(0);
        wave = flight.wave();
        ships = flight.ships();
        score = flight.score();
        breather.timeout().connect(this::beginWave);
        ship.wrecked().connect(this::loseShip);
    }

    @Override
    protected void onAdd() {
        super.onAdd();
        shots.reserve(16);
        field.addNode(ship).launch();
        addNode(new Hud(this));
        announceWave();
    }

    int wave() {
        return wave;
    }

    int ships() {
        return ships;
    }

    int score() {
        return score;
    }

    boolean isBetweenWaves() {
        return breather.isRunning();
    }

    @Override
    void onRockBroken(int size) {
        score += 100 - 40 * size;
    }

    @Override
    protected void onUpdate(double dt) {
        if (ships == 0 || isBetweenWaves() || rocks.size() > 0) return;
        if (++wave <= WAVES) {
            ships++;
            system(Audio.class).playSound("power");
        }
        breather.reset();
        announceWave();
    }

    private void announceWave() {
        if (wave <= WAVES) system(Saves.class).save(Flight.TYPE, Flight.SLOT, new Flight(wave, ships, score));
    }

    private void beginWave() {
        if (ships == 0 || wave > WAVES) {
            end();
            return;
        }
        system(Audio.class).playSound("wave");
        RandomSource random = system(RandomSource.class);
        for (int i = 0; i < wave + 2; i++) {
            // They drift in from the top and bottom edges, so that none appears on the ship.
            rocks.spawn(random.nextDouble(Shell.WIDTH), i % 2 == 0 ? -Rock.MARGIN : Shell.HEIGHT + Rock.MARGIN)
                    .launch(Rock.LARGE, 0.85 + 0.15 * wave);
        }
    }

    private void loseShip() {
        explode(ship, 4);
        system(Audio.class).playSound("wreck");
        if (--ships > 0) {
            ship.launch();
        } else {
            ship.queueFree();
            breather.reset();
        }
    }

    private void end() {
        Saves saves = system(Saves.class);
        score += 500 * ships;
        int best = Math.max(score, saves.load(HighScore.TYPE, HighScore.SLOT).points());
        saves.save(HighScore.TYPE, HighScore.SLOT, new HighScore(best));
        saves.delete(Flight.SLOT);
        Text result = Text.key("result", "score", "best").set("score", score).set("best", best);
        Shell.above(this).showResult(Text.key(ships > 0 ? "won" : "lost"), result);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(wave);
        hash.add(ships);
        hash.add(score);
    }
}
