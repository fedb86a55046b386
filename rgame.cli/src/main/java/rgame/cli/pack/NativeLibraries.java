package rgame.cli.pack;

import java.io.IOException;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import rgame.cli.engine.Artifact;
import rgame.cli.engine.Engine;
import rgame.cli.engine.FileTrees;
import rgame.cli.engine.Platform;

/** The native libraries that some modules need on one platform. */
record NativeLibraries(List<ModuleReference> modules, Platform platform, Tools tools) {
    /** HarfBuzz only shapes text here; its optional renderers are never loaded. */
    private static final String USED_LIBRARY = "(?!.*harfbuzz-(gpu|raster|vector)).*\\.(so|dll|dylib)";

    void unpackInto(Path folder) throws IOException {
        List<ModuleReference> lwjgl = modules.stream()
                .filter(module -> module.descriptor().name().startsWith("org.lwjgl"))
                .toList();
        List<Artifact> missing = new ArrayList<>(
                platform.nativesOf(lwjgl.stream().map(Artifact::ofLibrary).toList()));
        List<Path> jars = new ArrayList<>();
        for (ModuleReference module : lwjgl) {
            if (missing.remove(Artifact.ofLibrary(module))) {
                jars.add(Engine.locationOf(module));
            }
        }
        if (!missing.isEmpty()) {
            jars.addAll(fetch(missing));
        }
        for (Path jar : jars) {
            for (var library :
                    FileTrees.read(jar, name -> name.matches(USED_LIBRARY)).entrySet()) {
                FileTrees.write(folder.resolve(library.getKey().replaceFirst(".*/", "")), library.getValue());
            }
        }
    }

    /** Through Maven, which knows the user's mirrors and keeps what it has fetched. */
    private Collection<Path> fetch(List<Artifact> natives) throws IOException {
        tools.step("Fetching the native libraries for " + platform);
        Path project = Files.createDirectories(tools.scratch("natives"));
        FileTrees.write(
                project.resolve("pom.xml"),
                "<project><modelVersion>4.0.0</modelVersion><groupId>rgame</groupId><artifactId>natives</artifactId>"
                        + "<version>1</version><dependencies>"
                        + natives.stream().map(Artifact::dependency).collect(Collectors.joining())
                        + "</dependencies></project>");
        tools.maven(project, Tools.DEPENDENCY_PLUGIN + ":copy-dependencies");
        return FileTrees.list(project.resolve("target/dependency")).values();
    }
}
