package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call in a method's own code, outside its lambdas and classes.
 *
 * @param line that of its opening parenthesis, which is the one that the compiler gives it
 * @param value the source for its result: the variable that keeps it, or else the call itself
 * @param from where its statement starts in the method's text
 * @param to where that statement ends
 */
public record CallText(String name, int line, Use use, String value, int from, int to) {
    /** What becomes of the result. */
    public enum Use {
        /** The call is the whole statement. */
        DROPPED,
        /** The statement puts it in a variable. */
        KEPT,
        /** It is an operand in a plain statement. */
        PASSED,
        /** No statement can be put beside it, as in the head of a loop. */
        ENCLOSED
    }

    static List<CallText> allIn(MethodTree method, JavaFile file) {
        List<CallText> calls = new ArrayList<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitMethodInvocation(
                    MethodInvocationTree call, @Nullable Void none) {
                super.visitMethodInvocation(call, none);
                calls.add(of(call, getCurrentPath(), file, file.start(method)));
                return null;
            }

            @Override
            public @Nullable Void visitLambdaExpression(
                    LambdaExpressionTree lambda, @Nullable Void none) {
                return null;
            }

            @Override
            public @Nullable Void visitClass(ClassTree type, @Nullable Void none) {
                return null;
            }
        }.scan(new TreePath(new TreePath(file.unit()), method.getBody()), null);
        return List.copyOf(calls);
    }

    private static CallText of(MethodInvocationTree call, TreePath path, JavaFile file, int base) {
        TreePath at = path;
        while (!(at.getLeaf() instanceof StatementTree)) {
            at = at.getParentPath();
        }
        Tree statement = at.getLeaf();
        Tree callee = call.getMethodSelect();
        String variable = keeperOf(call, statement);
        Use use;
        if (!(at.getParentPath().getLeaf() instanceof BlockTree)) {
            use = Use.ENCLOSED;
        } else if (variable != null) {
            use = Use.KEPT;
        } else if (statement instanceof ExpressionStatementTree plain) {
            use = plain.getExpression() == call ? Use.DROPPED : Use.PASSED;
        } else {
            use = statement instanceof VariableTree ? Use.PASSED : Use.ENCLOSED;
        }
        return new CallText(
                callee instanceof MemberSelectTree member
                        ? member.getIdentifier().toString()
                        : callee.toString(),
                file.text().line(file.text().skipBlanks(file.end(callee))),
                use,
                variable == null ? file.textOf(call) : variable,
                file.start(statement) - base,
                file.end(statement) - base);
    }

    private static @Nullable String keeperOf(Tree call, Tree statement) {
        if (statement instanceof VariableTree declared && declared.getInitializer() == call) {
            return declared.getName().toString();
        }
        return statement instanceof ExpressionStatementTree plain
                        && plain.getExpression() instanceof AssignmentTree assignment
                        && assignment.getExpression() == call
                        && assignment.getVariable() instanceof IdentifierTree variable
                ? variable.getName().toString()
                : null;
    }
}
