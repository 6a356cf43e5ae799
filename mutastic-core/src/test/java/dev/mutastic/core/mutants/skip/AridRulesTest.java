package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Unskipped.assertLeft;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

class AridRulesTest {
    private static final String LOGGING =
            """
            import java.util.logging.*;
            class A {
                static final Logger LOG = Logger.getLogger(A.class.getName());
                int count;
                void log(int n, java.util.List<String> all, StringBuilder text) {
                    LOG.info("n is " + (n + 1) + (n > 2 ? "s" : ""));
                    LOG.log(Level.FINE, "{0}", new Object[] {n * 2, all.size()});
                    LOG.fine(() -> "twice " + n * 2);
                    int shown = n - 3;
                    if (n > 4 && shown < 9) { LOG.warning(String.format("%d", shown)); }
                    if (LOG.isLoggable(Level.FINE)) { LOG.fine(all.get(n + 1)); }
                    int used = n - 3; // left: 3 ISUB
                    LOG.info("" + used);
                    count = used; // left: count=
                    LOG.info(all.remove(n + 1)); // left: remove 1 IADD
                    LOG.info("" + count++); // left: 1 IADD count=
                    LOG.info(text.append('a').toString()); // left: append 97
                    if (LOG.isLoggable(Level.FINE)) { all.clear(); } // left: isLoggable if clear
                    if (n > 5) { LOG.info("big"); return; } // left: 5 if
                    System.out.println(); // left: println
                }
            }
            """;

    @Test
    void skipsLoggingWithWhatOnlyFeedsIt() {
        Unskipped.assertMatchComments(LOGGING);
    }

    @Test
    void skipsLoggingWhereTextIsAddedWithABuilder() {
        Unskipped.assertMatchComments(LOGGING, "--release", "8");
    }

    @Test
    void skipsTheEmptyingOfAMethodOnlyIfItDoesNothingButLog() {
        CompiledClass type =
                Snippet.compile(
                                """
                class A {
                    static java.util.logging.Logger log;
                    void logs() { log.info("a"); }
                    void works() { log.info("a"); notify(); }
                    void asserts() { assert log != null; notify(); }
                }
                """)
                        .classes()
                        .get(0);
        SkipRules rules = new SkipRules(List.of(), List.of(), Arid.SKIP);

        assertThat(type.node().methods)
                .filteredOn(method -> !method.name.startsWith("<"))
                .filteredOn(
                        method -> {
                            Site first =
                                    new Site(
                                            type,
                                            method,
                                            Objects.requireNonNull(Methods.first(method)));
                            return rules.check(first, Unskipped.change(first, Opcodes.RETURN))
                                    .isPresent();
                        })
                .extracting(method -> method.name)
                .containsExactly("logs");
    }

    @Test
    void skipsMetricsAndCapacities() {
        Unskipped.assertMatchComments(
                """
                package io.micrometer.core.instrument;
                interface Timer { void record(long n); void record(Runnable work); }
                class A {
                    void run(Timer timer, int n, java.util.ArrayList<A> all) {
                        long start = System.nanoTime();
                        timer.record(() -> notify()); // left: record notify
                        timer.record(System.nanoTime() - start);
                        all.ensureCapacity(n + 1);
                        Object list = new java.util.ArrayList<A>(n > 8 ? n * 2 : 16);
                        Object bounded = new java.util.concurrent.ArrayBlockingQueue<A>(n + 1); // left: 1 IADD
                    }
                    public int hashCode() {
                        return 31 * super.hashCode() + "a".charAt(0); // left: hashCode a charAt 0
                    }
                }
                """);
    }

    @Test
    void skipsGettersAndDescriptionsUnlessTurnedOff() {
        Snippet snippet =
                Snippet.compile(
                        """
                class A {
                    int size;
                    int size() { return size; }
                    int sizeOf(A other) { return other.size; }
                    public String toString() { return "A"; }
                }
                class TextBuilder {
                    public String toString() { return "text"; }
                }
                """);
        List<Operator> operators = Operators.select(List.of("mutastic/return-value"));
        MutantSelection skipping =
                new MutantSelection(
                        operators, List.of(), List.of(), List.of(), List.of(), Arid.SKIP);

        assertThat(MutantFinder.find(snippet.classes(), skipping))
                .extracting(mutant -> mutant.site().line(), Mutant::skip)
                .containsExactly(
                        tuple(3, new Skip(SkipKind.ARID, "trivial getter of size")),
                        tuple(4, null),
                        tuple(5, new Skip(SkipKind.ARID, "toString")),
                        tuple(8, null));
        assertThat(snippet.mutants("mutastic/return-value"))
                .hasSize(4)
                .allMatch(mutant -> mutant.skip() == null);
    }

