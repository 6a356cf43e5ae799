package dev.mutastic.core.mutants.equivalent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.core.testing.OtherCompilers;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A line's comment counts its mutants of the given operators that are {@code equivalent} or {@code
 * arid}. All others must stay, so a line with no comment is a near miss.
 */
class EquivalenceTest {
    private static final String BOUNDARY = "mutastic/boundary";
    private static final String CALLS = "mutastic/remove-void-call";
    private static final Pattern CLAIM = Pattern.compile("// (equivalent|arid)(?: (\\d))?$");

    private static final String BOUNDARIES =
            """
            import java.util.*;
            class A {
                int field; volatile int shared; double best;
                boolean a(List<A> all) { return all.size() > -1; } // equivalent
                boolean b(List<A> all) { return all.size() < 0; }
                boolean c(String s) { return s.indexOf('x') < -2; } // equivalent
                boolean d(int n) { return (n & 7) > 8; } // equivalent
                boolean e(int n) { return Math.abs(n) < -1; }
                boolean f(int n) { return Math.abs(n / 2) < -1; } // equivalent
                boolean g(String s) { return s.length() + 1 > -2147483648; }
                boolean h(String s) { return s.length() * 2 > -2; }
                int i(int a, int b) { int d = a - b; if (d == 0) return 0; return d < 0 ? -1 : 1; } // equivalent
                int j(int a, int b) { return a > b ? a : b; } // equivalent
                int k(int a, int b) { return a > b ? a : 0; }
                long l(long a, long b) { return a > b ? a - b : b - a; } // equivalent
                int m(int a) { return a < 0 ? -a : a; } // equivalent
                void n(int a) { if (a > field) field = a; } // equivalent
                void o(int a) { if (a > shared) shared = a; }
                void p(int a) { if (a > field) { field = a; notify(); } }
                int q(int[] all, int i, int most) { if (all[i] > most) most = all[i]; return most; } // equivalent
                String r(String s, int most) { return s.length() > most ? s.substring(0, most) : s; } // equivalent
                String s(String s, int most) { return s.length() > most ? s.substring(1, most) : s; }
                double t(double d) { return d > 1.5 ? 1.5 : d; } // equivalent
                void u(double d) { if (d > best) best = d; } // arid
                void v(List<A> all) { if (all.size() > 0) for (A a : all) a.notify(); } // equivalent
                void w(List<A> all) { if (all.size() > 1) for (A a : all) a.notify(); }
                void x(int[] all, int n) { if (n > 0) System.arraycopy(all, 1, all, 0, n); } // arid
                void y(int[] all, int n) { if (n > 1) System.arraycopy(all, 1, all, 0, n); }
                String z(String a, String b) { return a.compareTo(b) > 0 ? a : b; } // arid
                A tie(Comparator<A> by, A a, A b) { return by.compare(a, b) > 0 ? a : b; }
                private int again(int n) { return n >= 0 ? n : again(-n); }
                int caught(int a, int b) { try { return a > b ? a : b; } finally { notify(); } } // equivalent
            }
            """;

    @Test
    void provesBoundariesThatNoValueCanShow() {
        assertSkipped(BOUNDARIES, BOUNDARY);
    }

