package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Keeps what expressions do when their values are dropped. A mutant that removes a call or returns
 * another value still evaluates the operands, and so must the source that stands for it.
 */
final class KeptEffects {
    private KeptEffects() {}

    /** Statements that evaluate those of the expressions that could change something, or throw. */
    static List<String> statementsFor(JavaFile file, List<? extends ExpressionTree> expressions) {
        List<String> statements = new ArrayList<>();
        int number = 0;
        for (ExpressionTree each : expressions) {
            ExpressionTree bare = Syntax.withoutParentheses(each);
            if (bare instanceof MemberReferenceTree reference) {
                bare = Syntax.withoutParentheses(reference.getQualifierExpression());
            }
            if (standsAlone(bare)) {
                statements.add(file.textOf(bare) + ";");
            } else if (!isInert(bare)) {
                String name;
                do {
                    name = ++number == 1 ? "unused" : "unused" + number;
                } while (file.text().content().contains(name));
                statements.add("Object " + name + " = " + file.textOf(bare) + ";");
            }
        }
        return statements;
    }

    private static boolean standsAlone(Tree node) {
        return node instanceof MethodInvocationTree
                || node instanceof NewClassTree
                || node instanceof AssignmentTree
                || node instanceof CompoundAssignmentTree
                || Syntax.isStep(node);
    }

    private static boolean isInert(Tree node) {
        if (node instanceof ParenthesizedTree parentheses) {
            return isInert(parentheses.getExpression());
        } else if (node instanceof MemberSelectTree select) {
            return hasSureReceiver(select);
        } else if (node instanceof UnaryTree unary) {
            return !Syntax.isStep(unary) && isInert(unary.getExpression());
        } else if (node instanceof BinaryTree binary) {
            return !mayDivideByZero(binary)
                    && isInert(binary.getLeftOperand())
                    && isInert(binary.getRightOperand());
        } else if (node instanceof ConditionalExpressionTree choice) {
            return isInert(choice.getCondition())
                    && isInert(choice.getTrueExpression())
                    && isInert(choice.getFalseExpression());
        } else if (node instanceof TypeCastTree cast) {
            return cast.getType().getKind() == Tree.Kind.PRIMITIVE_TYPE
                    && isInert(cast.getExpression());
        } else if (node instanceof InstanceOfTree test) {
            return isInert(test.getExpression());
        } else if (node instanceof MemberReferenceTree reference) {
            return isInert(reference.getQualifierExpression());
        } else if (node instanceof NewArrayTree array) {
            return array.getInitializers() != null
                    && array.getInitializers().stream().allMatch(KeptEffects::isInert);
        }
        return switch (node.getKind()) {
            case IDENTIFIER, LAMBDA_EXPRESSION, ARRAY_TYPE, PARAMETERIZED_TYPE -> true;
            default -> node instanceof LiteralTree;
        };
    }

    private static boolean mayDivideByZero(BinaryTree node) {
        boolean divides =
                node.getKind() == Tree.Kind.DIVIDE || node.getKind() == Tree.Kind.REMAINDER;
        return divides
                && !(node.getRightOperand() instanceof LiteralTree literal
                        && literal.getValue() instanceof Number divisor
                        && divisor.doubleValue() != 0);
    }

    /** Whether what stands before the dot cannot be null: {@code this}, a type or a package. */
    private static boolean hasSureReceiver(MemberSelectTree select) {
        String member = select.getIdentifier().toString();
        String receiver = Syntax.lastName(select.getExpression());
        return Set.of("class", "this", "super").contains(member)
                || Set.of("this", "super").contains(receiver)
                || (!receiver.isEmpty() && (isCapitalised(receiver) || isCapitalised(member)));
    }

    private static boolean isCapitalised(String name) {
        return Character.isUpperCase(name.codePointAt(0));
    }
}
