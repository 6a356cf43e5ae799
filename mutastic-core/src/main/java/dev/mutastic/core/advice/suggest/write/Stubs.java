package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.source.Lexed;
import dev.mutastic.events.SuggestedTest;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The statements of a Java test that tell a Mockito mock what to do. */
public final class Stubs {
    private static final Pattern STUB =
            Pattern.compile(
                    "(?m)^[ \\t]*(\\w+\\.)*(when|given|(do|will)(Return|Throw|Nothing))\\([^;{]*;.*\\R");

    private Stubs() {}

    public static boolean areIn(SuggestedTest test) {
        return !in(test.code()).isEmpty();
    }

    /** Without those on these lines of its code, which count from 1; none if no stub is there. */
    public static Optional<SuggestedTest> without(SuggestedTest test, List<Integer> lines) {
        String code = test.code();
        List<MatchResult> stubs = in(code);
        List<Integer> unused =
                IntStream.range(0, stubs.size())
                        .filter(
                                i ->
                                        lines.stream()
                                                .anyMatch(
                                                        line ->
                                                                lineAt(code, stubs.get(i).start())
                                                                                <= line
                                                                        && line
                                                                                < lineAt(
                                                                                        code,
                                                                                        stubs.get(i)
                                                                                                .end())))
                        .boxed()
                        .toList();
        if (unused.isEmpty()) {
            return Optional.empty();
        }
        String tidy = without(test.shownCode(), unused);
        List<String> imports =
                test.shownImports().stream()
                        .filter(
                                line ->
                                        Pattern.compile(
                                                        "\\b"
                                                                + Pattern.quote(
                                                                        line.replaceAll(
                                                                                ".*\\.|;", ""))
                                                                + "\\b")
                                                .matcher(tidy)
                                                .find())
                        .toList();
        return Optional.of(
                new SuggestedTest(
                                test.testClass(),
                                test.name(),
                                without(code, unused),
                                test.call(),
                                test.today(),
                                test.withMutant(),
                                test.file(),
                                test.newFile(),
                                null,
                                null,
                                test.observedOnly())
                        .withTidy(tidy, imports));
    }

    /** Both forms of a test have the same stubs, though not on the same lines. */
    private static String without(String method, List<Integer> unused) {
        StringBuilder rest = new StringBuilder(method);
        List<MatchResult> stubs = in(method);
        for (int i = stubs.size() - 1; i >= 0; i--) {
            if (unused.contains(i)) {
                rest.delete(stubs.get(i).start(), stubs.get(i).end());
            }
        }
        return rest.toString();
    }

    private static List<MatchResult> in(String method) {
        return STUB.matcher(new Lexed(method, false).code()).results().toList();
    }

    private static long lineAt(String text, int offset) {
        return 1 + text.chars().limit(offset).filter(c -> c == '\n').count();
    }
}
