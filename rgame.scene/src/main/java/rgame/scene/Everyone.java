package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import rgame.api.engine.RawInput;
import rgame.api.input.Actions;
import rgame.scene.mapping.ActionMapper;
import rgame.scene.mapping.ActionUnion;

/** All the players as one owner. */
final class Everyone extends InputOwner {
    private final ActionUnion union;

    Everyone(List<Player> seats) {
        List<ActionMapper> mappers = new ArrayList<>();
        for (Player player : seats) mappers.add(player.mapper);
        union = new ActionUnion(mappers);
    }

    void poll(RawInput input, int tick) {
        union.poll(input, tick);
    }

    @Override
    Actions actionsSince(int tick) {
        return union.actionsSince(tick);
    }

    @Override
    public String toString() {
        return "everyone";
    }
}
