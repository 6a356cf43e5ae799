package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes to arithmetic, bitwise and shift operators. */
final class ArithmeticEdits {
    private ArithmeticEdits() {}

    /** Makes the node compute with the binary operator {@code to}, whichever way it is written. */
    static @Nullable Edit replaceOperator(JavaFile file, TreePath path, String to) {
        Tree node = path.getLeaf();
        String from = Symbols.ofArithmetic(node);
        if (from == null) {
            return null;
        } else if (node instanceof CompoundAssignmentTree assignment) {
            return Edit.ofOperatorAfter(file, assignment.getVariable(), from + "=", to + "=");
        } else if (node instanceof BinaryTree) {
            return replaceBinary(file, path, from, to);
        }
        ExpressionTree operand = ((UnaryTree) node).getExpression();
        if (!Syntax.isStep(node) || !Set.of("+", "-").contains(to)) {
            return null;
        }
        return file.start(node) < file.start(operand)
                ? Edit.ofOperatorAt(file, file.start(node), from + from, to + to)
                : Edit.ofOperatorAfter(file, operand, from + from, to + to);
    }

    /** {@code i++} becomes {@code i--}, and {@code i -= 2} becomes {@code i += 2}. */
    static @Nullable Edit reverseStep(JavaFile file, TreePath path) {
        return replaceOperator(
                file, path, "+".equals(Symbols.ofArithmetic(path.getLeaf())) ? "-" : "+");
    }

    /** javac compiles {@code ~x} as {@code x ^ -1}, so the source may have that instead. */
    static @Nullable Edit removePrefix(JavaFile file, TreePath path) {
        if (!(path.getLeaf() instanceof UnaryTree prefixed)) {
            return replaceOperator(file, path, "&");
        }
        Tree operand = Syntax.withoutParentheses(prefixed.getExpression());
        return Edit.replacing(
                file, prefixed, Precedence.of(operand).fit(file.textOf(operand), path));
    }

    /**
     * An operator that binds otherwise may need parentheses, to keep its operands and its place.
     */
    private static @Nullable Edit replaceBinary(
            JavaFile file, TreePath path, String from, String to) {
        BinaryTree node = (BinaryTree) path.getLeaf();
        Tree left = node.getLeftOperand();
        Tree right = node.getRightOperand();
        Edit plain = Edit.ofOperatorAfter(file, left, from, to);
        if (plain == null) {
            return null;
        }
        Precedence binding = Precedence.ofArithmetic(to);
        String between =
                plain.widened(file, file.end(left), "", file.start(right), "").replacement();
        String whole =
                binding.fit(
                        binding.operand(file, left)
                                + between
                                + binding.onTheRight().operand(file, right),
                        path);
        return whole.equals(file.textOf(left) + between + file.textOf(right))
                ? plain
                : new Edit(file.start(node), file.end(node), whole, plain.description());
    }
}
