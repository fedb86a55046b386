package rgame.cli.lint;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;

/**
 * A javac plugin, {@code -Xplugin:DrawInLocalSpace}, that warns when a node passes its own position to the renderer. The
 * tree has already moved the renderer there, so the position would count twice; and nothing shows it until the node or
 * its parent leaves the origin. {@code @SuppressWarnings("DrawInLocalSpace")} silences it.
 */
public final class DrawInLocalSpace implements Plugin {
    static final String NAME = "DrawInLocalSpace";

    /** For the service loader. */
    public DrawInLocalSpace() {}

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public void init(JavacTask task, String... args) {
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.ANALYZE) {
                    TreePath type = Trees.instance(task).getPath(event.getTypeElement());
                    if (type != null) {
                        new OwnPositionFinder(task).scan(type, null);
                    }
                }
            }
        });
    }
}
