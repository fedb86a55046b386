package rgame.cli.pack;

import java.io.IOException;
import java.lang.module.ModuleReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import rgame.cli.engine.Engine;
import rgame.cli.engine.FileTrees;

/** Writes the notices and licences of what an image holds. jlink does the same for the JDK, in {@code legal}. */
final class Licences {
    private Licences() {}

    static void write(List<ModuleReference> modules, Path folder) throws IOException {
        List<String> names =
                modules.stream().map(module -> module.descriptor().name()).toList();
        StringBuilder notice = new StringBuilder("""
                This game uses the software below, and Java. Java's licences are in ../legal, its version is in
                ../release, and its source is at https://github.com/openjdk.
                """);
        String table = new String(FileTrees.resource(Licences.class, "licenses/notices.txt"), StandardCharsets.UTF_8);
        for (String line : table.lines().filter(each -> !each.startsWith("#")).toList()) {
            String[] cells = line.split(" \\| ", -1);
            if (names.contains(cells[0])) {
                String file = cells[1] + ".txt";
                notice.append('\n')
                        .append(cells[2])
                        .append("\nLicence: ")
                        .append(file)
                        .append('\n');
                FileTrees.write(folder.resolve(file), FileTrees.resource(Licences.class, "licenses/" + file));
            }
        }
        for (ModuleReference module : modules) {
            for (var file : FileTrees.read(
                            Engine.locationOf(module), name -> name.matches(".*(LICENSE|NOTICE)(\\.txt)?"))
                    .entrySet()) {
                FileTrees.write(
                        folder.resolve(module.descriptor().name())
                                .resolve(file.getKey().replaceFirst(".*/", "")),
                        file.getValue());
            }
        }
        FileTrees.write(
                folder.resolve("NOTICE.txt"),
                notice
                        + "\nEach folder here holds the notices of the module of its name. That of rgame.core is for the font Liberation Sans.\n");
    }
}
