package dev.mutastic.core.mutants.equivalent;

import static dev.mutastic.core.mutants.equivalent.ProofClaims.assertSkipped;
import static dev.mutastic.core.testing.Snippet.selection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.core.testing.OtherCompilers;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.SkipKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each snippet states its proofs in comments, which {@link ProofClaims} checks. */
class EquivalenceTest {
    private static final String BOUNDARY = "mutastic/boundary";
    private static final String CALLS = "mutastic/remove-void-call";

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
                    void k(StringWriter out) { out.flush(); } // arid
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
    void worksOutFloatsOnTheBoundaryBitForBit() {
        assertSkipped(
                """
                class A {
                    double a(double d) { return Math.abs(d) < 0.5 ? Math.copySign(0.5, d) : d; } // equivalent
                    double b(double d) { return Math.abs(d) < 0.5 ? 0.5 : d; }
                    long c(double d) { long n = (long) Math.floor(d); return d < 0 ? -n : n; } // equivalent
                    double e(double d) { return d < 0 ? -d : d; } // arid
                    double f(double d) { return d > 0 ? 1 / d : 0; }
                    float g(float x) { return x > 100 ? 50 + (x - 100) * 0.9f : x / 2; } // equivalent
                    double h(double d) { return d > 3 ? 0.3 : d * 0.1; }
                    int i(double d) { if (d == 0) return 0; return d < 0 ? -1 : 1; } // equivalent
                    int j(double d) { if (d == 1) return 0; return d < 0 ? -1 : 1; }
                    byte k(int n) { return n < 255 ? (byte) (n + 1) : 0; } // equivalent
                    short l(int n) { return n < 255 ? (short) (n + 1) : 0; }
                }
                """,
                BOUNDARY);
    }

    @Test
    void toDivideByASignIsToMultiplyUnlessItMayBeZero() {
        assertSkipped(
                """
                class A {
                    final int checked; final int unchecked;
                    A(int n, int m) { checked = n; unchecked = m; if (n == 0) throw new Error(); }
                    int a(int x, int y) { return x * Integer.signum(y); }
                    int b(int x, int y) { return y == 0 ? 0 : x * Integer.signum(y); } // equivalent
                    long c(long x, boolean up) { return x * (up ? 1 : -1); } // equivalent
                    long d(long x, boolean up) { return x * (up ? 1 : 0); }
                    double e(double x, boolean up) { int sign = up ? 1 : -1; return x * sign; } // equivalent
                    double f(double x, double y) { return x * Math.signum(y); }
                    int g(int x) { return x * Integer.signum(checked); } // arid
                    int h(int x) { return x * Integer.signum(unchecked); }
                    int i(int x, int y) {
                        int sign = Integer.signum(y);
                        if (Integer.signum(x) * sign == 0) return 0;
                        return x * sign; // equivalent
                    }
                }
                """,
                "mutastic/arithmetic");
    }

    @Test
    void provesFastPathsAroundCodeThatHasNothingToDo() {
        assertSkipped(
                """
                import java.io.*; import java.math.*; import java.util.*;
                class A {
                    final byte[] buffer = new byte[8]; StringBuilder out;
                    private void pad(int n) { for (int i = 0; i != n; i++) out.append(' '); }
                    private void line(int n) { pad(n); out.append('.'); }
                    void shared(int n) { while (n-- != 0) notify(); }
                    void hook(int n) {}
                    void a(int n) { if (n > 0) pad(n); } // equivalent
                    void b(int n) { if (n > 1) pad(n); }
                    void c(int n) { if (n > 0) line(n); }
                    void d(int n) { if (n > 0) shared(n); } // arid
                    void e(int n, A other) { if (other != null && n > 0) other.shared(n); }
                    void f(int n) { if (n > 0) hook(n); }
                    void g(List<A> all) { if (all.size() > 0) all.clear(); } // arid
                    String h(String s) { return s.length() > 0 ? s.trim() : s; } // arid
                    BigDecimal i(BigDecimal x) { return x.signum() < 0 ? x.negate() : x; } // arid
                    BigDecimal j(BigDecimal x, BigDecimal y) { return y.compareTo(BigDecimal.ZERO) > 0 ? x.add(y) : x; } // arid
                    BigDecimal k(BigDecimal x, BigDecimal y) { return y.compareTo(BigDecimal.ZERO) > 0 ? x.multiply(y) : x; }
                    void l(InputStream in) throws IOException { while (in.read(buffer) > 0) notify(); } // arid
                    void m(InputStream in, byte[] given) throws IOException { while (in.read(given) > 0) notify(); }
                    void n(InputStream in) throws IOException { while (in.read() > 0) notify(); }
                    String o(String s) {
                        int end = s.length();
                        while (end > 0 && s.charAt(end - 1) == ' ') end--;
                        if (end == 7) return "";
                        return s.length() > end ? s.substring(0, end) : s; // equivalent
                    }
                    String p(String s, int start) {
                        int end = s.length();
                        while (end != 0 && end > 3 && s.charAt(end - 1) == ' ') end--;
                        return start > 0 || end != s.length() ? s.substring(start, end) : s; // equivalent
                    }
                    boolean q(int n) {
                        int left = n;
                        while (left > 0 && hashCode() == 1) left--;
                        if (left == n) return false;
                        return left < n; // equivalent
                    }
                }
                """,
                BOUNDARY);
    }

    @Test
    void aChangeThatEndsInTheSameExceptionOnlyWordsIt() {
        assertSkipped(
                """
                class A {
                    static class Coded extends RuntimeException { Coded(int code) {} }
                    static void positive(int n) { if (n <= 0) throw new IllegalArgumentException(); }
                    int count;
                    void set(int n) { positive(n); count = n; }
                    void a(int n) { if (n == 0) throw new IllegalArgumentException("zero"); set(n); } // arid
                    void b(int n) { if (n == 0) throw new IllegalStateException("zero"); set(n); }
                    void c(int n) { if (n == 0) throw new IllegalArgumentException("zero"); count++; set(n); }
                    void d(int n) { if (n == 9) throw new IllegalArgumentException("nine"); set(n); }
                    int e(int n) { if (n == 0) throw new ArithmeticException("zero"); return 7 / n; } // arid
                    void f(int n) { positive(n); set(n); } // arid
                    void g(int n) { positive(n); set(n + 1); }
                    void h(int n) { positive(n); count++; set(n); }
                    void i(boolean on) { if (on) throw new Error("on"); throw new Error("off"); } // arid 2
                    void j(boolean on) { if (on) throw new Error("on"); throw new IllegalStateException(); }
                    void k(boolean on) { if (on) throw new Coded(1); throw new Coded(2); }
                    final Object given = new Object();
                    void guarded() { if (given == null) notify(); }
                }
                """,
                "mutastic/remove-throw",
                "mutastic/negate-condition",
                CALLS);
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
}
