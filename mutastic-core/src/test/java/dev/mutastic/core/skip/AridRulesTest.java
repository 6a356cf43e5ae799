package dev.mutastic.core.skip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.bytecode.Methods;
import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.model.Skip;
import dev.mutastic.core.model.SkipKind;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.mutant.MutantFinder;
import dev.mutastic.core.mutant.MutantSelection;
import dev.mutastic.core.operator.Operator;
import dev.mutastic.core.operator.Operators;
import dev.mutastic.core.testing.Snippet;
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
}
