package rgame.cli.project;

import java.io.IOException;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rgame.cli.engine.Artifact;
import rgame.cli.engine.Backend;
import rgame.cli.engine.Engine;
import rgame.cli.engine.FileTrees;
import rgame.cli.engine.Platform;

/**
 * A copy of the engine as a Maven repository, to keep in a project so that it builds on any machine. Its version ends in
 * a digest of the jars: Maven caches by version, and must never take one build of the engine for another.
 */
final class EngineRepository {
    private static final String GROUP = "rgame";

    /** The compiler plugin, cut out of the command's jar. The compiler loads it, and the game never does. */
    private static final String LINT = "rgame-lint";

    private final Map<String, Map<String, byte[]>> jars = new LinkedHashMap<>();
    private final Map<String, Path> sources = new LinkedHashMap<>();
    private final List<Artifact> libraries = new ArrayList<>();
    private final String version;

    EngineRepository(Engine engine) throws IOException {
        MessageDigest digest = sha1();
        for (ModuleReference module : engine.modulesFor(List.of(Backend.values()))) {
            if (!module.descriptor().name().startsWith("rgame.")) {
                libraries.add(Artifact.ofLibrary(module));
                continue;
            }
            String id = Artifact.idOf(module.descriptor().name());
            Path jar = Engine.locationOf(module);
            Map<String, byte[]> contents = FileTrees.read(jar, name -> !name.startsWith("META-INF/maven/"));
            contents.values().forEach(digest::update);
            jars.put(id, contents);
            sources.put(
                    id,
                    jar.resolveSibling(
                            "../sources/" + jar.getFileName().toString().replace(".jar", "-sources.jar")));
        }
        Map<String, byte[]> lint = FileTrees.read(
                Engine.locationOf(engine.module("rgame.cli")),
                name -> name.startsWith("rgame/cli/lint/")
                        || name.equals("META-INF/services/com.sun.source.util.Plugin"));
        lint.values().forEach(digest::update);
        jars.put(LINT, lint);
        libraries.add(Artifact.ofLibrary(engine.module("org.jspecify")));
        String release =
                engine.module(Engine.LAUNCHER).descriptor().rawVersion().orElse("0");
        version = release.replace("-SNAPSHOT", "") + "-" + HexFormat.of().formatHex(digest.digest(), 0, 5);
    }

    String version() {
        return version;
    }

    void writeTo(Path folder) throws IOException {
        List<Artifact> common = new ArrayList<>();
        for (var jar : jars.entrySet()) {
            var artifact = new Artifact(GROUP, jar.getKey(), version, "");
            FileTrees.writeJar(folder.resolve(artifact.path("jar")), jar.getValue());
            FileTrees.write(folder.resolve(artifact.path("pom")), pom(artifact, ""));
            Path source = sources.get(jar.getKey());
            if (source != null && Files.isRegularFile(source)) {
                FileTrees.write(
                        folder.resolve(artifact.withClassifier("sources").path("jar")), Files.readAllBytes(source));
            }
            if (!jar.getKey().equals(LINT)) {
                common.add(artifact);
            }
        }
        libraries.stream().filter(library -> !library.isNatives()).forEach(common::add);
        var desktop = new Artifact(GROUP, "rgame-desktop", version, "");
        String profiles = Stream.of(Platform.values())
                .map(platform -> "<profile><id>" + platform + "</id><activation>" + platform.mavenActivation()
                        + "</activation>\n" + dependencies(platform.nativesOf(libraries)) + "</profile>\n")
                .collect(Collectors.joining("", "<profiles>\n", "</profiles>\n"));
        FileTrees.write(
                folder.resolve(desktop.path("pom")),
                pom(desktop, "<packaging>pom</packaging>\n" + dependencies(common) + profiles));
        // Maven warns of a file with no checksum.
        for (var file : FileTrees.read(folder, name -> name.contains(version) && !name.endsWith(".sha1"))
                .entrySet()) {
            FileTrees.write(
                    folder.resolve(file.getKey() + ".sha1"), HexFormat.of().formatHex(sha1().digest(file.getValue())));
        }
    }

    private static String dependencies(List<Artifact> artifacts) {
        return artifacts.stream()
                .map(Artifact::dependency)
                .collect(Collectors.joining("\n", "<dependencies>\n", "\n</dependencies>\n"));
    }

    private static String pom(Artifact artifact, String rest) {
        return "<project xmlns=\"http://maven.apache.org/POM/4.0.0\">\n<modelVersion>4.0.0</modelVersion>\n<groupId>"
                + artifact.group() + "</groupId>\n<artifactId>" + artifact.id() + "</artifactId>\n<version>"
                + artifact.version() + "</version>\n" + rest + "</project>\n";
    }

    private static MessageDigest sha1() {
        try {
            return MessageDigest.getInstance("SHA-1");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-1", e);
        }
    }
}
