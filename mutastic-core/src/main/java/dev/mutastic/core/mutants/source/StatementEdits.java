package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes that drop a call or a returned value, but not the evaluation that leads up to it. */
final class StatementEdits {
    private StatementEdits() {}

    /**
     * @param value as it compiles in any file, so with full class names
     */
    static @Nullable Edit returnInstead(JavaFile file, TreePath path, String value) {
        Tree node = path.getLeaf();
        Tree result =
                node instanceof LambdaExpressionTree lambda
                        ? lambda.getBody()
                        : node instanceof ReturnTree statement ? statement.getExpression() : null;
        if (!(result instanceof ExpressionTree returned)) {
            return null;
        }
        String description =
                "returns "
                        + Edit.quote(withoutPackages(value))
                        + " instead of "
                        + Edit.quote(file.textOf(returned));
        List<String> effects = KeptEffects.statementsFor(file, List.of(returned));
        String typed = value.equals("null") ? value : castToReturnType(path) + value;
        if (effects.isEmpty()) {
            return new Edit(file.start(returned), file.end(returned), typed, description);
        }
        Tree whole = node instanceof ReturnTree ? node : returned;
        return new Edit(
                file.start(whole),
                file.end(whole),
                block(List.of(effects.get(0), "return " + typed + ";")),
                description);
    }

    /** A method that returns {@code M extends Map} takes an empty map only with a cast. */
    static String castToReturnType(TreePath statement) {
        String returnType = null;
        for (Tree outer : statement) {
            List<? extends TypeParameterTree> declared = List.of();
            if (outer instanceof LambdaExpressionTree && returnType == null) {
                break;
            } else if (outer instanceof MethodTree method) {
                returnType =
                        returnType == null ? String.valueOf(method.getReturnType()) : returnType;
                declared = method.getTypeParameters();
            } else if (outer instanceof ClassTree type) {
                declared = type.getTypeParameters();
            }
            for (TypeParameterTree variable : declared) {
                if (variable.getName().toString().equals(returnType)) {
                    return "(" + returnType + ") (Object) ";
                }
            }
        }
        return "";
    }

    private static String withoutPackages(String code) {
        return code.replaceAll("\\bjava(\\.[a-z]+)+\\.(?=[A-Z])", "");
    }

    static @Nullable Edit removeCall(JavaFile file, TreePath path, String method) {
        if (!(path.getLeaf() instanceof MethodInvocationTree call)
                || !Syntax.lastName(call.getMethodSelect()).equals(method)) {
            return null;
        }
        List<ExpressionTree> operands = new ArrayList<>(call.getArguments());
        if (call.getMethodSelect() instanceof MemberSelectTree select) {
            operands.add(0, select.getExpression());
        }
        List<String> kept = KeptEffects.statementsFor(file, operands);
        if (mayFeedCatch(path)) {
            kept.add("if (false) " + file.textOf(call) + ";");
        }
        String description = "the call to " + Edit.quote(file.textOf(call)) + " is removed";
        Tree parent = path.getParentPath().getLeaf();
        if (parent instanceof LambdaExpressionTree) {
            return new Edit(file.start(call), file.end(call), block(kept), description);
        } else if (!(parent instanceof ExpressionStatementTree)) {
            return null;
        }
        Tree holder = path.getParentPath().getParentPath().getLeaf();
        if (holder instanceof ForLoopTree loop && loop.getStatement() != parent) {
            List<? extends Tree> part =
                    loop.getUpdate().contains(parent) ? loop.getUpdate() : loop.getInitializer();
            return kept.isEmpty() && part.size() == 1
                    ? new Edit(file.start(call), file.end(call), "", description)
                    : null;
        }
        boolean inList =
                holder instanceof BlockTree
                        || (holder instanceof CaseTree arm
                                && arm.getCaseKind() == CaseTree.CaseKind.STATEMENT);
        String replacement = inList && kept.isEmpty() ? "" : block(kept);
        return new Edit(file.start(parent), file.end(parent), replacement, description);
    }

    /** javac refuses a catch of a checked exception once nothing in its try block declares it. */
    static boolean mayFeedCatch(TreePath call) {
        Tree inner = call.getLeaf();
        for (Tree outer : call) {
            if (outer instanceof LambdaExpressionTree || outer instanceof MethodTree) {
                return false;
            } else if (outer instanceof TryTree attempt
                    && attempt.getBlock() == inner
                    && !attempt.getCatches().isEmpty()) {
                return true;
            }
            inner = outer;
        }
        return false;
    }

    static String block(List<String> statements) {
        return statements.isEmpty() ? "{}" : "{ " + String.join(" ", statements) + " }";
    }
}
