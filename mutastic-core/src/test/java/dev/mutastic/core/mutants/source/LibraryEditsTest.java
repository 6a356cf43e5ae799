package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.mutants.operator.library.CallOperator;
import dev.mutastic.core.mutants.operator.library.LibraryOperators;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every library operator has an effect, and its edit of the source has the same. */
class LibraryEditsTest {
    private static final List<String> IDS =
            LibraryOperators.ALL.stream().map(CallOperator::id).toList();

    private static final String STREAMS =
            """
            say(Stream.of(a, b, 2).filter(x -> x > 0)
                .skip(next()).min(Comparator.naturalOrder()).orElse(7));
            say(IntStream.of(a, b).map(x -> x * 2).anyMatch(x -> x > 2));
            say(Optional.ofNullable(a > 0 ? " x" : null).map(String::trim).map(String::length));
            say(IntStream.range(0, a).max().orElseGet(() -> b));
            Comparator<String> order = Comparator.comparing(String::length);
            say(order.thenComparing(Comparator.reverseOrder()).reversed().compare("a", "b"));
            """;
    private static final String COLLECTIONS =
            """
            LinkedList<Integer> list = new LinkedList<>(List.of(a, b, 2));
            list.add(next());
            if (a > 0) list.removeAll(Set.of(2));
            say(list.getFirst()); say(list);
            Map<Integer, Integer> map = new TreeMap<>(Map.of(1, 5));
            list.forEach(x -> map.putIfAbsent(x, 9));
            say(map.getOrDefault(a + 1, -1)); say(map);
            say(Collections.unmodifiableList(list) == list);
            """;
    private static final String STRINGS =
            """
            String s = a > 0 ? " aXa" : " ";
            say(s.substring(next()).startsWith("aX")); say(s.isBlank());
            say(s.equalsIgnoreCase(" axa")); say(s.replaceAll("a", "b"));
            StringBuilder text = new StringBuilder();
            text.append("<" + a).append(next()).append(b + ">");
            text.append(a).append(next()); text.append('.');
            say(text);
            say(new Sample().twice(a).n);
            """;
    private static final String NUMBERS =
            """
            say(max(a, b)); say(Math.floor(a / 2.0)); say(2 * Math.abs(a - b));
            say(BigDecimal.valueOf(a).negate().divide(BigDecimal.TEN, 2, RoundingMode.UP));
            LocalDate day = LocalDate.ofEpochDay(40);
            say(day.withDayOfMonth(9).plusDays(a).isBefore(day));
            say(mix(a * 2L, next(), 0.5, "x")); say(mix(5L, next(), 0.5, "x"));
            say(new Pair(a,
                b));
            """;

    @Test
    void eachOperatorHasAnEffectThatItsEditHasToo(@TempDir Path folder) throws Exception {
        Set<String> effective = new HashSet<>();
        for (String body : List.of(STREAMS, COLLECTIONS, STRINGS, NUMBERS)) {
            Project project = compile(folder, body);
            assertThat(project.views())
                    .allSatisfy(view -> assertThat(view.span()).as("%s", view).isNotNull());
            HandEdits.assertBehaveAsMutants(project);
            for (Mutant mutant : project.mutants()) {
                if (HandEdits.hasEffect(project, mutant)) {
                    effective.add(mutant.operator());
                }
            }
        }
        assertThat(effective).containsExactlyInAnyOrderElementsOf(IDS);
    }

    @Test
    void editsAreAsSmallAsAPersonWouldMakeThem(@TempDir Path folder) throws Exception {
        Project project =
                compile(
                        folder,
                        "say(Stream.of(max(a, 1)).sorted(Comparator.comparing(x -> -x)).findAny().orElse(b));");
        assertThat(
                        project.views().stream()
                                .map(view -> view.original() + " => " + view.replacement()))
                .contains(
                        "max => Math.min",
                        ".sorted(Comparator.comparing(x -> -x)) => ",
                        "orElse(b) => get()",
                        "plus(x) => this");
    }

    private static Project compile(Path folder, String body) throws IOException {
        String source =
                """
                import static java.lang.Math.max;
                import java.math.*; import java.time.*; import java.util.*; import java.util.stream.*;
                public class Sample {
                    record Pair(int x, int y) { public String toString() { return x + "/" + y; } }
                    static String log; int n;
                    static void say(Object o) { log += o + ";"; }
                    static int next() { log += "!"; return 1; }
                    static String mix(long p, long q, double r, String s) { return p - q + r + s; }
                    Sample plus(int x) { n += x; return this; }
                    Sample twice(int x) { return plus(x).plus(x); }
                    public static String run(int a, int b) { log = "";
                %s
                        return log;
                    }
                }
                """
                        .formatted(body);
        return Project.compile(
                folder, source, Operators.select(IDS), "-g", "-XDstringConcat=inline");
    }
}
