package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;

/** Small questions about the shape of tree nodes. */
final class Syntax {
    private Syntax() {}

    static TreePath child(TreePath parent, Tree node) {
        return new TreePath(parent, node);
    }

    static ExpressionTree withoutParentheses(ExpressionTree node) {
        return node instanceof ParenthesizedTree inner
                ? withoutParentheses(inner.getExpression())
                : node;
    }

    /** {@code ++} or {@code --}, on either side. */
    static boolean isStep(Tree node) {
        return switch (node.getKind()) {
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT -> true;
            default -> false;
        };
    }

    /** The last name in {@code a} or {@code a.b}; empty for anything else. */
    static String lastName(ExpressionTree node) {
        ExpressionTree bare = withoutParentheses(node);
        if (bare instanceof MemberSelectTree select) {
            return select.getIdentifier().toString();
        }
        return bare instanceof IdentifierTree name ? name.getName().toString() : "";
    }

    /** Whether a statement calls the constructor {@code this(...)} or {@code super(...)}. */
    static boolean callsConstructor(StatementTree statement, String keyword) {
        return statement instanceof ExpressionStatementTree expression
                && expression.getExpression() instanceof MethodInvocationTree call
                && lastName(call.getMethodSelect()).equals(keyword);
    }

    static boolean isCaseLabel(Tree node, Tree parent) {
        return parent instanceof CaseTree arm
                ? arm.getBody() != node
                : parent.getKind().name().equals("CONSTANT_CASE_LABEL");
    }

    /** Whether an expression is a string for sure. */
    static boolean isText(ExpressionTree node) {
        ExpressionTree bare = withoutParentheses(node);
        return bare.getKind() == Tree.Kind.STRING_LITERAL
                || (bare instanceof BinaryTree sum
                        && bare.getKind() == Tree.Kind.PLUS
                        && (isText(sum.getRightOperand()) || isText(sum.getLeftOperand())));
    }
}
