package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the variable of {@code x instanceof T name} can be used.
 *
 * @param expressions those in the same condition, in the order in which they are evaluated
 * @param branch of the {@code if}, or the body of the loop
 * @param leaves the {@code if} after which it stays in scope
 */
record PatternScope(
        List<TreePath> expressions, @Nullable StatementTree branch, @Nullable Tree leaves) {

    static PatternScope of(TreePath test) {
        List<TreePath> expressions = new ArrayList<>();
        boolean matched = true;
        for (TreePath at = test; ; at = at.getParentPath()) {
            TreePath outer = at.getParentPath();
            Tree parent = outer.getLeaf();
            if (parent.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
                matched = !matched;
            } else if (parent.getKind()
                    == (matched ? Tree.Kind.CONDITIONAL_AND : Tree.Kind.CONDITIONAL_OR)) {
                Tree right = ((BinaryTree) parent).getRightOperand();
                if (right != at.getLeaf()) {
                    expressions.add(Syntax.child(outer, right));
                }
            } else if (!(parent instanceof ParenthesizedTree)) {
                return ending(expressions, at, matched);
            }
        }
    }

    /**
     * @param matched the value that the condition has when the pattern matches
     */
    private static PatternScope ending(
            List<TreePath> expressions, TreePath condition, boolean matched) {
        TreePath outer = condition.getParentPath();
        Tree parent = outer.getLeaf();
        if (parent instanceof ConditionalExpressionTree choice
                && choice.getCondition() == condition.getLeaf()) {
            Tree taken = matched ? choice.getTrueExpression() : choice.getFalseExpression();
            expressions.add(Syntax.child(outer, taken));
        } else if (parent instanceof IfTree test) {
            StatementTree branch = matched ? test.getThenStatement() : test.getElseStatement();
            StatementTree other = matched ? test.getElseStatement() : test.getThenStatement();
            boolean stays = Statements.isInList(outer) && leaves(other) && !leaves(branch);
            return new PatternScope(expressions, branch, stays ? test : null);
        } else if (parent instanceof WhileLoopTree loop) {
            return matched
                    ? new PatternScope(expressions, loop.getStatement(), null)
                    : new PatternScope(expressions, null, loop);
        } else if (parent instanceof ForLoopTree loop && matched) {
            loop.getUpdate().forEach(update -> expressions.add(Syntax.child(outer, update)));
            return new PatternScope(expressions, loop.getStatement(), null);
        }
        return new PatternScope(expressions, null, null);
    }

    private static boolean leaves(@Nullable StatementTree statement) {
        if (statement instanceof BlockTree block) {
            List<? extends StatementTree> all = block.getStatements();
            return !all.isEmpty() && leaves(all.get(all.size() - 1));
        } else if (statement instanceof IfTree test) {
            return leaves(test.getThenStatement()) && leaves(test.getElseStatement());
        }
        return statement != null
                && switch (statement.getKind()) {
                    case RETURN, THROW, BREAK, CONTINUE, YIELD -> true;
                    default -> false;
                };
    }
}
