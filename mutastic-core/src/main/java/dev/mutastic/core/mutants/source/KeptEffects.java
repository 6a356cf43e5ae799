package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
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
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what expressions do when their values are dropped. A mutant that removes a call or returns
 * another value still evaluates the operands, and so must the source that stands for it.
 */
final class KeptEffects {
    /** An expression with more parts to keep than this is easier to read whole. */
    private static final int MOST_PARTS = 2;

    private final JavaFile file;
    private final CompiledSource compiled;
    private final boolean unboxes;
    private final Set<String> declared = new HashSet<>();

    KeptEffects(CompiledSource compiled) {
        this.file = compiled.file();
        this.compiled = compiled;
        this.unboxes = compiled.unboxes();
    }

    /** Whether evaluating it changes nothing and cannot throw. */
    boolean isInert(Tree node) {
        return partsOf(node).isEmpty();
    }

    /** Statements that evaluate those of the expressions that could change something, or throw. */
    List<String> statementsFor(List<? extends ExpressionTree> expressions) {
        List<String> statements = new ArrayList<>();
        expressions.forEach(each -> statements.addAll(statementsFor(each, "Object")));
        return statements;
    }

    /**
     * @param type of a variable that can hold the value
     */
    List<String> statementsFor(ExpressionTree expression, String type) {
        ExpressionTree whole = Syntax.withoutParentheses(expression);
        List<Tree> parts = partsOf(whole);
        boolean fewAndPlain =
                parts.size() <= (standsAlone(whole) ? 1 : MOST_PARTS)
                        && parts.stream().allMatch(this::standsAlone);
        if (fewAndPlain) {
            return parts.stream().map(part -> file.textOf(part) + ";").toList();
        } else if (standsAlone(whole)) {
            return List.of(file.textOf(whole) + ";");
        }
        return List.of(
                whole instanceof MemberReferenceTree reference
                        ? declaration("Object", reference.getQualifierExpression())
                        : declaration(type, whole));
    }

    String declaration(String type, Tree value) {
        String name = file.freeName("unused", declared);
        declared.add(name);
        return type + " " + name + " = " + file.textOf(value) + ";";
    }

    /** The outermost parts of an expression that could change something or throw, in order. */
    List<Tree> partsOf(Tree node) {
        List<? extends Tree> operands = operandsIfInertItself(node);
        return operands == null
                ? List.of(node)
                : operands.stream().flatMap(each -> partsOf(each).stream()).toList();
    }

    /** Those that it always evaluates; null if it may do more than evaluate them. */
    private @Nullable List<? extends Tree> operandsIfInertItself(Tree node) {
        if (node instanceof ParenthesizedTree parentheses) {
            return List.of(parentheses.getExpression());
        } else if (node instanceof MemberSelectTree select) {
            return hasSureReceiver(select) ? List.of() : null;
        } else if (node instanceof InstanceOfTree test) {
            return List.of(test.getExpression());
        } else if (node instanceof MemberReferenceTree reference) {
            return List.of(reference.getQualifierExpression());
        } else if (node instanceof MethodInvocationTree || node instanceof NewClassTree) {
            return compiled.isHarmless(node) ? Syntax.operandsOfCall(node) : null;
        } else if (node instanceof NewArrayTree array) {
            boolean sized = array.getDimensions().stream().allMatch(KeptEffects::isSize);
            return sized ? Objects.requireNonNullElse(array.getInitializers(), List.of()) : null;
        }
        return switch (node.getKind()) {
            case IDENTIFIER, LAMBDA_EXPRESSION, ARRAY_TYPE, PARAMETERIZED_TYPE -> List.of();
            default -> node instanceof LiteralTree ? List.of() : operandsOfOperator(node);
        };
    }

    private @Nullable List<? extends Tree> operandsOfOperator(Tree node) {
        if (unboxes) {
            return null;
        } else if (node instanceof UnaryTree unary) {
            return Syntax.isStep(unary) ? null : List.of(unary.getExpression());
        } else if (node instanceof TypeCastTree cast) {
            boolean sure =
                    cast.getType().getKind() == Tree.Kind.PRIMITIVE_TYPE
                            || cast.getExpression().getKind() == Tree.Kind.NULL_LITERAL
                            || cast.getExpression() instanceof LambdaExpressionTree;
            return sure ? List.of(cast.getExpression()) : null;
        } else if (node instanceof ConditionalExpressionTree choice) {
            return isInert(choice.getTrueExpression()) && isInert(choice.getFalseExpression())
                    ? List.of(choice.getCondition())
                    : null;
        } else if (!(node instanceof BinaryTree binary) || mayDivideByZero(binary)) {
            return null;
        } else if (Syntax.isLogical(binary)) {
            return isInert(binary.getRightOperand()) ? List.of(binary.getLeftOperand()) : null;
        } else {
            return List.of(binary.getLeftOperand(), binary.getRightOperand());
        }
    }

    private boolean standsAlone(Tree node) {
        if (node instanceof MethodInvocationTree || node instanceof NewClassTree) {
            return !needsTargetType(node);
        }
        return Syntax.assigns(node);
    }

    /** In {@code return comparing(x -> x.name);}, only the return type says what {@code x} is. */
    private boolean needsTargetType(Tree call) {
        if (call instanceof NewClassTree creation) {
            return Syntax.hasDiamond(call)
                    && (creation.getClassBody() != null || passesFunction(call));
        }
        return compiled.isGeneric(call) && !compiled.isOnJdkObject(call) && passesFunction(call);
    }

    private static boolean passesFunction(Tree node) {
        return node instanceof LambdaExpressionTree
                || node instanceof MemberReferenceTree
                || Syntax.argumentsOf(node).stream().anyMatch(KeptEffects::passesFunction);
    }

    private static boolean isSize(Tree dimension) {
        return dimension instanceof LiteralTree literal
                && literal.getValue() instanceof Integer size
                && size >= 0;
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
