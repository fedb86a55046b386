package rgame.launcher.support;

import java.util.ArrayDeque;
import java.util.Deque;

/** Closes things in the reverse of the order in which they were opened, all of them even if one fails. */
public final class Closer implements AutoCloseable {
    private final Deque<AutoCloseable> open = new ArrayDeque<>();

    /** Takes charge of something, and returns it. */
    public <T extends AutoCloseable> T add(T resource) {
        open.push(resource);
        return resource;
    }

    /** Closes everything because of a failure, which stays the one that is reported. */
    public void closeAfter(Throwable failure) {
        try {
            close();
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
        }
    }

    @Override
    @SuppressWarnings("try") // The resource is there only to be closed.
    public void close() {
        if (!open.isEmpty()) {
            try (Closer rest = this) {
                open.pop().close();
            } catch (RuntimeException e) {
                throw e;
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
