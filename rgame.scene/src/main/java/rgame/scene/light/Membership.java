package rgame.scene.light;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.scene.Component;

/** Keeps a node in one of its lighting's lists. As a component, it leaves the node's own hooks to subclasses. */
final class Membership<T> extends Component {
    final T member;

    private final Function<Lighting, List<Membership<T>>> listOf;
    private @Nullable List<Membership<T>> list;
    private int place;

    Membership(T member, Function<Lighting, List<Membership<T>>> listOf) {
        this.member = member;
        this.listOf = listOf;
    }

    @Override
    protected void onAttach() {
        list = listOf.apply(Lighting.of(node()));
        place = list.size();
        list.add(this);
    }

    /** Light adds up in any order, so the last member can fill the gap. */
    @Override
    protected void onDetach() {
        if (list == null) return;
        Membership<T> last = list.removeLast();
        if (place < list.size()) {
            last.place = place;
            list.set(place, last);
        }
        list = null;
    }
}
