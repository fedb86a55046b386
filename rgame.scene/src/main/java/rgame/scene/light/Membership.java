package rgame.scene.light;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.scene.Component;

/** Keeps a node in one of its lighting's lists. As a component, it leaves the node's own hooks to subclasses. */
final class Membership<T> extends Component {
    private final T member;
    private final Function<Lighting, List<T>> listOf;
    private @Nullable List<T> list;

    Membership(T member, Function<Lighting, List<T>> listOf) {
        this.member = member;
        this.listOf = listOf;
    }

    @Override
    protected void onAttach() {
        list = listOf.apply(Lighting.of(node()));
        list.add(member);
    }

    @Override
    protected void onDetach() {
        if (list != null) {
            list.remove(member);
            list = null;
        }
    }
}
