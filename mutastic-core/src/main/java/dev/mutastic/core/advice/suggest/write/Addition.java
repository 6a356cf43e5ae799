package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.source.CallText;
import dev.mutastic.core.mutants.source.MethodText;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where an assertion goes in an existing test method.
 *
 * @param call the call whose result it checks; null if it goes at the end
 * @param value the source for what the test has there
 */
record Addition(MethodText method, @Nullable CallText call, String value) {
    /** None if the source has no place for a statement there. */
    static Optional<Addition> at(ValuePlace spot, MethodText method) {
        if (spot.kind() == ValuePlace.Kind.VARIABLE) {
            return Optional.of(new Addition(method, null, spot.name()))
                    .filter(atEnd -> spot.line() == method.lastLine());
        }
        return method.call(spot.name(), spot.line(), spot.ordinal())
                .filter(call -> call.use() != CallText.Use.ENCLOSED)
                .map(call -> new Addition(method, call, call.value()));
    }

    /** Whether the test then makes a call twice, which may not give the same. */
    boolean repeatsCall() {
        return call != null && call.use() == CallText.Use.PASSED;
    }

    /** What to do, in a sentence. */
    String instruction(String assertion, String test) {
        String code = "`" + assertion + "`";
        if (call == null) {
            return "Add " + code + " at the end of " + test + ".";
        }
        int first = method.lineAt(call.from());
        return switch (call.use()) {
            case DROPPED ->
                    "In " + test + ", replace the call on line " + first + " with " + code + ".";
            case KEPT ->
                    "Add "
                            + code
                            + " to "
                            + test
                            + ", after line "
                            + method.lineAt(call.to())
                            + ".";
            case PASSED, ENCLOSED -> "Add " + code + " to " + test + ", before line " + first + ".";
        };
    }

    /** A changed text of the method, under this name and this display name, and not indented. */
    String renamed(String edited, String name, String sentence) {
        // The copy overrides nothing, and its arguments still come from the old name's source.
        String head =
                edited.substring(0, method.nameAt())
                        .replaceAll("@(java\\.lang\\.)?Override\\b\\s*", "")
                        .replaceAll(
                                "(@[\\w.]*\\bDisplayName\\()\\s*\"(?:[^\"\\\\]|\\\\.)*\"(?=\\s*\\))",
                                "$1\"" + sentence + "\"")
                        .replaceAll(
                                "(@[\\w.]*\\b(?:Method|Field)Source)\\b(?:\\s*\\(\\s*\\)|(?!\\s*\\())",
                                "$1(\"" + method.name().replace("$", "\\$") + "\")");
        String indent = method.indent();
        return (head + name + edited.substring(method.nameAt() + method.name().length()))
                .lines()
                .map(line -> line.startsWith(indent) ? line.substring(indent.length()) : line)
                .collect(Collectors.joining("\n"))
                .replaceFirst("(?<=\\{\\n)\\s*\\n", "");
    }

    /** The assertion, with its lines after the first indented for its place. */
    String indented(String assertion, String step) {
        return assertion.replace(
                "\n",
                "\n" + (call == null ? method.indent() + step : method.indentAt(call.from())));
    }

    /** The whole method with the assertion. */
    String edited(String lines, String step) {
        String assertion = indented(lines, step);
        String text = method.text();
        if (call == null) {
            String open = text.substring(0, text.length() - 1).stripTrailing();
            return open + "\n" + method.indent() + step + assertion + "\n" + method.indent() + "}";
        }
        String newLine = "\n" + method.indentAt(call.from());
        String statement = text.substring(call.from(), call.to());
        String replacement =
                switch (call.use()) {
                    case DROPPED -> assertion;
                    case KEPT -> statement + newLine + assertion;
                    case PASSED, ENCLOSED -> assertion + newLine + statement;
                };
        return text.substring(0, call.from()) + replacement + text.substring(call.to());
    }
}