    @Test
    void provesTheSameOfTheEclipseCompilersCode(@TempDir Path folder) throws IOException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        OtherCompilers.eclipse(Files.writeString(folder.resolve("A.java"), BOUNDARIES), classes);
        assertSkipped(BOUNDARIES, CompiledClasses.read(List.of(classes)), BOUNDARY);
    }

    @Test
    void aCounterKeepsItsRangeOnlyIfItCannotOverflow() {
        assertSkipped(
                """
                class A {
                    void up(int n) {
                        for (int i = 0; i < n; i++)
                            if (i > -1) notify(); // equivalent
                    }
                    void past(int n) {
                        for (int i = 0; i <= n; i++)
                            if (i > -1) notify();
                    }
                    void down(int n) {
                        for (int i = 9; i > 0; i--)
                            if (i < 10) notify(); // equivalent
                    }
                    void both(int n) {
                        for (int i = 0; i < n; i++) {
                            if (i > -1) notify();
                            if (n == 3) i -= 2;
                        }
                    }
                }
                """,
                BOUNDARY);
    }

    @Test
    void provesValuesThatAreTheSameOrUnread() {
        assertSkipped(
                """
                class A {
                    int a(int x) { return x * 1; } // equivalent
                    int b(int x) { return 1 * x; }
                    long c(long x) { return x + 0; } // equivalent
                    double d(double x) { return x * -1.0; } // equivalent
                    double e(double x) { return x + 0; }
                    int f(int x, int y) { return y == 0 ? x + y : 7; } // equivalent
                    int g(int x) { int unused = x * 3; return x; } // equivalent
                    int h(int x, int y) { int unused = x * y; return x; }
                    void i(int x) { int n = x + 1; try { notify(); n = 0; } catch (Error e) { f(n, n); } }
                    void j(int[] all) { int seen = 0; while (all[0] == 1) seen++; } // equivalent
                    int k(int[] all) { int seen = 0; while (all[0] == 1) seen++; return seen; }
                }
                """,
                "mutastic/arithmetic",
                "mutastic/increment");
    }

    @Test
    void provesResultsThatAreKnownOrDropped() {
        assertSkipped(
                """
                class A {
                    int a(int x) { if (x == 0) return x; throw new Error(); } // equivalent
                    int b(int x) { if (x == 1) return x; throw new Error(); }
                    Object c(Object x) { if (x == null) return x; throw new Error(); } // equivalent
                    boolean d(boolean ok) { if (!ok) return ok; throw new Error(); } // equivalent
                    String e(String s) { if (s.isEmpty()) return s; throw new Error(); } // arid
                    private int dropped() { return 1; } // equivalent
                    private int usedInside() { return 1; }
                    private int referred() { return 1; }
                    @Deprecated private int annotated() { return 1; }
                    int shared() { return 1; }
                    java.util.function.IntSupplier s = this::referred;
                    void f() { dropped(); usedInside(); referred(); annotated(); shared(); }
                    class B { int n = usedInside(); }
                }
                """,
                "mutastic/return-value");
    }

    @Test
    void provesCallsThatDoNothing() {
        assertSkipped(
                """
                import java.io.*;
                class A {
                    static void check(Object o) { if (o == null) throw new IllegalArgumentException(); }
                    static void notNull(Object o) { if (o == null) throw new NullPointerException("o"); }
                    static void mocked(Object o) {}
                    private void idle() {}
                    void hook() {}
                    int a(String s) { int n = s.length(); check(s); return n; } // equivalent
                    int b(String s) { check(s); return s.length(); }
                    int c(String s) { notNull(s); return s.length(); } // arid
                    int d(String s) { notNull(s); return b(s); }
                    int e(String s, int n) { notNull(s); return n > 0 ? s.length() : 0; }
                    int f(String s, StringBuilder out) { notNull(s); out.append('a'); return s.length(); }
                    A g(String s) { notNull(s); return new A(s); } // arid
                    void h() { idle(); } // equivalent
                    void i() { hook(); mocked(this); }
                    void j() throws IOException { Writer out = new StringWriter(); out.flush(); } // equivalent
                    void k(StringWriter out) { out.flush(); }
                    void l() throws IOException { Writer out = new BufferedWriter(null); out.flush(); }
                    A(String s) { s.trim(); }
                }
                """,
                CALLS);
    }

    @Test
    void provesFastPathsAndCodeThatCannotRun() {
        assertSkipped(
                """
                class A {
                    final int n; final String s;
                    A(int n, String s) { this.n = n; this.s = s; }
                    public boolean equals(Object o) {
                        if (this == o) return true; // equivalent
                        if (!(o instanceof A)) return false;
                        return n == ((A) o).n && java.util.Objects.equals(s, ((A) o).s);
                    }
                    void each(String s) {
                        if (s.isEmpty()) return; // equivalent
                        for (int i = 0; i < s.length(); i++) notify();
                    }
                    void more(String s) {
                        if (s.isEmpty()) return;
                        for (int i = 0; i < s.length(); i++) notify();
                        notify();
                    }
                    void never(int[] all) { if (all.length < 0) throw new Error(); } // equivalent 2
                    void flag(Object o) {
                        boolean given = o != null;
                        if (!given) return;
                        notifyAll();
                        if (o == null) notify(); // equivalent
                    }
                }
                """,
                "mutastic/force-condition",
                "mutastic/remove-throw");
    }

    @Test
    void trustsOnlyPrivateMethodsThatNoTestNames(@TempDir Path empty) {
        String source =
                """
                class A {
                    private boolean known(int n) { return n > 0; } // equivalent
                    private boolean open(int n) { return n > 0; }
                    boolean shared(int n) { return n > 0; }
                    private int sign(int n) { while (n != 1) n = hashCode(); return n; }
                    boolean f(int n) { return known(1) & known((n & 3) + 1) & open(1) & open(n) & shared(1); }
                    boolean g(int n) { return sign(n) > 0; } // equivalent
                }
                """;
        Snippet snippet = Snippet.compile(source);
        assertSkipped(source, snippet.classes(), BOUNDARY);

        Path tests = Snippet.compile("class T { String name = \"known\"; }").folder();
        for (Path root : List.of(tests, empty)) {
            assertThat(
                            MutantFinder.find(
                                    snippet.classes(),
                                    () -> Callers.NONE,
                                    new TestStrings(List.of(root, empty.resolve("absent"))),
                                    selection(Arid.SKIP, BOUNDARY)))
                    .filteredOn(mutant -> mutant.skip() != null)
                    .hasSize(root == tests ? 0 : 2);
        }
    }

    @Test
    void everyCopyOfAFinallyBlockMustAgree() {
        assertSkipped(
                """
                class A {
                    void f() {
                        int n = 0;
                        try { notify(); n = 1; } finally { if (n > 0) notifyAll(); }
                    }
                }
                """,
                BOUNDARY);
    }

    @Test
    void whatHoldsOnlyByCustomRunsWithAridOff() {
        assertThat(
                        MutantFinder.find(
                                Snippet.compile(BOUNDARIES).classes(),
                                selection(Arid.OFF, BOUNDARY)))
                .extracting(mutant -> mutant.skip() == null ? null : mutant.skip().kind())
                .contains(SkipKind.EQUIVALENT)
                .doesNotContain(SkipKind.ARID);
    }

    @Test
    void saysEachProofInTheNamesOfItsCode() {
        Snippet snippet =
                Snippet.compile(
                        """
                        class A {
                            void f(java.util.List<A> all, int a, int b, String s) throws Exception {
                                if (all.size() > -1) notify();
                                a = a > b ? a : b;
                                int unused = a * 3;
                                if (s.length() < 0) throw new Error();
                                new java.io.StringWriter().flush();
                                if ("1".equalsIgnoreCase(s) && b == 0) wait(a + b);
                                dropped();
                            }
                            private int dropped() { return 1; }
                        }
                        """);

        assertThat(snippet.mutantsWithProofs())
                .filteredOn(mutant -> mutant.skip() != null)
                .extracting(mutant -> Objects.requireNonNull(mutant.skip()).reason())
                .containsExactly(
                        "`all.size()` is at least 0 here, so it is always greater than `-1`",
                        "when `a` equals `b`, both branches do the same",
                        "it only changes a value of `unused` that nothing reads",
                        "this code cannot run, because `s.length()` is at least 0 here, so it is never less than `0`",
                        "`flush()` does nothing here, as the object is a `StringWriter`",
                        "the change to `\"1\".equalsIgnoreCase(s)` leaves every result as it is, as the constant has no letter",
                        "the change to `a + b` leaves every result as it is, since `b` is always 0",
                        "no caller uses the result of `dropped`");
    }

    private static void assertSkipped(String source, String... operators) {
        assertSkipped(source, Snippet.compile(source).classes(), operators);
    }

    private static void assertSkipped(
            String source, List<CompiledClass> classes, String... operators) {
        List<String> lines = source.lines().map(String::strip).toList();
        List<String> claimed = new ArrayList<>();
        for (String line : lines) {
            Matcher claim = CLAIM.matcher(line);
            if (claim.find()) {
                int count = claim.group(2) == null ? 1 : Integer.parseInt(claim.group(2));
                claimed.addAll(
                        Collections.nCopies(
                                count, claim.group(1).toUpperCase(Locale.ROOT) + " " + line));
            }
        }
        List<String> found = new ArrayList<>();
        for (Mutant mutant : MutantFinder.find(classes, selection(Arid.SKIP, operators))) {
            Skip skip = mutant.skip();
            if (skip != null && skip.audited()) {
                found.add(skip.kind() + " " + lines.get(mutant.site().line() - 1));
            }
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(claimed);
    }

    private static MutantSelection selection(Arid arid, String... operators) {
        return new MutantSelection(
                Operators.select(List.of(operators)),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                arid);
    }
}
