package rgame.cli.project;

import java.text.Normalizer;
import java.util.Locale;
import javax.lang.model.SourceVersion;

/**
 * What a new project is called, made from the name of its folder.
 *
 * @param title for people
 * @param id for Maven
 * @param packageName for Java, as both package and module
 */
record ProjectName(String title, String id, String packageName) {
    static ProjectName of(String folderName) {
        String words = Normalizer.normalize(folderName, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
                .strip();
        String id = Normalizer.normalize(words, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9 ]", "")
                .strip()
                .replaceAll(" +", "-");
        // javac warns of a module whose name ends in a digit.
        String packageName = id.replace("-", "").replaceAll("^\\d+|\\d+$", "");
        if (!SourceVersion.isName(packageName) || packageName.matches("javax?|jdk|sun|rgame|media")) {
            packageName += "game";
        }
        return new ProjectName(
                words.isEmpty() ? "Game" : Character.toUpperCase(words.charAt(0)) + words.substring(1),
                id.isEmpty() ? "game" : id,
                packageName);
    }
}
