package dev.mutastic.core.mutants.operator.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibraryOperatorsTest {
    private final List<Operator> operators =
            Operators.select(LibraryOperators.ALL.stream().map(CallOperator::id).toList());

    /** The lines that have a mutant which is not skipped must be those marked {@code // yes}. */
    private void assertMutatesMarkedLines(String source, String... options) {
        List<String> lines = source.lines().toList();
        List<Mutant> mutants =
                MutantFinder.find(
                        Snippet.compile(source, options).classes(), MutantSelection.of(operators));
        assertThat(
                        mutants.stream()
                                .filter(each -> each.skip() == null)
                                .map(each -> lines.get(each.site().line() - 1)))
                .containsExactlyInAnyOrderElementsOf(
                        lines.stream().filter(line -> line.endsWith("// yes")).toList());
    }

    @Test
    void leavesWhatTheCompilerWrote() {
        assertMutatesMarkedLines(
                """
                import java.util.*;
                class A {
                    enum Size { S(1); Size(int n) {} }
                    String text; String[] texts;
                    A(int x, int y) {}
                    String join(String a, int b) { text += a; texts[b] += b; return a + b + "c"; }
                    int sum(List<Integer> all) { int n = 0; for (int x : all) n += x; return n; }
                    int pick(String s) { switch (s) { case "a": return 1; default: return 0; } }
                    Object capture(int x, int y) { return new A(x, x) { int f() { return x - y; } }; }
                    void add(StringBuilder to, int n) { to.append("n" + n); } // yes
                }
                """,
                "--release",
                "8");
    }

    @Test
    void swapsOnlyArgumentsWhoseOrderMatters() {
        assertMutatesMarkedLines(
                """
                import java.util.*;
                class A {
                    int n;
                    static int less(int a, int b) { return a - b; }
                    static int both(int a, int b) { return a + b; }
                    static void link(A from, A to) {}
                    int next() { return n++; }
                    int n() { return n; }
                    void f(int x, int y, A other, Map<String, Integer> map) {
                        less(x, y); // yes
                        less(x, next()); // yes
                        less(n(), other.n); // yes
                        link(this, other); // yes
                        x = Integer.compare(x, y); // yes
                        less(other.n + 1, other.n + 1);
                        less(n, next());
                        both(x, y);
                        "text".subSequence(x, y);
                        Math.addExact(x, y);
                        if (Integer.compare(x, y) == 0) return;
                        Object old = map.put("a", x);
                    }
                    void g(int x, int y) { less(x, x++); less(y, y = 2); }
                }
                """);
    }

    @Test
    void makesNoMutantThatTheSourceCouldNotFollowOrThatIsPlainlyEquivalent() {
        assertMutatesMarkedLines(
                """
                import java.util.*; import java.util.stream.*;
                class A {
                    String load() { return "x"; }
                    A copy() { return new A(); }
                    Object a(Stream<String> s) { return s.map(String::trim); } // yes
                    Object b(Stream<String> s) { return s.map(String::length); }
                    Object c(Stream<List<String>> s) { return s.map(x -> List.of(1)); }
                    Object d(Optional<String> o) { return o.orElse("none"); } // yes
                    Object e(Optional<String> o) { return o.orElse(load()); }
                    Object f(Map<String, String> m) { return m.getOrDefault("k", null); }
                    boolean g(String s) { return s.indexOf('x') >= 0 || s.indexOf('y') != -1; }
                    int h(String s) { return s.indexOf('x'); } // yes
                    boolean i(List<String> l) { return l.add("x"); }
                    static class Builder<B extends Builder<B>> {
                        B self() { return null; }
                        B again() { return self(); }
                    }
                    A j() { return copy(); }
                }
                """);
    }

    @Test
    void honoursExcludeCalls() {
        Snippet snippet =
                Snippet.compile("class A { int f(String s) { return Math.abs(s.indexOf('x')); } }");
        MutantSelection selection =
                new MutantSelection(
                        operators, List.of(), List.of(), List.of(), List.of("java.lang.Math"));
        assertThat(
                        MutantFinder.find(snippet.classes(), selection).stream()
                                .map(each -> each.operator() + " " + (each.skip() != null)))
                .containsExactlyInAnyOrder("math/remove-abs true", "string/swap-side false");
    }
}
