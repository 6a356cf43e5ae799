package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says when a part of a statement can be evaluated just before that statement instead. */
final class Hoisting {
    private Hoisting() {}

    /** For a holder from {@link Syntax#holderOf}. A loop evaluates its head more than once. */
    static boolean takesStatementBefore(TreePath holder) {
        Tree node = holder.getLeaf();
        Tree parent = holder.getParentPath().getLeaf();
        return switch (node.getKind()) {
            case IF, RETURN, THROW, YIELD ->
                    !(parent instanceof CaseTree) || Statements.isInList(holder);
            case VARIABLE -> Statements.isInList(holder);
            case EXPRESSION_STATEMENT ->
                    !(parent instanceof ForLoopTree loop && loop.getStatement() != node)
                            && !Syntax.callsConstructor((StatementTree) node, "this")
                            && !Syntax.callsConstructor((StatementTree) node, "super");
            default -> parent instanceof LambdaExpressionTree;
        };
    }

    /** Whether the part is always evaluated, and before all else in its statement. */
    static boolean comesFirst(TreePath part) {
        List<TreePath> earlier = evaluatedBefore(part);
        return earlier != null && earlier.isEmpty();
    }

    /** Whether the arguments of a call can be evaluated before all else in its statement. */
    static boolean allowsArguments(CompiledSource compiled, KeptEffects effects) {
        TreePath call = compiled.path();
        List<? extends ExpressionTree> arguments = Syntax.argumentsOf(call.getLeaf());
        List<TreePath> earlier = evaluatedBefore(Syntax.child(call, arguments.get(0)));
        if (earlier == null || !takesStatementBefore(Syntax.holderOf(call))) {
            return false;
        }
        List<Tree> moved =
                arguments.stream()
                        .flatMap(each -> Syntax.within(Syntax.child(call, each)).stream())
                        .map(TreePath::getLeaf)
                        .toList();
        boolean onlyAsks =
                moved.stream()
                        .filter(
                                each ->
                                        each instanceof MethodInvocationTree
                                                || each instanceof NewClassTree)
                        .allMatch(compiled::asksString);
        return moved.stream().noneMatch(Syntax::assigns)
                && earlier.stream()
                        .flatMap(each -> feeding(compiled, each))
                        .allMatch(
                                each ->
                                        effects.isInert(each.getLeaf())
                                                && (onlyAsks || isOutOfReach(compiled, each)));
    }

    /** Whether evaluating {@code whole} always evaluates the part. */
    static boolean isSureWithin(TreePath part, Tree whole) {
        for (TreePath at = part; at.getLeaf() != whole; at = at.getParentPath()) {
            if (maySkip(at.getParentPath().getLeaf(), at.getLeaf())) {
                return false;
            }
        }
        return true;
    }

    /** A stream and a lambda do nothing yet, so only what they are made from counts. */
    private static Stream<TreePath> feeding(CompiledSource compiled, TreePath expression) {
        Tree node = expression.getLeaf();
        if (compiled.buildsStream(node)) {
            return Syntax.operandsOfCall(node).stream()
                    .flatMap(each -> feeding(compiled, Syntax.child(expression, each)));
        }
        return node instanceof LambdaExpressionTree ? Stream.empty() : Stream.of(expression);
    }

    private static boolean isOutOfReach(CompiledSource compiled, TreePath expression) {
        return Syntax.within(expression).stream()
                .map(TreePath::getLeaf)
                .noneMatch(
                        each ->
                                each instanceof MethodInvocationTree
                                        || (each instanceof ExpressionTree name
                                                && !compiled.isOutOfReach(Syntax.lastName(name))));
    }

    /** What its statement evaluates before the part; null if it may skip the part. */
    private static @Nullable List<TreePath> evaluatedBefore(TreePath part) {
        Tree holder = Syntax.holderOf(part).getLeaf();
        if (!isSureWithin(part, holder)) {
            return null;
        }
        List<TreePath> earlier = new ArrayList<>();
        for (TreePath at = part; at.getLeaf() != holder; at = at.getParentPath()) {
            TreePath outer = at.getParentPath();
            List<? extends Tree> operands = operandsOf(outer.getLeaf());
            operands.subList(0, Math.max(0, operands.indexOf(at.getLeaf())))
                    .forEach(each -> earlier.add(Syntax.child(outer, each)));
        }
        return earlier;
    }

    /** In their order, where there can be more than one. */
    private static List<? extends Tree> operandsOf(Tree node) {
        if (node instanceof BinaryTree binary) {
            return List.of(binary.getLeftOperand(), binary.getRightOperand());
        } else if (node instanceof ArrayAccessTree element) {
            return List.of(element.getExpression(), element.getIndex());
        } else if (node instanceof CompoundAssignmentTree update) {
            return List.of(update.getVariable(), update.getExpression());
        } else if (node instanceof AssignmentTree assignment
                && !(assignment.getVariable() instanceof IdentifierTree)) {
            return List.of(assignment.getVariable(), assignment.getExpression());
        } else if (node instanceof NewArrayTree array) {
            return Objects.requireNonNullElse(array.getInitializers(), array.getDimensions());
        }
        return Syntax.operandsOfCall(node);
    }

    private static boolean maySkip(Tree parent, Tree child) {
        if (parent instanceof ConditionalExpressionTree choice) {
            return choice.getCondition() != child;
        } else if (parent instanceof BinaryTree binary) {
            return Syntax.isLogical(binary) && binary.getRightOperand() == child;
        }
        return parent instanceof LambdaExpressionTree
                || parent instanceof CaseTree
                || parent instanceof ClassTree;
    }
}
