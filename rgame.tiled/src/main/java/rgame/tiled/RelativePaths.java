package rgame.tiled;

import java.util.ArrayDeque;

/** Resolves the path in a file property, which need not name a file that exists, so no file system is asked. */
final class RelativePaths {
    private RelativePaths() {}

    static String resolve(String file, String relative) {
        String path = relative.replace('\\', '/');
        if (path.startsWith("/") || path.matches("\\p{Alpha}+:.*")) {
            return path;
        }
        String base = file.replace('\\', '/');
        var parts = new ArrayDeque<String>();
        for (String part : (base.substring(0, base.lastIndexOf('/') + 1) + path).split("/", -1)) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.equals(".") && !part.isEmpty()) {
                parts.addLast(part);
            }
        }
        return (base.startsWith("/") ? "/" : "") + String.join("/", parts);
    }
}
