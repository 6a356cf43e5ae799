package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import org.jspecify.annotations.Nullable;

/**
 * Changes to one clause of a condition. They start from the source, as javac inverts most jumps.
 */
final class ConditionEdits {
    private ConditionEdits() {}

    /** {@code <} and {@code <=} trade places, as do {@code >} and {@code >=}. */
    static @Nullable Edit moveBoundary(JavaFile file, TreePath clause) {
        String from = Symbols.ofComparison(clause.getLeaf());
        if (from == null || !isOrdering(from)) {
            return null;
        }
        String to = from.endsWith("=") ? from.substring(0, 1) : from + "=";
        return Edit.ofOperatorAfter(
                file, ((BinaryTree) clause.getLeaf()).getLeftOperand(), from, to);
    }

    /** A comparison gives way to its opposite; any other clause gains or loses a {@code !}. */
    static @Nullable Edit negate(JavaFile file, TreePath clause) {
        Tree node = clause.getLeaf();
        String from = Symbols.ofComparison(node);
        if (from != null) {
            return Edit.ofOperatorAfter(
                    file, ((BinaryTree) node).getLeftOperand(), from, Symbols.opposite(from));
        }
        if (node instanceof InstanceOfTree test && test.getPattern() != null) {
            // Negated, it would bind its variable on the other branch, so no source is like the
            // mutant.
            return null;
        }
        TreePath outer = clause.getParentPath();
        while (outer.getLeaf() instanceof ParenthesizedTree) {
            outer = outer.getParentPath();
        }
        String text = file.textOf(node);
        if (outer.getLeaf().getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
            boolean alone = outer.getParentPath().getLeaf() instanceof ParenthesizedTree;
            Tree operand = ((UnaryTree) outer.getLeaf()).getExpression();
            return Edit.replacing(file, outer.getLeaf(), alone ? text : file.textOf(operand));
        }
        return Edit.replacing(
                file, node, bindsTighterThanNot(node) ? "!" + text : "!(" + text + ")");
    }

    private static boolean isOrdering(String comparison) {
        return comparison.startsWith("<") || comparison.startsWith(">");
    }

    private static boolean bindsTighterThanNot(Tree node) {
        return switch (node.getKind()) {
            case IDENTIFIER, MEMBER_SELECT, METHOD_INVOCATION, ARRAY_ACCESS, TYPE_CAST -> true;
            default -> false;
        };
    }
}
