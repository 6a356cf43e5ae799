package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** The node with the parentheses around it. */
    static TreePath outsideParentheses(TreePath path) {
        TreePath outer = path.getParentPath();
        return outer.getLeaf() instanceof ParenthesizedTree ? outsideParentheses(outer) : path;
    }

    /** The statement, or the expression of a lambda or of a case, that a node is or is part of. */
    static TreePath holderOf(TreePath path) {
        Tree node = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        return node instanceof StatementTree
                        || parent instanceof LambdaExpressionTree
                        || parent instanceof CaseTree
                ? path
                : holderOf(path.getParentPath());
    }

    /** The node and all that is in it. */
    static List<TreePath> within(TreePath whole) {
        List<TreePath> all = new ArrayList<>();
        new TreeScanner<@Nullable Void, TreePath>() {
            @Override
            public @Nullable Void scan(@Nullable Tree node, TreePath parent) {
                if (node == null) {
                    return null;
                }
                TreePath path = child(parent, node);
                all.add(path);
                return super.scan(node, path);
            }
        }.scan(whole.getLeaf(), whole.getParentPath());
        return all;
    }

    /** Those of a call or a {@code new}; none for anything else. */
    static List<? extends ExpressionTree> argumentsOf(Tree node) {
        if (node instanceof NewClassTree creation) {
            return creation.getArguments();
        }
        return node instanceof MethodInvocationTree call ? call.getArguments() : List.of();
    }

    /** Any receiver, then the arguments. */
    static List<ExpressionTree> operandsOfCall(Tree node) {
        List<ExpressionTree> operands = new ArrayList<>(argumentsOf(node));
        if (node instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select) {
            operands.add(0, select.getExpression());
        }
        return operands;
    }

    static boolean namesMethod(TreePath name) {
        return name.getParentPath().getLeaf() instanceof MethodInvocationTree call
                && call.getMethodSelect() == name.getLeaf();
    }

    static boolean assigns(Tree node) {
        return node instanceof AssignmentTree
                || node instanceof CompoundAssignmentTree
                || isStep(node);
    }

    /** {@code &&} or {@code ||}. */
    static boolean isLogical(Tree node) {
        return node.getKind() == Tree.Kind.CONDITIONAL_AND
                || node.getKind() == Tree.Kind.CONDITIONAL_OR;
    }

    static boolean hasDiamond(Tree node) {
        return node instanceof NewClassTree creation
                && creation.getIdentifier() instanceof ParameterizedTypeTree type
                && type.getTypeArguments().isEmpty();
    }
}
