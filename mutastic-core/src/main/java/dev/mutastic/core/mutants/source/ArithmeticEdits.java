package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to arithmetic, bitwise and shift operators. */
final class ArithmeticEdits {
    private static final List<Set<String>> EQUAL_PRECEDENCE =
            List.of(Set.of("*", "/", "%"), Set.of("+", "-"), Set.of("<<", ">>", ">>>"));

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
        return path.getLeaf() instanceof UnaryTree prefixed
                ? Edit.replacing(file, prefixed, file.textOf(prefixed.getExpression()))
                : replaceOperator(file, path, "&");
    }

    private static @Nullable Edit replaceBinary(
            JavaFile file, TreePath path, String from, String to) {
        BinaryTree node = (BinaryTree) path.getLeaf();
        Edit plain = Edit.ofOperatorAfter(file, node.getLeftOperand(), from, to);
        Tree parent = path.getParentPath().getLeaf();
        if (plain == null
                || EQUAL_PRECEDENCE.stream()
                        .anyMatch(level -> level.contains(from) && level.contains(to))
                || Stream.of(parent, node.getLeftOperand(), node.getRightOperand())
                        .noneMatch(each -> mayRegroup(each, from, to))) {
            return plain;
        }
        String regrouped =
                operand(file, node.getLeftOperand(), from, to)
                        + " "
                        + to
                        + " "
                        + operand(file, node.getRightOperand(), from, to);
        String replacement = mayRegroup(parent, from, to) ? "(" + regrouped + ")" : regrouped;
        return new Edit(file.start(node), file.end(node), replacement, plain.description());
    }

    private static String operand(JavaFile file, Tree node, String from, String to) {
        return mayRegroup(node, from, to) ? "(" + file.textOf(node) + ")" : file.textOf(node);
    }

    /**
     * The bitwise operators' levels are adjacent, so among them only another one can get between.
     */
    private static boolean mayRegroup(Tree neighbour, String from, String to) {
        boolean bitwiseSwap = isBitwise(from) && isBitwise(to);
        return bitwiseSwap
                ? neighbour instanceof BinaryTree && isBitwise(Symbols.ofArithmetic(neighbour))
                : neighbour instanceof BinaryTree || neighbour instanceof InstanceOfTree;
    }

    private static boolean isBitwise(@Nullable String symbol) {
        return "&".equals(symbol) || "|".equals(symbol) || "^".equals(symbol);
    }
}
