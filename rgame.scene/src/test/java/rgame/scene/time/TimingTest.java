package rgame.scene.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import org.junit.jupiter.api.Test;

class TimingTest {
    private static final double DT = 1.0 / 60;

    @Test
    void halfASecondIsThirtyTicksEveryTime() {
        var interval = new Interval(0.5);
        for (int tick = 1; tick <= 300_000; tick++) {
            interval.update(DT);
            assertEquals(tick % 30 == 0, interval.consume());
        }
    }

    @Test
    void anIntervalCarriesTheRestOverUntilItIsReset() {
        var interval = new Interval(1);
        interval.update(2.5);
        assertTrue(interval.consume());
        assertTrue(interval.isReady());
        assertEquals(1.5, interval.elapsed());
        interval.reset();
        assertFalse(interval.isReady());
    }

    @Test
    void aSpanThatIsNotPositiveIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> new Interval(0));
        assertThrows(IllegalArgumentException.class, () -> new TweenValue(Double.NaN));
    }

    @Test
    void aTweenValueEasesItsValueAndNotItsProgress() {
        var tween = new TweenValue(2, 10, 30, Ease.IN);
        tween.update(1);
        assertEquals(0.5, tween.progress());
        assertEquals(15, tween.value());
        tween.finish();
        assertTrue(tween.isDone());
        assertEquals(30, tween.value());
        tween.restart();
        assertEquals(10, tween.value());
    }

    @Test
    void aPeriodThatWouldRepeatForEverInOneTickIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> new Countdown(1e-300));
        assertThrows(IllegalArgumentException.class, () -> Tween.looping(TweenStep.slideBy(1, 1, 1e-300)));
    }

    @Test
    void aLoopKeepsTheOvershootAndIsNeverDone() {
        var tween = TweenValue.looping(1, 0, 100, Ease.LINEAR);
        tween.update(3.25);
        assertEquals(25, tween.value());
        tween.finish();
        assertFalse(tween.isDone());
    }

    @Test
    void everyEaseRunsFromZeroToItsEndWithNoJump() throws IllegalAccessException {
        for (Field field : Ease.class.getFields()) {
            var ease = (Ease) field.get(null);
            assertEquals(0, ease.at(0), 1e-12, field.getName());
            assertEquals(field.getName().equals("ARC") ? 0.1 : 0.7, ease.between(0.1, 0.7, 1), field.getName());
            for (int i = 0; i < 1000; i++) {
                assertEquals(ease.at(i / 1000.0), ease.at((i + 1) / 1000.0), 0.05, field.getName());
            }
        }
        assertEquals(1, Ease.ARC.at(0.5));
        assertTrue(Ease.OUT_BACK.at(0.6) > 1);
    }
}
