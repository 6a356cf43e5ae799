package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes that put a fixed value in the place of an operand or a constant. */
final class ValueEdits {
    private ValueEdits() {}

    /** The operator stays, with an operand that does nothing, so that all types stay too. */
    static @Nullable Edit dropOperand(CompiledSource compiled, String neutral) {
        JavaFile file = compiled.file();
        Tree node = compiled.path().getLeaf();
        if (Syntax.isStep(node)) {
            return dropStep(compiled);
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
        TreePath place = Syntax.child(compiled.path(), right);
        String replacement = neutral;
        if (!new KeptEffects(compiled).isInert(right)) {
            replacement =
                    neutral.equals("0") || neutral.equals("0L")
                            ? Precedence.PRODUCT.fit(
                                    neutral + " * " + Precedence.PREFIX.operand(file, right), place)
                            : Precedence.CHOICE.fit(
                                    "%s == 0 ? %s : %2$s"
                                            .formatted(
                                                    Precedence.ORDER.operand(file, right), neutral),
                                    place);
        }
        String operation = Symbols.ofArithmetic(node) + (node instanceof BinaryTree ? " " : "= ");
        return new Edit(
                file.start(right),
                file.end(right),
                replacement,
                Edit.quote(operation + text) + " has no effect");
    }

    private static @Nullable Edit dropStep(CompiledSource compiled) {
        JavaFile file = compiled.file();
        UnaryTree step = (UnaryTree) compiled.path().getLeaf();
        Tree parent = compiled.path().getParentPath().getLeaf();
        String description = Edit.quote(file.textOf(step)) + " has no effect";
        boolean statement = parent instanceof ExpressionStatementTree;
        if (statement && new KeptEffects(compiled).isInert(step.getExpression())) {
            return RemovalEdits.removeExpression(compiled, List.of(), description);
        }
        String variable = file.textOf(step.getExpression());
        boolean alone = statement || parent instanceof LambdaExpressionTree;
        return new Edit(
                file.start(step),
                file.end(step),
                alone ? variable + " += 0" : variable,
                description);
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
}
