package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.operator.Operators;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However the source is laid out, each mutant has an edit that compiles and behaves as it does. */
class TypedEditsTest {
    private static final String SAMPLE =
            """
            import java.util.*; import java.util.function.*; import java.util.stream.*;
            public class Sample {
                static String log;
                static void say(Object o) { log = log.concat(o + ";"); }
                %s
                public static String run(int a, int b) { log = ""; %s return log; }
            }
            """;

    /** Members, then the statements that use them. A line may end at each {@code ~}. */
    static List<String[]> samples() {
        return List.of(
                new String[] {
                    """
                    record Box(Object item) {}
                    static Object any(int n) { return Arrays.asList(null, "é", new Box(""), 2, 3).get(n + 1); }
                    static boolean empty(Object o) {~return o instanceof String s~&& s.isEmpty(); }
                    static void early(Object o) {~if (!(o instanceof Box box))~return;~say(box); }
                    static void chain(Box box, boolean on) {
                        if (box.item() instanceof Integer n) {~say(n); }~else if (on~&& box.item() instanceof String s)~say(s);
                    }
                    static void later(Object o, boolean on) { say(o instanceof Integer n~&& on~&& n > 2 ? n : o); }
                    """,
                    "Object o = any(a); say(empty(o)); early(any(b)); chain(new Box(o), b > 0); later(o, b > 1);"
                },
                new String[] {
                    """
                    static class Refusal extends Exception { Refusal(String why) { super(why); } }
                    static void check(int n) throws Refusal {~if (n > 2)~throw new Refusal(~"is " + n); }
                    static int twice(int n) { say(n);~return n~* 2; }
                    static void guard(int n) {
                        if (n == 0) {~throw new IllegalStateException("" + twice(n)); }~else if (n == 1)~say("one");
                    }
                    static int unboxed(Integer n) {~return n; }
                    static Comparator<String> order() {~return Comparator.comparing(~s -> s.length() + twice(1)); }
                    static List<String> names(int n) {~return n > 1~? List.of(\"""
                        x
                        \""")~: Arrays.asList("b"); }
                    """,
                    """
                    try {~check(~twice(a) - a);~} catch (Refusal e) {~say("refused"); }
                    for (Iterator<?> it = List.of(1).iterator(); it.hasNext(); say(twice(a)), say(b))~it.next();
                    switch (b) {~case 1 ->~say(twice(a));~default ->~say(names(b)); }
                    say(order().compare("a", "")); guard(a); unboxed(b < 0 ? null : b);
                    """
                },
                new String[] {
                    """
                    final IntPredicate odd = x ->~x % 2 != 0;
                    static int next() { say("next"); return 2; }
                    static String cut(String s) {~return s~.substring(0,~s.length() - 1); }
                    """,
                    """
                    Stream.of(a, b, 2)~.filter(x ->~x > 0 && (x < 3~|| !log.isEmpty()))~.map(x -> {~say(x);~return x + 1; })
                        .limit(next())~.forEach(x ->~say(~String.valueOf(x).trim()));
                    Stream<String> all = Stream.of("ab", "c")~.map(Sample::cut);
                    all.skip(next() - 1)~.forEach(Sample::say);
                    say(Stream.of(a, b).map(x ->~new StringBuilder("" + next())).map(x -> List.of(x.length()))
                        .flatMap(x -> x.stream())~.map(x -> new ArrayList<>(Set.of(x + 1))).anyMatch(x -> x.get(0) > 1));
                    new Object() { void go() {~say(new Sample().odd.test(a)); } }~.go();
                    """
                });
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("samples")
    void eachEditIsItsMutant(String members, String statements, @TempDir Path folder)
            throws Exception {
        Random random = new Random(members.length());
        List<String> gaps = List.of(" ", "\n\t", "\r\n    ", " // a; b\n  ");
        String source =
                Pattern.compile("~")
                        .matcher(SAMPLE.formatted(members, statements))
                        .replaceAll(gap -> gaps.get(random.nextInt(gaps.size())));
        Project project =
                Project.compile(
                        folder,
                        source,
                        Operators.select(List.of("default")),
                        "-g",
                        "-XDstringConcat=inline");

        assertThat(project.views()).filteredOn(view -> view.span() == null).isEmpty();
        HandEdits.assertBehaveAsMutants(project);
    }

    @Test
    void statementsAreLaidOutAsTheirNeighboursAre(@TempDir Path folder) throws Exception {
        String source =
                "class Sample {\r\n\tint f(String s) {\r\n\t\treturn s\r\n\t\t\t.length();\r\n\t}\r\n}";

        assertThat(Project.compile(folder, source).views())
                .extracting(SourceView::replacement)
                .containsExactly("s\r\n\t\t\t.length();\r\n\t\treturn 0;");
    }

    @Test
    void aDescriptionAbridgesLongCodeByItsArguments() {
        String code =
                "names // all\n    .stream()\n    .forEach(\n name -> "
                        + "f(name); ".repeat(9)
                        + ")";

        assertThat(Edit.quote(code)).isEqualTo("`names.stream().forEach(...)`");
    }
}
