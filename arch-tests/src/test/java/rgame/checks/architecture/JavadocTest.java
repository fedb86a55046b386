package rgame.checks.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.checks.Requirements;

/** Everything that a module exports has Javadoc, except overriding methods and enum constants. */
class JavadocTest {
    @Test
    void everyExportedTypeAndMemberIsDocumented() throws IOException {
        Set<String> exported = EngineModules.all().stream()
                .flatMap(module -> EngineModules.exports(module).stream())
                .collect(Collectors.toSet());
        List<Path> files = new ArrayList<>();
        for (Path module : list(Requirements.checkout())) {
            for (String name : exported) {
                files.addAll(list(module.resolve("src/main/java").resolve(name.replace('.', '/'))));
            }
        }
        files.removeIf(file -> !file.toString().endsWith(".java"));
        assertTrue(files.stream().anyMatch(file -> file.endsWith("Node2D.java")));
        assertEquals(List.of(), undocumented(files));
    }

    @Test
    void aMissingCommentIsCaught(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Bare.java"), """
                public class Bare {
                    protected int field;
                    /** Has one. */ public void documented() {}
                    void hidden() {}
                    @Override public String toString() { return ""; }
                    /** Has one. */ public interface Inner { void implicitlyPublic(); }
                }
                """);
        assertEquals(List.of("Bare", "Bare.field", "Bare.Inner.implicitlyPublic"), undocumented(List.of(file)));
    }

    private static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    private static List<String> undocumented(List<Path> files) throws IOException {
        var javac = ToolProvider.getSystemJavaCompiler();
        List<String> missing = new ArrayList<>();
        try (var disk = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            var task = (JavacTask) javac.getTask(
                    null, disk, null, List.of("-proc:none"), null, disk.getJavaFileObjectsFromPaths(files));
            for (CompilationUnitTree unit : task.parse()) {
                for (Tree type : unit.getTypeDecls()) {
                    check(Trees.instance(task), new TreePath(new TreePath(unit), type), "", missing);
                }
            }
        }
        return missing;
    }

    private static void check(Trees trees, TreePath path, String prefix, List<String> missing) {
        Tree.Kind holder = path.getParentPath().getLeaf().getKind();
        String name = switch (path.getLeaf()) {
            case ClassTree type
            when isVisible(type.getModifiers(), holder) -> type.getSimpleName().toString();
            case MethodTree method
            when isVisible(method.getModifiers(), holder)
                    && !method.getModifiers().toString().contains("@Override") ->
                method.getName().toString();
            case VariableTree field
            when isVisible(field.getModifiers(), holder)
                    && !(holder == Tree.Kind.ENUM && field.getInitializer() instanceof NewClassTree) ->
                field.getName().toString();
            default -> "";
        };
        if (name.isEmpty()) {
            return;
        }
        if (trees.getDocComment(path) == null) {
            missing.add(prefix + name);
        }
        if (path.getLeaf() instanceof ClassTree type) {
            type.getMembers().forEach(member -> check(trees, new TreePath(path, member), prefix + name + ".", missing));
        }
    }

    private static boolean isVisible(ModifiersTree modifiers, Tree.Kind holder) {
        Set<Modifier> flags = modifiers.getFlags();
        return holder == Tree.Kind.INTERFACE
                ? !flags.contains(Modifier.PRIVATE)
                : flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED);
    }
}
