package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.library.CallChange;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Changes to a call that leave an expression in its place. */
final class CallEdits {
    private CallEdits() {}

    static @Nullable Edit of(CompiledSource compiled, CallChange change) {
        JavaFile file = compiled.file();
        TreePath path = compiled.path();
        if (path.getLeaf() instanceof NewClassTree creation) {
            return change instanceof CallChange.SwapArguments swap
                    ? swap(file, creation.getArguments(), swap.first())
                    : null;
        }
        if (!(path.getLeaf() instanceof MethodInvocationTree call)) {
            return null;
        }
        if (change instanceof CallChange.SwapArguments swap) {
            return swap(file, call.getArguments(), swap.first());
        } else if (!Syntax.lastName(call.getMethodSelect()).equals(change.method())) {
            return null;
        } else if (change instanceof CallChange.Substitute substitute) {
            return substitute(file, call, substitute);
        } else if (change instanceof CallChange.RemoveLink link) {
            return removeLink(compiled, call, link);
        }
        return change instanceof CallChange.Unwrap ? unwrap(file, call, path) : null;
    }

    private static @Nullable Edit swap(
            JavaFile file, List<? extends ExpressionTree> arguments, int first) {
        if (first + 1 >= arguments.size()) {
            return null;
        }
        Tree left = arguments.get(first);
        Tree right = arguments.get(first + 1);
        String between = file.text().content().substring(file.end(left), file.start(right));
        return new Edit(
                file.start(left),
                file.end(right),
                file.textOf(right) + between + file.textOf(left),
                "the arguments "
                        + Edit.quote(file.textOf(left))
                        + " and "
                        + Edit.quote(file.textOf(right))
                        + " are swapped");
    }

    private static @Nullable Edit substitute(
            JavaFile file, MethodInvocationTree call, CallChange.Substitute change) {
        String content = file.text().content();
        int nameEnd = file.end(call.getMethodSelect());
        int start = nameEnd - change.method().length();
        if (!content.startsWith(change.method(), start)) {
            return null;
        }
        String name = change.other();
        if (change.type() != null && !(call.getMethodSelect() instanceof MemberSelectTree)) {
            name = change.type().replace("java.lang.", "") + "." + name;
        }
        if (change.dropped() == 0) {
            return new Edit(start, nameEnd, name, Edit.becomes(change.method(), change.other()));
        }
        List<? extends ExpressionTree> arguments = call.getArguments();
        String replacement =
                arguments.stream()
                        .limit(arguments.size() - change.dropped())
                        .map(file::textOf)
                        .collect(Collectors.joining(", ", name + "(", ")"));
        return new Edit(
                start,
                file.end(call),
                replacement,
                Edit.becomes(content.substring(start, file.end(call)), replacement));
    }

    private static @Nullable Edit removeLink(
            CompiledSource compiled, MethodInvocationTree call, CallChange.RemoveLink link) {
        JavaFile file = compiled.file();
        String receiver = "this";
        int start = file.start(call);
        boolean chained = false;
        if (call.getMethodSelect() instanceof MemberSelectTree select) {
            receiver = file.textOf(select.getExpression());
            chained = select.getExpression() instanceof MethodInvocationTree;
            start = file.text().skipBlanks(file.end(select.getExpression()));
        } else if (!link.onThis() && !link.discarded()) {
            return null;
        }
        String description =
                Edit.quote(file.text().content().substring(start, file.end(call))) + " is removed";
        KeptEffects effects = new KeptEffects(compiled);
        List<Tree> parts =
                call.getArguments().stream()
                        .flatMap(each -> effects.partsOf(each).stream())
                        .toList();
        if (link.discarded() && !(chained && parts.isEmpty())) {
            Edit whole = RemovalEdits.removeCall(compiled, link.method());
            return whole == null || !chained
                    ? whole
                    : new Edit(whole.start(), whole.end(), whole.replacement(), description);
        }
        Edit plain =
                new Edit(
                        start,
                        file.end(call),
                        start == file.start(call) ? receiver : "",
                        description);
        if (parts.isEmpty()) {
            return plain;
        } else if (link.method().equals("substring") && onlyMeasure(compiled, parts, receiver)) {
            return new Edit(start, file.end(call), ".substring(0)", description)
                    .onLine(file.linesOf(call).first());
        } else if (Hoisting.allowsArguments(compiled, effects)) {
            TreePath holder = Syntax.holderOf(compiled.path());
            String gap = Statements.isInList(holder) ? file.gapBefore(holder.getLeaf()) : " ";
            String first = String.join(gap, effects.statementsFor(call.getArguments()));
            boolean returns = compiled.returnType().getSort() != Type.VOID;
            return Statements.withBefore(file, holder, first, plain, returns)
                    .onLine(file.linesOf(call).first());
        }
        // Java has no comma operator. A pair evaluates both, and keeps the receiver's type.
        String evaluated = parts.stream().map(file::textOf).collect(Collectors.joining(", "));
        String pair =
                "new java.util.AbstractMap.SimpleEntry<>(%s, %s).getKey()"
                        .formatted(
                                receiver,
                                parts.size() == 1 ? evaluated : "new Object[] {" + evaluated + "}");
        return new Edit(file.start(call), file.end(call), pair, description);
    }

    /**
     * In {@code s.substring(s.indexOf('/'))} the argument can only fail as the call itself would.
     */
    private static boolean onlyMeasure(CompiledSource compiled, List<Tree> parts, String receiver) {
        Pattern measure =
                Pattern.compile(
                        Pattern.quote(receiver)
                                + "\\.(length\\(|(indexOf|lastIndexOf)\\(('[^']*'|\"[^\"]*\"))\\)");
        return receiver.matches("[\\w.]+")
                && parts.stream()
                        .allMatch(
                                part ->
                                        compiled.asksString(part)
                                                && measure.matcher(compiled.file().textOf(part))
                                                        .matches());
    }

    private static Edit unwrap(JavaFile file, MethodInvocationTree call, TreePath place) {
        Tree argument = call.getArguments().get(0);
        return Edit.replacing(
                file, call, Precedence.of(argument).fit(file.textOf(argument), place));
    }
}
