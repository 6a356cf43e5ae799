package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A method with one input changed, and perhaps cut short. Each change says whether the source has a
 * place for it. Calls are counted by name, in the order in which they are made, outside lambdas.
 */
public final class VariedMethod {
    private record Edit(int from, int to, String text) {}

    private final MethodText original;
    private final JavaFile file;
    private final List<TreePath> nodes = new ArrayList<>();
    private final List<Edit> edits = new ArrayList<>();

    private VariedMethod(MethodText original, JavaFile file) {
        this.original = original;
        this.file = file;
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void none) {
                if (tree != null
                        && !(tree instanceof LambdaExpressionTree || tree instanceof ClassTree)) {
                    super.scan(tree, none);
                    nodes.add(new TreePath(getCurrentPath(), tree));
                }
                return null;
            }
        }.scan(new TreePath(new TreePath(file.unit()), methodIn(file).getBody()), null);
    }

    public static Optional<VariedMethod> of(MethodText method) {
        String start = "class Holder {" + "\n".repeat(method.firstLine() - 1) + method.indent();
        return Optional.ofNullable(JavaParser.parse(start + method.text() + "\n}"))
                .map(file -> new VariedMethod(method, file));
    }

    /** The callee is a method's name, or the simple name of a class that is constructed. */
    public boolean changeArgument(String callee, int ordinal, int index, int count, String value) {
        return call(callee, ordinal)
                .map(
                        path ->
                                path.getLeaf() instanceof NewClassTree made
                                        ? made.getArguments()
                                        : ((MethodInvocationTree) path.getLeaf()).getArguments())
                .filter(arguments -> arguments.size() == count)
                .map(arguments -> replace(arguments.get(index), value))
                .orElse(false);
    }

    public boolean changeVariable(String name, String value) {
        return nodes.stream()
                .anyMatch(
                        path ->
                                path.getLeaf() instanceof VariableTree variable
                                        && variable.getName().contentEquals(name)
                                        && variable.getInitializer() != null
                                        && replace(variable.getInitializer(), value));
    }

    public boolean repeatCall(String callee, int ordinal) {
        TreePath call = call(callee, ordinal).orElse(null);
        TreePath statement = call == null ? null : statementOf(call);
        if (call == null || statement == null) {
            return false;
        }
        int start = file.start(statement.getLeaf());
        String indent = original.indentAt(start - file.start(methodIn(file)));
        return edits.add(new Edit(start, start, file.textOf(call.getLeaf()) + ";\n" + indent));
    }

    /**
     * Makes the call a statement of its own, in the place of the one that it is in, and the last.
     */
    public boolean endWith(CallText last) {
        TreePath call = pathOf(last);
        TreePath statement = call == null ? null : statementOf(call);
        if (call == null || statement == null) {
            return false;
        }
        edits.add(new Edit(file.start(statement.getLeaf()), file.start(call.getLeaf()), ""));
        edits.add(new Edit(file.end(call.getLeaf()), file.end(statement.getLeaf()), ";"));
        dropAfter(statement);
        return true;
    }

    /** Puts a helper's own statements in the place of its call, and ends with them. */
    public boolean endWithBodyOf(MethodText helper, CallText last) {
        TreePath call = last.use() == CallText.Use.DROPPED ? pathOf(last) : null;
        TreePath statement = call == null ? null : statementOf(call);
        VariedMethod inner = of(helper).orElse(null);
        if (call == null || statement == null || inner == null) {
            return false;
        }
        MethodTree declared = methodIn(inner.file);
        List<? extends ExpressionTree> arguments =
                ((MethodInvocationTree) call.getLeaf()).getArguments();
        List<? extends StatementTree> body = declared.getBody().getStatements();
        if (body.isEmpty()
                || arguments.size() != declared.getParameters().size()
                || inner.nodes.stream().anyMatch(path -> path.getLeaf() instanceof ReturnTree)) {
            return false;
        }
        String newLine = "\n" + original.indentAt(last.from());
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < arguments.size(); i++) {
            VariableTree parameter = declared.getParameters().get(i);
            String given = file.textOf(arguments.get(i));
            String declaration = inner.file.textOf(parameter);
            if (!parameter.getName().contentEquals(given)) {
                text.append(
                                declaration.contains("...")
                                        ? declaration.replace("...", "[]") + " = {" + given + "};"
                                        : declaration + " = " + given + ";")
                        .append(newLine);
            }
        }
        int from = inner.file.start(body.get(0));
        text.append(
                inner.file
                        .text()
                        .content()
                        .substring(from, inner.file.end(body.get(body.size() - 1)))
                        .replace(
                                "\n" + helper.indentAt(from - inner.file.start(declared)),
                                newLine));
        dropAfter(statement);
        return replace(statement.getLeaf(), text.toString());
    }

    /** Adds a statement as early as it can use a variable or a field. */
    public boolean addEarly(String variable, String statement) {
        MethodTree method = methodIn(file);
        Tree first = method.getBody().getStatements().get(0);
        Tree declaration =
                nodes.stream()
                        .map(TreePath::getLeaf)
                        .filter(
                                tree ->
                                        tree instanceof VariableTree local
                                                && local.getName().contentEquals(variable))
                        .findFirst()
                        .orElse(null);
        Tree beside = declaration == null ? first : declaration;
        String newLine = "\n" + original.indentAt(file.start(beside) - file.start(method));
        int at = declaration == null ? file.start(method.getBody()) + 1 : file.end(declaration);
        return edits.add(new Edit(at, at, newLine + statement));
    }

    private @Nullable TreePath pathOf(CallText call) {
        int ordinal =
                (int)
                        original.calls().stream()
                                .takeWhile(each -> each != call)
                                .filter(each -> each.name().equals(call.name()))
                                .count();
        return call(call.name(), ordinal).orElse(null);
    }

    private void dropAfter(TreePath statement) {
        for (TreePath at = statement; at.getParentPath() != null; at = at.getParentPath()) {
            if (at.getParentPath().getLeaf() instanceof BlockTree block) {
                List<? extends StatementTree> all = block.getStatements();
                edits.add(new Edit(file.end(at.getLeaf()), file.end(all.get(all.size() - 1)), ""));
            }
        }
    }

    /** None if the changed input is in what was cut off. */
    public Optional<MethodText> text() {
        StringBuilder text = new StringBuilder();
        String content = file.text().content();
        int done = 0;
        for (Edit edit :
                edits.stream()
                        .sorted(Comparator.comparingInt(Edit::from).thenComparingInt(Edit::to))
                        .toList()) {
            if (edit.from() < done) {
                return Optional.empty();
            }
            text.append(content, done, edit.from()).append(edit.text());
            done = edit.to();
        }
        return Optional.ofNullable(JavaParser.parse(text + content.substring(done)))
                .map(varied -> MethodText.of(methodIn(varied), varied));
    }

    private boolean replace(Tree tree, String text) {
        return edits.add(new Edit(file.start(tree), file.end(tree), text));
    }

    private Optional<TreePath> call(String callee, int ordinal) {
        return nodes.stream()
                .filter(path -> callee.equals(calleeOf(path.getLeaf())))
                .skip(ordinal)
                .findFirst();
    }

    private static @Nullable String calleeOf(Tree tree) {
        if (tree instanceof NewClassTree made) {
            return made.getIdentifier()
                    .toString()
                    .replaceFirst("(?s)<.*", "")
                    .replaceFirst(".*\\.", "");
        } else if (tree instanceof MethodInvocationTree call) {
            ExpressionTree callee = call.getMethodSelect();
            return callee instanceof MemberSelectTree member
                    ? member.getIdentifier().toString()
                    : callee.toString();
        }
        return null;
    }

    /** Null unless it is a plain statement in a block. */
    private static @Nullable TreePath statementOf(TreePath expression) {
        TreePath at = expression;
        while (!(at.getLeaf() instanceof StatementTree)) {
            at = at.getParentPath();
        }
        boolean plain =
                at.getLeaf() instanceof ExpressionStatementTree
                        || at.getLeaf() instanceof VariableTree;
        return plain && at.getParentPath().getLeaf() instanceof BlockTree ? at : null;
    }

    private static MethodTree methodIn(JavaFile file) {
        return (MethodTree) ((ClassTree) file.unit().getTypeDecls().get(0)).getMembers().get(0);
    }
}
