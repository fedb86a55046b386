package rgame.scene.file;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.api.signal.Connection;
import rgame.scene.Component;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;
import rgame.scene.SceneStack;

/**
 * The types that a game's scene files may name, and the way to load and save those files. Nothing else can be built
 * from a file. It is immutable, so keep it in a constant.
 *
 * {@snippet :
 * static final SceneTypes TYPES = SceneTypes.standard().with(SceneType.of(Door.class, Door::new));
 *
 * Game.of(() -> TYPES.root("level.yml")).run(args);
 * }
 */
public final class SceneTypes {
    private final Registry registry;

    private SceneTypes(Registry registry) {
        this.registry = registry;
    }

    /** The engine's common nodes and components, and those of each installed {@link SceneTypeProvider}. */
    public static SceneTypes standard() {
        List<SceneType<?>> types = new ArrayList<>(StandardTypes.all());
        ServiceLoader.load(SceneTypeProvider.class, SceneTypes.class.getClassLoader())
                .forEach(provider -> types.addAll(provider.types()));
        return new SceneTypes(new Registry(types, List.of()));
    }

    /** These types and more. A type for a class that is already here replaces the old one. */
    public SceneTypes with(SceneType<?>... more) {
        return new SceneTypes(new Registry(
                Stream.concat(registry.declared.stream(), Stream.of(more)).toList(), registry.slots));
    }

    /** These types and a slot, which files then name to give a node a second component of one class. */
    public <T extends Component> SceneTypes withSlot(ComponentSlot<T> slot, Class<T> holds) {
        if (registry.slots.stream().anyMatch(each -> each.slot().toString().equals(slot.toString()))) {
            throw new IllegalArgumentException("There is already a slot called " + slot);
        }
        return new SceneTypes(new Registry(
                registry.declared,
                Stream.concat(registry.slots.stream(), Stream.of(new Registry.Slot(slot, holds)))
                        .toList()));
    }

    /**
     * Builds a new tree from a scene file, which is read only once.
     *
     * @throws AssetException naming the file, the line and the mistake
     */
    public Node2D load(Assets assets, String path) {
        return SceneBuilder.build(registry, assets, assets.load(SceneFile.TYPE, path));
    }

    /** As {@link #load(Assets, String)}, for a file whose root must be of this class. */
    public <T extends Node2D> T load(Assets assets, String path, Class<T> rootType) {
        Node2D root = load(assets, path);
        if (!rootType.isInstance(root)) {
            throw new AssetException(
                    path, "its root is a " + registry.of(root.getClass()) + ", not a " + rootType.getSimpleName());
        }
        return rootType.cast(root);
    }

    /** Builds a tree from text rather than from a file. Messages call it {@code name}. */
    public Node2D parse(Assets assets, String name, String yaml) {
        Node2D root = SceneBuilder.build(registry, assets, new SceneFile(name, yaml));
        FileOrigin origin = FileOrigin.on(root);
        if (origin != null) {
            origin.isFromText = true;
        }
        return root;
    }

    /** A root for a game: a node with a {@link SceneStack}, whose first scene is this file. */
    public Node2D root(String path) {
        return new Node2D() {
            private final SceneStack scenes = addComponent(new SceneStack());

            @Override
            protected void onAdd() {
                scenes.push(load(system(Assets.class), path));
            }
        };
    }

    /** Loads a scene {@linkplain #forEditing for editing}. */
    public Node2D loadForEditing(Assets assets, String path) {
        return forEditing(load(assets, path));
    }

    /**
     * Makes a tree that is not yet running fit to be edited, and returns it. It is shown but does not behave: every
     * node and component is made inert unless its type {@linkplain SceneType#runsInEditor runs in an editor}.
     * Connections to what is inert stay, and are saved, but are skipped.
     */
    public <T extends Node2D> T forEditing(T tree) {
        if (!runsInEditor(tree)) {
            tree.makeInert();
        }
        tree.components().stream().filter(each -> !runsInEditor(each)).forEach(Component::makeInert);
        tree.children().forEach(this::forEditing);
        return tree;
    }

    /**
     * Connects a signal to a listener by their registered names, so that a saved scene keeps the connection. Either may
     * be that of a component of the node. It lasts until it is disconnected or either end is freed.
     */
    public Connection connect(Node2D source, String signal, Node2D target, String listener) {
        return Wiring.connect(Wiring.signal(registry, source, signal), Wiring.listener(registry, target, listener));
    }

    /**
     * The text of a scene file for a tree: its nodes, their registered properties, and the connections within it that
     * persist. A node that was loaded from another file is saved as a nested scene.
     *
     * @throws IllegalArgumentException naming a node or component that a file cannot hold
     */
    public String save(Node2D root) {
        return SceneWriter.write(registry, root);
    }

    private boolean runsInEditor(Object part) {
        SceneType<?> type = registry.find(part.getClass());
        return type != null && type.isRunInEditor();
    }
}
