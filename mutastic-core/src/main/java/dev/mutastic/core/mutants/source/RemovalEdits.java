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
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changes that take out a call, a write or a throw, but not the evaluation that leads up to it. */
final class RemovalEdits {
    private RemovalEdits() {}

    static @Nullable Edit removeCall(CompiledSource compiled, String method) {
        if (!(compiled.path().getLeaf() instanceof MethodInvocationTree call)
                || !Syntax.lastName(call.getMethodSelect()).equals(method)) {
            return null;
        }
        String text = compiled.file().textOf(call);
        List<String> kept = new KeptEffects(compiled).statementsFor(Syntax.operandsOfCall(call));
        if (compiled.feedsCatch()) {
            kept.add("if (false) " + text + ";");
        }
        return removeExpression(compiled, kept, "the call to " + Edit.quote(text) + " is removed");
    }

    static @Nullable Edit removeWrite(CompiledSource compiled, SourceChange.RemoveWrite change) {
        JavaFile file = compiled.file();
        Tree node = compiled.path().getLeaf();
        if (node instanceof VariableTree field) {
            return removeInitialiser(compiled, field, change.unset());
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
        List<String> kept = new KeptEffects(compiled).statementsFor(operands);
        if (change.isFinal()) {
            kept.add(file.textOf(variable) + " = " + change.unset() + ";");
        }
        return removeExpression(compiled, kept, Edit.quote(file.textOf(variable)) + " is not set");
    }

    /** Puts statements in the place of an expression whose value is not used; null if it is. */
    static @Nullable Edit removeExpression(
            CompiledSource compiled, List<String> kept, String description) {
        JavaFile file = compiled.file();
        Tree node = compiled.path().getLeaf();
        TreePath outer = compiled.path().getParentPath();
        if (outer.getLeaf() instanceof LambdaExpressionTree) {
            return new Edit(file.start(node), file.end(node), Statements.block(kept), description);
        } else if (!(outer.getLeaf() instanceof ExpressionStatementTree statement)) {
            return null;
        } else if (outer.getParentPath().getLeaf() instanceof ForLoopTree loop
                && loop.getStatement() != statement) {
            return removeFromHead(file, loop, statement, kept, description);
        } else {
            return Statements.replace(file, outer, kept, description);
        }
    }

    /** The head of a {@code for} has only expressions, with commas between them. */
    private static @Nullable Edit removeFromHead(
            JavaFile file,
            ForLoopTree loop,
            ExpressionStatementTree statement,
            List<String> kept,
            String description) {
        if (!kept.stream().allMatch(Statements::isExpression)) {
            return null;
        }
        List<? extends Tree> part =
                loop.getUpdate().contains(statement) ? loop.getUpdate() : loop.getInitializer();
        int position = part.indexOf(statement);
        int start = file.start(statement.getExpression());
        int end = file.end(statement.getExpression());
        int line = file.text().line(start);
        if (kept.isEmpty() && position + 1 < part.size()) {
            end = file.start(part.get(position + 1));
        } else if (kept.isEmpty() && position > 0) {
            start = file.end(((ExpressionStatementTree) part.get(position - 1)).getExpression());
        }
        String replacement =
                kept.stream()
                        .map(each -> each.substring(0, each.length() - 1))
                        .collect(Collectors.joining(", "));
        return new Edit(start, end, replacement, description).onLine(line);
    }

    /** What the initialiser does besides making a value moves to a block after the field. */
    private static @Nullable Edit removeInitialiser(
            CompiledSource compiled, VariableTree field, String unset) {
        JavaFile file = compiled.file();
        ExpressionTree value = field.getInitializer();
        String description = Edit.quote(field.getName().toString()) + " is not set";
        List<String> kept =
                new KeptEffects(compiled).statementsFor(value, field.getType().toString());
        if (kept.isEmpty()) {
            return new Edit(file.start(value), file.end(value), unset, description);
        } else if (!file.textOf(field).endsWith(";")) {
            return null;
        }
        String replacement = unset + ";" + file.gapBefore(field) + Statements.block(kept);
        return new Edit(file.start(value), file.end(field), replacement, description);
    }

    static @Nullable Edit removeThrow(CompiledSource compiled) {
        JavaFile file = compiled.file();
        TreePath branch = compiled.path();
        while (branch.getParentPath().getLeaf() instanceof BlockTree) {
            branch = branch.getParentPath();
        }
        if (!(compiled.path().getLeaf() instanceof ThrowTree statement)
                || !(branch.getParentPath().getLeaf() instanceof IfTree test)
                || test.getThenStatement() != branch.getLeaf()) {
            return null;
        }
        List<String> kept =
                new KeptEffects(compiled).statementsFor(List.of(statement.getExpression()));
        if (compiled.feedsCatch()) {
            kept.add("if (false) " + file.textOf(statement));
        }
        String description = Edit.quote(file.textOf(statement.getExpression())) + " is not thrown";
        Edit edit = Statements.replace(file, compiled.path(), kept, description);
        if (test.getElseStatement() == null) {
            return edit;
        }
        // The mutant runs on into the else, which so becomes the next statement.
        String first =
                edit.widened(file, file.start(test), "", file.end(branch.getLeaf()), "")
                        .replacement();
        List<String> both = List.of(first, file.textOf(test.getElseStatement()));
        return Statements.replace(file, branch.getParentPath(), both, description)
                .onLine(compiled.site().line());
    }
}
