package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes that take out a write, a throw or a whole body. */
final class RemovalEdits {
    private RemovalEdits() {}

    static Edit emptyMethod(JavaFile file, TreePath body, String value, String description) {
        String typed = value.equals("null") ? value : StatementEdits.castToReturnType(body) + value;
        return new Edit(
                file.start(body.getLeaf()),
                file.end(body.getLeaf()),
                value.isEmpty() ? "{}" : "{ return " + typed + "; }",
                description);
    }

    static @Nullable Edit removeWrite(
            JavaFile file, TreePath path, SourceChange.RemoveWrite change) {
        Tree node = path.getLeaf();
        if (node instanceof VariableTree field) {
            return removeInitialiser(file, field, change.unset());
        }
        List<ExpressionTree> operands = new ArrayList<>();
        ExpressionTree variable;
        if (node instanceof AssignmentTree assignment) {
            variable = assignment.getVariable();
            operands.add(assignment.getExpression());
        } else if (node instanceof CompoundAssignmentTree update) {
            variable = update.getVariable();
            operands.add(update.getExpression());
        } else {
            variable = ((UnaryTree) node).getExpression();
        }
        if (variable instanceof MemberSelectTree select) {
            operands.add(0, select.getExpression());
        } else if (variable instanceof ArrayAccessTree element) {
            operands.addAll(0, List.of(element.getExpression(), element.getIndex()));
        }
        List<String> kept = KeptEffects.statementsFor(file, operands);
        if (change.isFinal()) {
            kept.add(file.textOf(variable) + " = " + change.unset() + ";");
        }
        String description = Edit.quote(file.textOf(variable)) + " is not set";
        TreePath outer = path.getParentPath();
        if (outer.getLeaf() instanceof LambdaExpressionTree) {
            return new Edit(
                    file.start(node), file.end(node), StatementEdits.block(kept), description);
        }
        boolean inLoopHead =
                outer.getParentPath().getLeaf() instanceof ForLoopTree loop
                        && loop.getStatement() != outer.getLeaf();
        return outer.getLeaf() instanceof ExpressionStatementTree && !inLoopHead
                ? replaceStatement(file, outer, kept, description)
                : null;
    }

    /** What the initialiser does besides making a value moves to a block after the field. */
    private static @Nullable Edit removeInitialiser(
            JavaFile file, VariableTree field, String unset) {
        ExpressionTree value = field.getInitializer();
        String description = Edit.quote(field.getName().toString()) + " is not set";
        List<String> kept = KeptEffects.statementsFor(file, List.of(value));
        if (kept.isEmpty()) {
            return new Edit(file.start(value), file.end(value), unset, description);
        } else if (!file.textOf(field).endsWith(";") || file.textOf(value).startsWith("{")) {
            return null;
        }
        String replacement = unset + "; " + StatementEdits.block(kept);
        return new Edit(file.start(value), file.end(field), replacement, description);
    }

    /** Null if there is an {@code else}, which the mutant runs into and no edit would. */
    static @Nullable Edit removeThrow(JavaFile file, TreePath path) {
        TreePath branch = path;
        while (branch.getParentPath().getLeaf() instanceof BlockTree) {
            branch = branch.getParentPath();
        }
        if (!(path.getLeaf() instanceof ThrowTree statement)
                || !(branch.getParentPath().getLeaf() instanceof IfTree test)
                || test.getElseStatement() != null) {
            return null;
        }
        List<String> kept = KeptEffects.statementsFor(file, List.of(statement.getExpression()));
        if (StatementEdits.mayFeedCatch(path)) {
            kept.add("if (false) " + file.textOf(statement));
        }
        String description = Edit.quote(file.textOf(statement.getExpression())) + " is not thrown";
        return replaceStatement(file, path, kept, description);
    }

    private static Edit replaceStatement(
            JavaFile file, TreePath statement, List<String> kept, String description) {
        boolean inBlock = statement.getParentPath().getLeaf() instanceof BlockTree;
        return new Edit(
                file.start(statement.getLeaf()),
                file.end(statement.getLeaf()),
                inBlock ? String.join(" ", kept) : StatementEdits.block(kept),
                description);
    }
}
