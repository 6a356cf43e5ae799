package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Changes to one clause of a condition. They start from the source, as javac inverts most jumps.
 */
final class ConditionEdits {
    private ConditionEdits() {}

    /** {@code <} and {@code <=} trade places, as do {@code >} and {@code >=}. */
    static @Nullable Edit moveBoundary(JavaFile file, TreePath clause) {
        String from = Symbols.ofComparison(clause.getLeaf());
        if (from == null || Precedence.of(clause.getLeaf()) != Precedence.ORDER) {
            return null;
        }
        String to = from.endsWith("=") ? from.substring(0, 1) : from + "=";
        return Edit.ofOperatorAfter(
                file, ((BinaryTree) clause.getLeaf()).getLeftOperand(), from, to);
    }

    /** A comparison gives way to its opposite; any other clause gains or loses a {@code !}. */
    static @Nullable Edit negate(CompiledSource compiled) {
        JavaFile file = compiled.file();
        TreePath clause = compiled.path();
        Tree node = clause.getLeaf();
        String from = Symbols.ofComparison(node);
        if (from != null) {
            return Edit.ofOperatorAfter(
                    file, ((BinaryTree) node).getLeftOperand(), from, Symbols.opposite(from));
        } else if (binds(node)) {
            return PatternEdits.of(compiled, false);
        }
        return negated(file, clause, file.textOf(node));
    }

    /** Puts the opposite of {@code text}, which binds as the clause does, in the clause's place. */
    static Edit negated(JavaFile file, TreePath clause, String text) {
        Precedence own = Precedence.of(clause.getLeaf());
        TreePath outer = Syntax.outsideParentheses(clause).getParentPath();
        if (negates(outer)) {
            return Edit.replacing(file, outer.getLeaf(), own.fit(text, outer));
        }
        TreePath place = withOwnParentheses(clause);
        return Edit.replacing(file, place.getLeaf(), "!" + own.fit(text, Precedence.PREFIX));
    }

    /** The jump says which outcome of the clause it is taken on; the card speaks of the clause. */
    static @Nullable Edit force(CompiledSource compiled, SourceChange.Force force) {
        JavaFile file = compiled.file();
        TreePath clause = compiled.path();
        String written = Objects.requireNonNullElse(Symbols.ofComparison(clause.getLeaf()), "!=");
        boolean value = written.equals(force.condition().jumpsWhen()) == force.jumps();
        boolean binds = binds(clause.getLeaf());
        if (binds && value) {
            return PatternEdits.of(compiled, true);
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
        Tree node = whole.getLeaf();
        boolean plain = !binds && !steersLoop(whole) && new KeptEffects(compiled).isInert(node);
        Precedence joined = value ? Precedence.OR : Precedence.AND;
        return new Edit(
                file.start(node),
                file.end(node),
                plain ? Boolean.toString(value) : joined.fit(forced(file, node, value), whole),
                Edit.quote(file.textOf(node)) + " is always " + value);
    }

    /** Code that evaluates a condition, and then has the given value. */
    static String forced(JavaFile file, Tree condition, boolean value) {
        return value
                ? Precedence.OR.operand(file, condition) + " || true"
                : Precedence.AND.operand(file, condition) + " && false";
    }

    /** In {@code a && (b instanceof C)}, the parentheses can serve a {@code !} too. */
    private static TreePath withOwnParentheses(TreePath clause) {
        TreePath outer = clause.getParentPath();
        boolean own =
                outer.getLeaf() instanceof ParenthesizedTree
                        && Precedence.of(clause.getLeaf()).compareTo(Precedence.PREFIX) < 0
                        && outer.getParentPath().getLeaf() instanceof ExpressionTree
                        && !(outer.getParentPath().getLeaf() instanceof SwitchExpressionTree);
        return own ? outer : clause;
    }

    /** With a constant condition, javac finds either the body or what follows unreachable. */
    private static boolean steersLoop(TreePath clause) {
        return switch (Syntax.holderOf(clause).getLeaf().getKind()) {
            case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP -> true;
            default -> false;
        };
    }

    private static boolean binds(Tree clause) {
        return clause instanceof InstanceOfTree test && test.getPattern() != null;
    }

    private static boolean negates(TreePath path) {
        return path.getLeaf().getKind() == Tree.Kind.LOGICAL_COMPLEMENT;
    }
}