    @Test
    void skipsWhatOnlyFeedsTheMessageOfAnException() {
        Unskipped.assertMatchComments(
                """
                class A {
                    static class CodeException extends RuntimeException { CodeException(String s, int code) {} }
                    void f(int i, java.util.Queue<String> all) {
                        if (i < 0) throw new IllegalStateException("at " + (i + 1)); // left: if ATHROW
                        int next = i + 2; // left: 2 IADD
                        if (next == 0) throw new Error(all.poll() + next); // left: if poll ATHROW
                        throw new CodeException(null, i + 400); // left: 400 IADD ATHROW
                    }
                }
                """);
    }

    @Test
    void skipsOneEmptyCollectionForAnother() {
        Snippet snippet =
                Snippet.compile(
                        """
            import java.util.*;
            class A {
                Collection<A> none(boolean set) { return set ? Set.of() : List.of(); }
                List<A> some(boolean on) { return on ? List.of(this) : List.of(); }
                List<A> open() { return new ArrayList<>(); }
                Object any() { return Map.of(); }
            }
            """);
        MutantSelection skipping =
                new MutantSelection(
                        Operators.select(List.of("mutastic/return-value")),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        Arid.SKIP);

        assertThat(MutantFinder.find(snippet.classes(), skipping))
                .extracting(Mutant::skip)
                .containsExactly(
                        new Skip(SkipKind.ARID, "an empty collection is returned already"),
                        null,
                        null,
                        null);
    }

    @Test
    void aBlockForLoggingMayBuildItsOwnTextAndNothingElse() {
        Unskipped.assertMatchComments(
                """
            import java.util.*; import java.util.logging.*;
            class A {
                final Logger log = Logger.getLogger("a");
                int count;
                static int all;
                void f(StringBuilder out, Object[] slots, int[] ns, Queue<A> queue) {
                    if (log.isLoggable(null)) { var own = new StringBuilder(); own.append(7).append(8); log.fine("" + own); }
                    if (log.isLoggable(null)) { log.log(null, "", new Object[] {queue.poll()}); }
                    if (log.isLoggable(null)) { out.append(7); } // left: isLoggable if append 7
                    if (log.isLoggable(null)) { slots[7] = null; } // left: isLoggable if 7
                    if (log.isLoggable(null)) { ns[7] = 8; } // left: isLoggable if 7 8
                    if (log.isLoggable(null)) { count = 7; } // left: isLoggable if 7 count=
                    if (log.isLoggable(null)) { all = 7; } // left: isLoggable if 7 all=
                    if (log.isLoggable(null)) { return; } // left: isLoggable if
                    if (log.isLoggable(null)) { throw new Error(); } // left: isLoggable if ATHROW
                    log.fine(Arrays.toString(ns) + Math.abs(ns.length) + queue.isEmpty() + (slots[0] instanceof A));
                    log.fine(String.valueOf(queue.peek())); // left: peek
                    log.setLevel(null); // left: setLevel
                }
            }
            """);
    }

    @Test
    void skipsTheLookUpOfAMeterAndTheMixingOfAHash() {
        Unskipped.assertMatchComments(
                """
            package io.prometheus;
            interface Meter { Meter labels(String name); void inc(); void close(); }
            class A {
                void run(Meter meter, int n) {
                    meter.labels("sold").inc();
                    meter.labels("open").close(); // left: labels open close
                    Object map = new java.util.HashMap<A, A>(n + 7, 0.5f);
                    Object text = new StringBuilder("kept"); // left: kept
                }
                public int hashCode() {
                    int hash = 17;
                    hash = (int) (hash * 31L) ^ 7;
                    return super.hashCode() > 9 ? hash : 8; // left: hashCode 9 if
                }
                int hashCode(int n) { return n * 31; } // left: 31 IMUL
            }
            """);
    }

    @Test
    void skipsAResultThatOnlyChainsCalls() {
        assertLeft(
"""
class A {
    static final A ONE = new A(); static A lazy; static int last; int n;
    A set(int n) { this.n = n; return this; }
    A twice() { return set(1).set(2); }
    static A with(int n) { last = n; return ONE; }
    StringBuilder write(long n, StringBuilder out) { return out.append(n); }
    StringBuilder again(StringBuilder out) { return write(1, out); }
    A same() { return this; } // left
    A other(A that) { return that.set(1); } // left
    A maybe(boolean on) { notify(); return on ? this : ONE; } // left
    static A get() { lazy = new A(); return lazy; } // left
}
""",
                "mutastic/return-value");
    }

