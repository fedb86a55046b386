package rgame.cli.engine;

import java.lang.module.ModuleReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.api.asset.AssetException;

/**
 * A jar's place in a Maven repository.
 *
 * @param classifier empty for the main jar
 */
public record Artifact(String group, String id, String version, String classifier) {
    private static final Pattern FILE_NAME = Pattern.compile("(.+?)-(\\d[\\d.]*)(?:-(.+))?\\.jar");

    /** Where a module of one of the engine's libraries comes from. */
    public static Artifact ofLibrary(ModuleReference module) {
        String name = module.descriptor().name();
        String file = String.valueOf(Engine.locationOf(module).getFileName());
        Matcher parts = FILE_NAME.matcher(file);
        if (!parts.matches()) {
            throw new AssetException(file, "is not named as Maven names a jar, so its version is unknown");
        }
        String group =
                name.startsWith("org.lwjgl") ? "org.lwjgl" : name.equals("org.yaml.snakeyaml") ? "org.yaml" : name;
        String classifier = name.equals("org.lwjgl") ? "unsafe" : parts.group(3) == null ? "" : parts.group(3);
        return new Artifact(group, parts.group(1), parts.group(2), classifier);
    }

    /** The artifact ID of one of the engine's own modules. */
    public static String idOf(String engineModule) {
        return engineModule.replace("headless", "null").replace('.', '-');
    }

    /** Whether it holds one platform's native libraries. */
    public boolean isNatives() {
        return classifier.startsWith("natives-");
    }

    /** Another jar of the same artifact. */
    public Artifact withClassifier(String other) {
        return new Artifact(group, id, version, other);
    }

    /** The path in a repository of its file with this extension. */
    public String path(String extension) {
        String file = id + "-" + version + (classifier.isEmpty() ? "" : "-" + classifier) + "." + extension;
        return String.join("/", group.replace('.', '/'), id, version, file);
    }

    /** Its element in a pom's dependencies. It brings nothing else, since the pom lists all that is needed. */
    public String dependency() {
        return "<dependency><groupId>" + group + "</groupId><artifactId>" + id + "</artifactId><version>" + version
                + "</version>" + (classifier.isEmpty() ? "" : "<classifier>" + classifier + "</classifier>")
                + "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>"
                + "</dependency>";
    }
}
