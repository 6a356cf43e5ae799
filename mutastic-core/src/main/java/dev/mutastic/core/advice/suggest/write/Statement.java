package dev.mutastic.core.advice.suggest.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A statement of a Java test, known by its text alone. What is guessed from it is proved later.
 *
 * @param method the method's text, without comments and literals
 */
record Statement(String method, int from, int to) {
    private static final Pattern GOES_ON = Pattern.compile("\\s*((else|catch|finally)\\b|[;.,])");
    private static final Pattern DEFINITION =
            Pattern.compile(
                    "(?!(?:return|throw|assert|else|do)\\b)([\\w.$<>\\[\\]?,\\s]+[\\s>\\]])?"
                            + "([\\w$]+)\\s*(?:=(?!=)\\s*|(?=;))");
    private static final Pattern NAME = Pattern.compile("(?<![\\w.$])[a-z_][\\w$]*+(?!\\s*\\()");
    private static final Pattern CALL = Pattern.compile("([\\w$]+)\\s*\\(");
    private static final Pattern CHECK =
            Pattern.compile(
                    "\\b(assert|verify|check|expect|validate(?=[A-Z])|fail)\\w*\\s*\\(|^assert\\b");
    private static final Pattern CHANGE =
            Pattern.compile(
                    "\\.(add|put|set|remove|clear|next|read|write|poll|pop|push|offer|take|skip"
                            + "|append|print|consume|insert|register|update|reset|advance|flip)"
                            + "([A-Z]\\w*|ln)?\\s*\\(");

    /** A variable that a statement declares or assigns. */
    record Definition(String type, String variable, int valueAt) {}

    /** Those of the block whose brace is at this offset. */
    static List<Statement> inBlock(String method, int open) {
        List<Statement> all = new ArrayList<>();
        int depth = 0;
        int from = -1;
        for (int at = open + 1; at < method.length() && depth >= 0; at++) {
            char c = method.charAt(at);
            from = from < 0 && !Character.isWhitespace(c) ? at : from;
            depth += nesting(c);
            boolean loops = c == '}' && method.substring(from, at).matches("(?s)do\\b.*");
            if (depth == 0
                    && (c == ';' || c == '}')
                    && !loops
                    && !GOES_ON.matcher(method).region(at + 1, method.length()).lookingAt()) {
                all.add(new Statement(method, from, at + 1));
                from = -1;
            }
        }
        return all;
    }

    /** The first brace from this offset on that is in no parentheses. */
    static int braceAfter(String method, int from) {
        int at = from;
        for (int depth = 0; depth > 0 || method.charAt(at) != '{'; at++) {
            depth += nesting(method.charAt(at));
        }
        return at;
    }

    /** The variables and fields in a piece of code, with some keywords among them. */
    static List<String> namesIn(String code) {
        return NAME.matcher(code.replace("this.", ""))
                .results()
                .map(MatchResult::group)
                .filter(Identifiers::isJavaName)
                .toList();
    }

    static int nesting(char c) {
        return "({[".indexOf(c) >= 0 ? 1 : ")}]".indexOf(c) >= 0 ? -1 : 0;
    }

    String code() {
        return method.substring(from, to);
    }

    boolean holds(int offset) {
        return from <= offset && offset < to;
    }

    Optional<Definition> definition() {
        Matcher found = DEFINITION.matcher(code());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        String type = found.group(1) == null ? "" : found.group(1);
        return Optional.of(new Definition(type, found.group(2), from + found.end()));
    }

    /** The brace of the block that runs once from top to bottom, if the statement is such a one. */
    Optional<Integer> plainBlock() {
        String code = code();
        return code.matches("(?s)(try\\b|\\{).*") && !code.matches("(?s).*\\bcatch\\b.*")
                ? Optional.of(braceAfter(method, from))
                : Optional.empty();
    }

    /** The methods that it calls, as they are written from left to right. */
    List<String> calls() {
        return CALL.matcher(code())
                .results()
                .map(call -> call.group(1))
                .filter(
                        name ->
                                Identifiers.isJavaName(name)
                                        && Character.isLowerCase(name.charAt(0)))
                .toList();
    }

    boolean checks() {
        return CHECK.matcher(code()).find();
    }

    /** Whether it is there for its effect, or seems to have one beside its value. */
    boolean acts() {
        if (code().matches("(?s)System\\.(out|err)\\..*")) {
            return false;
        }
        return CHANGE.matcher(code()).find() || (!checks() && definition().isEmpty());
    }

    boolean assigns(String variable) {
        return Pattern.compile("\\b" + Pattern.quote(variable) + "\\s*([-+*|&]?=(?!=)|\\+\\+|--)")
                .matcher(code())
                .find();
    }
}
