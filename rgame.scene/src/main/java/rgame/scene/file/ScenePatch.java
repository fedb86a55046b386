package rgame.scene.file;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import rgame.scene.Node2D;

/** The difference between two saves of a scene file, when that is only in the values of properties. */
final class ScenePatch {
    private final IdentityHashMap<Element, Element> successors = new IdentityHashMap<>();
    private final List<Runnable> changes = new ArrayList<>();
    private final boolean sameShape;

    ScenePatch(SceneFile old, SceneFile fresh) {
        boolean same = pair(old.root, fresh.root) && pair(old.connections, fresh.connections);
        sameShape = same
                && old.connections.stream().allMatch(each -> changedIn(each).isEmpty());
    }

    boolean applyUnder(Node2D tree) {
        if (!sameShape || !plan(tree)) {
            return false;
        }
        changes.forEach(Runnable::run);
        successors.forEach(Element::adopt);
        return true;
    }

    private boolean pair(List<Element> old, List<Element> fresh) {
        boolean same = old.size() == fresh.size();
        for (int i = 0; same && i < old.size(); i++) {
            same = pair(old.get(i), fresh.get(i));
        }
        return same;
    }

    private boolean pair(Element old, Element fresh) {
        Element earlier = successors.put(old, fresh);
        if (earlier != null) {
            return earlier == fresh;
        }
        return fresh.settings.keySet().containsAll(old.settings.keySet())
                && changedIn(old).stream()
                        .map(Setting::key)
                        .noneMatch(key -> Element.NODE_KEYS.contains(key) || Element.COMPONENT_KEYS.contains(key))
                && pair(old.components, fresh.components)
                && pair(old.children, fresh.children);
    }

    private List<Setting> changedIn(Element old) {
        return successors.getOrDefault(old, old).settings.values().stream()
                .filter(now -> !now.hasValueOf(old.find(now.key())))
                .toList();
    }

    private boolean plan(Node2D node) {
        FileOrigin origin = FileOrigin.on(node);
        List<FileOrigin.Use> uses = origin == null ? List.of() : origin.uses;
        for (int i = 0; i < uses.size(); i++) {
            FileOrigin.Use use = uses.get(i);
            for (Setting setting :
                    successors.containsKey(use.element()) ? changedIn(use.element()) : List.<Setting>of()) {
                Property property = use.type().properties().get(setting.key());
                if (property == null || property.setter() == null) {
                    return false;
                }
                setting.blame(() -> property.kind().parse(setting.words(property.kind())));
                boolean overridden = uses.subList(i + 1, uses.size()).stream()
                        .anyMatch(outer -> outer.target() == use.target()
                                && outer.element().find(setting.key()) != null);
                if (!overridden) {
                    changes.add(() -> setting.applyTo(use.target(), property));
                }
            }
        }
        for (Node2D child : node.children()) {
            if (!plan(child)) {
                return false;
            }
        }
        return true;
    }
}
