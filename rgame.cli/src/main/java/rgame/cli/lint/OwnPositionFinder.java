package rgame.cli.lint;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Finds arguments to the renderer that are the node's own position, plus or minus an offset. A difference of two
 * positions is local, and a position that is only compared, as in culling, never reaches the renderer: both are fine.
 */
final class OwnPositionFinder extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private static final Set<String> POSITIONS = Set.of("x", "y", "worldX", "worldY");
    private static final Set<String> TAKE_NO_POSITION = Set.of("scale", "fade", "z");
    private static final Set<String> ROUNDING = Set.of("round", "floor", "ceil", "rint");

    /** A position in a sum. */
    private record Term(String call, boolean isOwn, boolean isAdded) {}

    private final Trees trees;
    private final Map<Element, List<Term>> locals = new HashMap<>();

    OwnPositionFinder(JavacTask task) {
        trees = Trees.instance(task);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
        Element element = elementOf(variable);
        if (element != null && element.getKind() == ElementKind.LOCAL_VARIABLE && variable.getInitializer() != null) {
            locals.put(element, termsOf(variable.getInitializer(), true));
        }
        return super.visitVariable(variable, null);
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
        locals.remove(elementOf(assignment.getVariable()));
        return super.visitAssignment(assignment, null);
    }

    @Override
    public @Nullable Void visitCompoundAssignment(CompoundAssignmentTree assignment, @Nullable Void unused) {
        locals.remove(elementOf(assignment.getVariable()));
        return super.visitCompoundAssignment(assignment, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        Element method = elementOf(call);
        if (method != null
                && isDeclaredIn(method, "rgame.api.graphics.Renderer")
                && !TAKE_NO_POSITION.contains(method.getSimpleName().toString())
                && !isSuppressed()) {
            call.getArguments().stream().filter(this::isOwnPosition).findFirst().ifPresent(this::warn);
        }
        return super.visitMethodInvocation(call, null);
    }

    private boolean isOwnPosition(ExpressionTree argument) {
        TypeMirror type = trees.getTypeMirror(pathOf(argument));
        List<Term> terms = termsOf(argument, true);
        return type != null
                && type.getKind().isPrimitive()
                && terms.stream().allMatch(Term::isAdded)
                && terms.stream().anyMatch(Term::isOwn);
    }

    private void warn(ExpressionTree argument) {
        String position =
                termsOf(argument, true).stream().filter(Term::isOwn).findFirst().orElseThrow().call;
        trees.printMessage(
                Diagnostic.Kind.WARNING,
                "[" + DrawInLocalSpace.NAME + "] The renderer already stands at this node, so " + position
                        + "() would count twice. Draw at 0, 0.",
                argument,
                getCurrentPath().getCompilationUnit());
    }

    private List<Term> termsOf(ExpressionTree expression, boolean added) {
        return switch (expression) {
            case ParenthesizedTree inner -> termsOf(inner.getExpression(), added);
            case TypeCastTree cast -> termsOf(cast.getExpression(), added);
            case UnaryTree sign when sign.getKind() == Tree.Kind.UNARY_MINUS -> termsOf(sign.getExpression(), !added);
            case BinaryTree sum
            when sum.getKind() == Tree.Kind.PLUS || sum.getKind() == Tree.Kind.MINUS ->
                both(
                        termsOf(sum.getLeftOperand(), added),
                        termsOf(sum.getRightOperand(), added == (sum.getKind() == Tree.Kind.PLUS)));
            case ConditionalExpressionTree choice ->
                both(termsOf(choice.getTrueExpression(), added), termsOf(choice.getFalseExpression(), added));
            case IdentifierTree name ->
                locals.getOrDefault(elementOf(name), List.of()).stream()
                        .map(term -> new Term(term.call, term.isOwn, term.isAdded == added))
                        .toList();
            case MethodInvocationTree call -> termsOfCall(call, added);
            default -> List.of();
        };
    }

    private List<Term> termsOfCall(MethodInvocationTree call, boolean added) {
        Element method = elementOf(call);
        String name = method == null ? "" : method.getSimpleName().toString();
        if (ROUNDING.contains(name) && call.getArguments().size() == 1) {
            return termsOf(call.getArguments().getFirst(), added);
        }
        if (method == null || !call.getArguments().isEmpty()) {
            return List.of();
        }
        boolean onItself = !(call.getMethodSelect() instanceof MemberSelectTree member)
                || member.getExpression().toString().matches("(\\w+\\.)?(this|super)");
        boolean isPosition = POSITIONS.contains(name)
                || (isDeclaredIn(method, "rgame.scene.View") && name.matches("left|top|right|bottom"));
        return isPosition
                ? List.of(new Term(name, onItself && isDeclaredIn(method, "rgame.scene.Node2D"), added))
                : List.of();
    }

    private static List<Term> both(List<Term> first, List<Term> second) {
        List<Term> terms = new ArrayList<>(first);
        terms.addAll(second);
        return terms.stream().distinct().toList();
    }

    private boolean isSuppressed() {
        for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
            boolean declares = path.getLeaf() instanceof MethodTree || path.getLeaf() instanceof ClassTree;
            Element element = declares ? trees.getElement(path) : null;
            SuppressWarnings suppressed = element == null ? null : element.getAnnotation(SuppressWarnings.class);
            if (suppressed != null && List.of(suppressed.value()).contains(DrawInLocalSpace.NAME)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isDeclaredIn(Element member, String type) {
        return member.getEnclosingElement() instanceof TypeElement owner
                && owner.getQualifiedName().contentEquals(type);
    }

    private @Nullable Element elementOf(Tree tree) {
        return trees.getElement(pathOf(tree));
    }

    /** Once a class is analysed, a tree knows its symbol and type whatever path it is reached by. */
    private TreePath pathOf(Tree tree) {
        return new TreePath(getCurrentPath(), tree);
    }
}
