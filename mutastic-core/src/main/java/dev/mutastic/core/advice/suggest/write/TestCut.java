package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.source.CallText;
import dev.mutastic.core.mutants.source.Lexed;
import dev.mutastic.core.mutants.source.MethodText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A test with one more assertion, cut down to the statements that this assertion needs. */
final class TestCut {
    private static final Pattern CLEAN_UP =
            Pattern.compile("(\\w+)\\.(close|release|shutdown\\w*|dispose|delete)\\(\\);");

    private static final Pattern STUB =
            Pattern.compile("(?s)((?:when|given)\\(.*?\\))\\s*\\.(then|will)");

    private final Addition addition;
    private final MethodText method;
    private final String code;
    private final String assertion;
    private final String edited;
    private final int anchor;

    /** What runs before the assertion, in every block around it. */
    private final List<Statement> before = new ArrayList<>();

    private final NeededStatements needed;
    private final Map<String, String> types = new HashMap<>();
    private final Set<String> declared = new HashSet<>();
    private final String text;

    TestCut(Addition addition, String assertion, String step) {
        this(addition, assertion, step, false);
    }

    /** If {@code stateless}, earlier calls of the checked method go too, with their stubs. */
    TestCut(Addition addition, String assertion, String step, boolean stateless) {
        this.addition = addition;
        this.method = addition.method();
        this.code = new Lexed(method.text(), false).code();
        this.assertion = addition.indented(assertion, step);
        this.edited = addition.edited(assertion, step);
        CallText call = addition.call();
        this.anchor = call == null ? code.length() : call.from();
        int open = Statement.braceAfter(code, method.nameAt());
        String later = collect(open) + " " + new Lexed(assertion, false).code();
        if (stateless) {
            dropEarlierCases();
        }
        this.needed = new NeededStatements(before, later);
        String atEnd = call == null ? "\n" + method.indent() + step + this.assertion : "";
        this.text =
                method.text().substring(0, open + 1)
                        + block(open)
                        + atEnd
                        + "\n"
                        + method.indent()
                        + "}";
    }

    /** The whole method, indented as the original is. */
    String text() {
        return text;
    }

    /** The last method that the kept statements call, other than the one that is checked. */
    Optional<String> lastAction() {
        for (int i = before.size() - 1; i >= 0; i--) {
            Statement statement = before.get(i);
            List<String> calls = statement.calls();
            if (needed.keeps(i)
                    && !statement.checks()
                    && !statement.holds(anchor)
                    && !calls.isEmpty()
                    && !calls.get(0).matches("when|given|lenient|mock|do[A-Z].*")
                    && !CLEAN_UP.matcher(statement.code()).matches()) {
                return Optional.of(calls.get(0));
            }
        }
        return Optional.empty();
    }

    private void dropEarlierCases() {
        String callee = addition.value().substring(0, addition.value().indexOf('(') + 1);
        if (callee.isEmpty()
                || !before.removeIf(statement -> statement.code().startsWith(callee))) {
            return;
        }
        Set<String> stubbedLater = new HashSet<>();
        for (int i = before.size() - 1; i >= 0; i--) {
            Matcher stub = STUB.matcher(source(before.get(i)));
            if (stub.lookingAt() && !stubbedLater.add(stub.group(1))) {
                before.remove(i);
            }
        }
    }

    /** Fills {@link #before}, and gives the code around the assertion that stays in any case. */
    private String collect(int open) {
        for (Statement statement : Statement.inBlock(code, open)) {
            if (!statement.holds(anchor)) {
                before.add(statement);
                continue;
            }
            Optional<Integer> inner = innerBlock(statement);
            if (inner.isPresent()) {
                return code.substring(statement.from(), inner.get())
                        + code.substring(endOf(inner.get()), statement.to())
                        + collect(inner.get());
            }
            if (statement.from() != anchor) {
                return statement.code();
            }
            if (!isReplaced(statement)) {
                before.add(statement);
            }
            break;
        }
        return "";
    }

    private String block(int open) {
        StringBuilder out = new StringBuilder();
        boolean past = false;
        for (Statement statement : Statement.inBlock(code, open)) {
            String written = "";
            if (statement.holds(anchor)) {
                written = around(statement);
                past = true;
            } else if (past) {
                Matcher cleanUp = CLEAN_UP.matcher(statement.code());
                written =
                        cleanUp.matches() && declared.contains(cleanUp.group(1))
                                ? source(statement)
                                : "";
            } else {
                statement.definition().ifPresent(it -> types.putIfAbsent(it.variable(), it.type()));
                written = needed.keeps(before.indexOf(statement)) ? kept(statement) : "";
            }
            if (!written.isEmpty()) {
                out.append('\n').append(method.indentAt(statement.from())).append(written);
            }
        }
        return out.toString();
    }

    /** The statement that holds the assertion's place. */
    private String around(Statement statement) {
        Optional<Integer> inner = innerBlock(statement);
        String source = method.text();
        if (inner.isPresent()) {
            return source.substring(statement.from(), inner.get() + 1)
                    + block(inner.get())
                    + "\n"
                    + method.indentAt(statement.from())
                    + source.substring(code.indexOf('}', endOf(inner.get())), statement.to());
        }
        if (isReplaced(statement)) {
            return assertion;
        }
        if (statement.from() == anchor) {
            return kept(statement) + "\n" + method.indentAt(anchor) + assertion;
        }

        return edited.substring(
                statement.from(), statement.to() + edited.length() - source.length());
    }

    /** With the declaration that was cut, and without a variable that nothing reads any more. */
    private String kept(Statement statement) {
        Statement.Definition defined = statement.definition().orElse(null);
        if (defined == null) {
            return source(statement);
        }
        String type = types.computeIfAbsent(defined.variable(), key -> defined.type());
        String value = method.text().substring(defined.valueAt(), statement.to());
        if (!type.isEmpty()
                && !needed.isRead(before.indexOf(statement))
                && value.matches("(?s)\\w.*\\);")) {
            return value;
        }
        boolean first = declared.add(defined.variable());
        return (first && defined.type().isEmpty() ? type : "") + source(statement);
    }

    private boolean isReplaced(Statement statement) {
        CallText call = addition.call();
        return call != null && statement.from() == anchor && call.use() != CallText.Use.KEPT;
    }

    private Optional<Integer> innerBlock(Statement statement) {
        return statement.plainBlock().filter(open -> open < anchor && anchor < endOf(open));
    }

    /** Where the last statement of a block ends. */
    private int endOf(int open) {
        return Statement.inBlock(code, open).stream().mapToInt(Statement::to).max().orElse(open);
    }

    private String source(Statement statement) {
        return method.text().substring(statement.from(), statement.to());
    }
}
