package rgame.scene;

/**
 * A named place for a component, so that a node can hold several of one class. Keep each in a constant: slots are told
 * apart by identity.
 *
 * @param <T> the kind of component that it holds
 */
@SuppressWarnings("UnusedTypeParameter") // It types what addComponent takes and getComponent returns.
public final class ComponentSlot<T extends Component> {
    private final String name;

    private ComponentSlot(String name) {
        this.name = name;
    }

    /** A new slot, which messages call {@code name}. */
    public static <T extends Component> ComponentSlot<T> named(String name) {
        return new ComponentSlot<>(name);
    }

    @Override
    public String toString() {
        return name;
    }
}
