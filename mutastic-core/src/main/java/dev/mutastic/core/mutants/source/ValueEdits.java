package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes that put a fixed value in the place of a clause, an operand or a constant. */
final class ValueEdits {
    private ValueEdits() {}

    /** The jump says which outcome of the clause it is taken on; the card speaks of the clause. */
    static @Nullable Edit force(JavaFile file, TreePath clause, SourceChange.Force force) {
        String written = Objects.requireNonNullElse(Symbols.ofComparison(clause.getLeaf()), "!=");
        boolean value = written.equals(force.condition().jumpsWhen()) == force.jumps();
        boolean binds =
                clause.getLeaf() instanceof InstanceOfTree test && test.getPattern() != null;
        if (binds && value) {
            // No source binds the variable to a value of another type.
            return null;
        }
        TreePath whole = clause;
        TreePath outer = clause.getParentPath();
        while (!binds && (negates(outer) || outer.getLeaf() instanceof ParenthesizedTree)) {
            if (negates(outer)) {
                whole = outer;
                value = !value;
            }
            outer = outer.getParentPath();
        }
        ExpressionTree node = (ExpressionTree) whole.getLeaf();
        String text = file.textOf(node);
        boolean plain =
                !binds
                        && !steersLoop(whole)
                        && KeptEffects.statementsFor(file, List.of(node)).isEmpty();
        String kept = text + (value ? " || true" : " && false");
        boolean enclosed = whole.getParentPath().getLeaf() instanceof ParenthesizedTree;
        return new Edit(
                file.start(node),
                file.end(node),
                plain ? Boolean.toString(value) : enclosed ? kept : "(" + kept + ")",
                Edit.quote(text) + " is always " + value);
    }

    /** With a constant condition, javac finds either the body or what follows unreachable. */
    private static boolean steersLoop(TreePath clause) {
        TreePath outer = clause;
        while (outer.getLeaf() instanceof ExpressionTree) {
            outer = outer.getParentPath();
        }
        return switch (outer.getLeaf().getKind()) {
            case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP -> true;
            default -> false;
        };
    }

    /** The operator stays, with an operand that does nothing, so that all types stay too. */
    static @Nullable Edit dropOperand(JavaFile file, TreePath path, String neutral) {
        Tree node = path.getLeaf();
        if (Syntax.isStep(node)) {
            return dropStep(file, path);
        }
        ExpressionTree right =
                node instanceof BinaryTree binary
                        ? binary.getRightOperand()
                        : node instanceof CompoundAssignmentTree update
                                ? update.getExpression()
                                : null;
        if (right == null || right.getKind() == Tree.Kind.BOOLEAN_LITERAL) {
            return null;
        }
        String text = file.textOf(right);
        String replacement = neutral;
        if (!KeptEffects.statementsFor(file, List.of(right)).isEmpty()) {
            replacement =
                    neutral.equals("0") || neutral.equals("0L")
                            ? neutral + " * (" + text + ")"
                            : "((" + text + ") == 0 ? " + neutral + " : " + neutral + ")";
        }
        String operation = Symbols.ofArithmetic(node) + (node instanceof BinaryTree ? " " : "= ");
        return new Edit(
                file.start(right),
                file.end(right),
                replacement,
                Edit.quote(operation + text) + " has no effect");
    }

    private static Edit dropStep(JavaFile file, TreePath path) {
        Tree step = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        String variable = file.textOf(((UnaryTree) step).getExpression());
        boolean alone =
                parent instanceof ExpressionStatementTree || parent instanceof LambdaExpressionTree;
        return new Edit(
                file.start(step),
                file.end(step),
                alone ? variable + " += 0" : variable,
                Edit.quote(file.textOf(step)) + " has no effect");
    }

    static @Nullable Edit replaceConstant(
            JavaFile file, TreePath path, SourceChange.ReplaceConstant change) {
        Tree node = path.getLeaf();
        String source = change.source();
        if (node.getKind() == Tree.Kind.BOOLEAN_LITERAL && !source.matches("true|false")) {
            return null;
        } else if (change.value() instanceof Integer code
                && (node.getKind() == Tree.Kind.CHAR_LITERAL || source.startsWith("(char)"))) {
            source = character(code);
        }
        if (node instanceof LiteralTree) {
            return Edit.replacing(file, node, source);
        }
        String description = Edit.quote(file.textOf(node)) + " becomes " + Edit.quote(source);
        return new Edit(file.start(node), file.end(node), source, description);
    }

    private static String character(int code) {
        if (code == '\'' || code == '\\') {
            return "'\\" + (char) code + "'";
        }
        return code >= ' ' && code <= '~' ? "'" + (char) code + "'" : "(char) " + code;
    }

    private static boolean negates(TreePath path) {
        return path.getLeaf().getKind() == Tree.Kind.LOGICAL_COMPLEMENT;
    }
}
