package rgame.cli.pack;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.cli.engine.FileTrees;

/** Which classes of LWJGL's bindings an image can reach. They cover every extension there is, and a game calls a few. */
final class UsedBindings {
    /** A class's name wherever it stands: as a class, in a signature, or in a string for reflection. */
    private static final Pattern NAME = Pattern.compile("org[/.]lwjgl[/.][\\w/.$]+");

    private final Map<String, List<byte[]>> unreached = new HashMap<>();
    private final Set<String> usedPackages = new HashSet<>();

    /**
     * @param bindings the jars to thin out
     * @param users the jars and folders that are kept whole
     */
    UsedBindings(List<Path> bindings, List<Path> users) throws IOException {
        for (Path jar : bindings) {
            FileTrees.read(jar, UsedBindings::isClass)
                    .forEach((file, bytes) -> unreached
                            .computeIfAbsent(classOf(file), _ -> new ArrayList<>())
                            .add(bytes));
        }
        Deque<byte[]> toRead = new ArrayDeque<>();
        for (Path user : users) {
            toRead.addAll(FileTrees.read(user, UsedBindings::isClass).values());
        }
        while (!toRead.isEmpty()) {
            // Names are plain text in a class file. A parser would refuse the classes that a jar keeps for later JDKs.
            reach(NAME.matcher(new String(toRead.pop(), StandardCharsets.ISO_8859_1)), toRead);
        }
    }

    /** Whether a file of a binding's jar stays. So does all of a package that is not used: a module may not lose one. */
    boolean keeps(String file) {
        String name = classOf(file);
        return !isClass(file) || !unreached.containsKey(name) || !usedPackages.contains(packageOf(name));
    }

    private void reach(Matcher names, Deque<byte[]> toRead) {
        while (names.find()) {
            String name = names.group().replace('.', '/');
            List<byte[]> versions = unreached.remove(name);
            if (versions != null) {
                toRead.addAll(versions);
                usedPackages.add(packageOf(name));
            }
        }
    }

    private static boolean isClass(String file) {
        return file.endsWith(".class") && !file.endsWith("module-info.class");
    }

    private static String classOf(String file) {
        return file.replaceFirst("^META-INF/versions/\\d+/", "").replace(".class", "");
    }

    private static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }
}