    @Test
    void skipsTheGrowthOfABufferButNotWhetherItGrowsInTime() {
        assertLeft(
"""
import java.util.Arrays;
class A {
    int[] items; int size;
    void early(int needed) { if (needed > items.length) grow(needed); }
    void late() { if (size >= items.length) grow(size); } // left
    void grow(int needed) { items = Arrays.copyOf(items, Math.max(needed, items.length * 2 + 1)); }
    void byHand(int needed) {
        int next = items.length + (items.length >> 1);
        if (next < needed) next = needed;
        int[] larger = new int[next];
        System.arraycopy(items, 0, larger, 0, size);
        items = larger;
    }
    void exact() { items = Arrays.copyOf(items, items.length + 1); } // left
    int[] copy() { return Arrays.copyOf(items, items.length * 2); } // left
    A(int initialCapacity) {}
    A(int limit, boolean on) {}
    Object sized(int n) { return new A(n + 1); }
    Object limited(int n) { return new A(n + 1, true); } // left
}
""",
                "mutastic/arithmetic",
                "mutastic/boundary",
                "math/swap-min-max");
    }

    @Test
    void skipsTheSizeOfAStreamsBufferAndItsEarlyFlushButNotALateOne() {
        assertLeft(
"""
import java.io.*;
class A {
    char[] buffer; int fill; Writer out;
    void drain() throws IOException { out.write(buffer, 0, fill); fill = 0; }
    void early(char[] text, int n) throws IOException {
        if (fill > n) {
            drain();
            if (n > buffer.length) { out.write(text, 0, n); return; }
        }
        notify();
    }
    void late() throws IOException { if (fill >= buffer.length) drain(); } // left
    void asked(int n) throws IOException { if (n > 9) drain(); } // left
    void more() throws IOException { if (fill > 9) { drain(); notify(); } } // left
    void read(Reader in, int bufferSize) {}
    void keep(int bufferSize) {}
    void sized(Reader in, int n) { read(new BufferedReader(in, n * 2), n + 1); }
    void bounded(int n) { keep(n + 1); } // left
}
""",
                "mutastic/arithmetic",
                "mutastic/boundary");
    }

    @Test
    void skipsTheMessageAmongAnExceptionsDataAndTheCacheOfAHash() {
        assertLeft(
"""
class A {
    static class AtException extends Exception { int at; AtException(String text, int at) { super(text); this.at = at; } }
    static class KeyException extends Exception { String key; KeyException(String key, int at) { super(key); this.key = key; } }
    int hash; int n;
    Object message() { return new AtException("at " + (n + 1), n); }
    Object data() { return new AtException("at", n + 1); } // left
    Object key() { return new KeyException("at " + (n + 1), n); } // left
    public int hashCode() {
        int known = hash;
        if (known == 0) hash = n;
        if (n == 0) notify(); // left
        return hash;
    }
}
""",
                "mutastic/arithmetic",
                "mutastic/negate-condition");
    }

    @Test
    void skipsPrivateMethodsThatServeOnlyAridCode() {
        assertLeft(
"""
class A {
    static java.util.logging.Logger log; int count;
    private static String message(int n) { return "at " + (n + 1); }
    private static String shared(int n) { return "at " + (n + 1); } // left
    private String counting(int n) { count = n + 1; return "at " + n; } // left
    private static int room(int n) { return n * 2; }
    private void trace(int n) { log.fine("" + n); }
    private void describe(StringBuilder out) { out.append(count + 1); }
    public String toString() { StringBuilder out = new StringBuilder(); describe(out); return "" + out; }
    Object f(int n, Exception e) {
        trace(n + 1);
        e.printStackTrace();
        if (n == 1) throw new IllegalStateException(message(n + 1));
        if (n == 2) throw new IllegalStateException(shared(n) + counting(n));
        StringBuilder text = new StringBuilder();
        text.append(n + 1).append(n + 2);
        if (n == 3) throw new IllegalStateException(text.toString());
        StringBuilder kept = new StringBuilder(room(n));
        kept.append(n + 1); // left
        if (n == 4) throw new IllegalStateException(kept.toString());
        return kept.append(shared(n));
    }
}
""",
                "mutastic/arithmetic",
                "mutastic/remove-void-call");
    }
}
