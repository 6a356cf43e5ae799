package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.library.CallChange;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to a call that leave an expression in its place. */
final class CallEdits {
    /** Factories that only wrap their arguments, so that leaving them out changes nothing. */
    private static final Pattern FACTORIES =
            Pattern.compile(
                    "(\\w+\\.)*(Comparator\\.\\w+|Entry\\.comparingBy\\w+|Predicate\\.not|Function\\.identity)");

    private CallEdits() {}

    static @Nullable Edit of(JavaFile file, TreePath path, CallChange change) {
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
            return removeLink(file, path, call, link);
        }
        return change instanceof CallChange.Unwrap
                ? unwrap(file, call, path.getParentPath().getLeaf())
                : null;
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
            JavaFile file, TreePath path, MethodInvocationTree call, CallChange.RemoveLink link) {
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
        List<String> effects =
                call.getArguments().stream()
                        .flatMap(argument -> effectsOf(file, argument))
                        .toList();
        if (link.discarded() && !(chained && effects.isEmpty())) {
            Edit whole = StatementEdits.removeCall(file, path, link.method());
            return whole == null || !chained
                    ? whole
                    : new Edit(whole.start(), whole.end(), whole.replacement(), description);
        } else if (effects.isEmpty()) {
            return new Edit(
                    start, file.end(call), start == file.start(call) ? receiver : "", description);
        }
        // Java has no comma operator. A pair evaluates both, and keeps the receiver's type.
        String evaluated =
                effects.size() == 1
                        ? effects.get(0)
                        : "new Object[] {" + String.join(", ", effects) + "}";
        String pair =
                "new java.util.AbstractMap.SimpleEntry<>(" + receiver + ", " + evaluated + ")";
        return new Edit(file.start(call), file.end(call), pair + ".getKey()", description);
    }

    /** The parts of an argument that could change something, or throw. */
    private static Stream<String> effectsOf(JavaFile file, ExpressionTree argument) {
        ExpressionTree bare = Syntax.withoutParentheses(argument);
        if (KeptEffects.statementsFor(file, List.of(bare)).isEmpty()) {
            return Stream.empty();
        } else if (bare instanceof MemberReferenceTree reference) {
            return effectsOf(file, reference.getQualifierExpression());
        } else if (bare instanceof MethodInvocationTree call
                && FACTORIES.matcher(file.textOf(call.getMethodSelect())).matches()) {
            return call.getArguments().stream().flatMap(each -> effectsOf(file, each));
        }
        return Stream.of(file.textOf(bare));
    }

    private static Edit unwrap(JavaFile file, MethodInvocationTree call, Tree parent) {
        ExpressionTree argument = call.getArguments().get(0);
        boolean primary =
                switch (argument.getKind()) {
                    case IDENTIFIER,
                            MEMBER_SELECT,
                            METHOD_INVOCATION,
                            ARRAY_ACCESS,
                            PARENTHESIZED,
                            NEW_CLASS ->
                            true;
                    default -> false;
                };
        boolean setApart =
                switch (parent.getKind()) {
                    case RETURN, VARIABLE, ASSIGNMENT, METHOD_INVOCATION, PARENTHESIZED -> true;
                    default -> false;
                };
        String text = file.textOf(argument);
        return Edit.replacing(file, call, primary || setApart ? text : "(" + text + ")");
    }
}
