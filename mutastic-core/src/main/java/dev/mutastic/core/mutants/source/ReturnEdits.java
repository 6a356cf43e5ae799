package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Changes that return a fixed value, though the original one is still worked out. */
final class ReturnEdits {
    private final CompiledSource compiled;
    private final JavaFile file;
    private final ExpressionTree returned;
    private final String description;
    private final KeptEffects effects;

    private ReturnEdits(CompiledSource compiled, ExpressionTree returned, String value) {
        this.compiled = compiled;
        this.file = compiled.file();
        this.returned = returned;
        this.effects = new KeptEffects(compiled);
        this.description =
                "returns "
                        + Edit.quote(ResultTypes.withoutPackages(value))
                        + " instead of "
                        + Edit.quote(file.textOf(returned));
    }

    /**
     * @param value as it compiles in any file, so with full class names
     */
    static @Nullable Edit returnInstead(CompiledSource compiled, String value) {
        Tree node = compiled.path().getLeaf();
        Tree result =
                node instanceof LambdaExpressionTree lambda
                        ? lambda.getBody()
                        : node instanceof ReturnTree statement ? statement.getExpression() : null;
        return result instanceof ExpressionTree returned
                ? new ReturnEdits(compiled, returned, value).returning(value)
                : null;
    }

    static Edit emptyMethod(JavaFile file, TreePath body, String value, String description) {
        BlockTree block = (BlockTree) body.getLeaf();
        List<? extends StatementTree> all = block.getStatements();
        if (all.isEmpty()) {
            return new Edit(file.start(block), file.end(block), "{}", description);
        }
        return new Edit(
                        file.start(all.get(0)),
                        file.end(all.get(all.size() - 1)),
                        value.isEmpty()
                                ? ""
                                : "return " + ResultTypes.written(file, body, value) + ";",
                        description)
                .onLine(file.linesOf(block).first());
    }

    private Edit returning(String value) {
        String written = ResultTypes.written(file, compiled.path(), value);
        boolean inert = effects.isInert(returned) && !compiled.unboxesResult();
        if (!inert && value.matches("true|false") && isPlainBoolean()) {
            return stillEvaluated(ConditionEdits.forced(file, returned, value.equals("true")));
        }
        if (ResultTypes.isInferred(compiled)) {
            String typed = ResultTypes.typed(compiled, written);
            if (typed == null) {
                return withTypeOfOriginal(written, inert);
            }
            written = typed;
        }
        return inert ? inPlace(written) : after(evaluation(), written);
    }

    /** Where the type cannot be written, the original has to stay and give it. */
    private Edit withTypeOfOriginal(String value, boolean inert) {
        String text = file.textOf(returned);
        // A stream does nothing until it is read, but a sorting stage would be read whole.
        if (value.endsWith("Stream.empty()")
                && compiled.buildsStream(returned)
                && !text.contains("sorted")) {
            return stillEvaluated(text + ".limit(0)");
        }
        if (!value.equals("null") && !ResultTypes.isNamedByTaker(compiled)) {
            // Beside another branch, an empty one would be taken to hold objects.
            String optional = ResultTypes.written(file, compiled.path(), "java.util.Optional");
            return stillEvaluated(
                    "%s.ofNullable(%s).filter(%s -> false).orElse(%s)"
                            .formatted(optional, text, file.freeName("any", Set.of()), value));
        }
        String never = "true ? " + value + " : " + Precedence.CHOICE.operand(file, returned);
        return inert ? inPlace(never) : after(evaluation(), never);
    }

    /** A {@code Boolean} may be null, or have its type from the method that returns it. */
    private boolean isPlainBoolean() {
        ExpressionTree bare = Syntax.withoutParentheses(returned);
        return bare instanceof BinaryTree
                || bare instanceof UnaryTree
                || bare instanceof InstanceOfTree
                || (compiled.returnType().getSort() == Type.BOOLEAN && !compiled.unboxesResult());
    }

    private List<String> evaluation() {
        String type = ResultTypes.ofResult(compiled);
        return compiled.unboxesResult()
                ? List.of(effects.declaration(type, returned))
                : effects.statementsFor(returned, type);
    }

    private Edit inPlace(String code) {
        return new Edit(file.start(returned), file.end(returned), code, description);
    }

    private Edit stillEvaluated(String code) {
        Tree node = compiled.path().getLeaf();
        return inPlace(code)
                .onLine(file.linesOf(node instanceof ReturnTree ? node : returned).first());
    }

    private Edit after(List<String> first, String value) {
        List<String> statements = new ArrayList<>(first);
        statements.add("return " + value + ";");
        return compiled.path().getLeaf() instanceof ReturnTree
                ? Statements.replace(file, compiled.path(), statements, description)
                : inPlace(Statements.block(statements));
    }
}
