package dev.mutastic.core.advice.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.oracle.Strictness;
import dev.mutastic.core.advice.trace.Trace.Outcome;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.worker.protocol.TestTrace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracerTest {
    private static final String MAIN =
            """
            package shop;
            import java.util.*;
            public class Cart {
                private static final int[] LIMITS = {limit(5)};
                private static int visits;
                private final List<Object> notes = new ArrayList<>();
                private int items;
                private long total;
                public void add(int price) { items = 1; total = total + price; }
                public int getItems() { return items; }
                public static int twice(int base) { return base * 2; }
                public void note(int day) { notes.add(day + 1); }
                public static void print(Appendable out, char c) throws Exception { out.append((char) (c + 1)); }
                private static int limit(int base) { return base * 2; }
                public static int first() { return LIMITS[0]; }
                public static int visit(int times) { visits = visits + times; return visits; }
                public static int max(int a, int b) {
                    if (a > b) {
                        return a;
                    }
                    return b;
                }
                public static void refuse(int n) { throw new IllegalStateException("only " + (n + 1)); }
                public static void drain(int left) { while (left != 0) { left = left - 2; left = left == Integer.MIN_VALUE ? 4 : left; } }
                public void spin(int price) { for (int i = 0; i < 20_000; i++) { items = i; } total = price + 1; }
                public Object keep(Object thing, int n) { notes.add(thing); items = n + 1; return thing; }
                public static int pick(Set<Object> from, Object one) { return (from.iterator().next() == one ? 4 : 6) * 2; }
                public void forget(int n) { if (n > 0) { notes.clear(); } }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import java.util.*;
            import org.junit.jupiter.api.*;
            class CartTest {
                static class Trap extends ArrayList<Object> {
                    static void spring() { System.setProperty("sprung", "yes"); throw new Error(); }
                    public String toString() { spring(); return ""; }
                    public int hashCode() { spring(); return 0; }
                    public boolean equals(Object other) { spring(); return false; }
                    public int size() { spring(); return 0; }
                    public Iterator<Object> iterator() { spring(); return null; }
                }
                static void positive(int value) { assertNotEquals(0, value); }
                @Test void part() { Cart cart = new Cart(); cart.add(30); assertEquals(1, cart.getItems()); }
                @Test void loose() { assertTrue(Cart.twice(4) > 0); }
                @Test void fluent() { org.assertj.core.api.Assertions.assertThat(Cart.twice(4)).as("twice").isPositive(); }
                @Test void helped() { positive(Cart.twice(4)); }
                @Test void unused() { assertEquals(1, 1, "got " + Cart.twice(4)); }
                @Test void zero() { assertEquals(0, Cart.twice(0)); }
                @Test void exact() { assertEquals(8, Cart.twice(4)); }
                @Test void random() { Cart.twice(new Random().nextInt()); }
                @Test void notes() { new Cart().note(3); }
                @Test void prints() throws Exception { Cart.print(new java.io.StringWriter(), 'b'); }
                @Test void limits() { assertTrue(Cart.first() > 0); }
                @Test void visits() { Cart.visit(2); }
                @Test void ties() { assertEquals(3, Cart.max(3, 3)); }
                @Test void refuses() { assertThrows(IllegalStateException.class, () -> Cart.refuse(3)); }
                @Test void drains() { Cart.drain(4); }
                @Test void spins() { new Cart().spin(5); }
                @Test void picks() { Object one = new Object(); Cart.pick(new HashSet<>(List.of(one, new Object())), one); }
                @Test void extracts() { Cart cart = new Cart(); cart.add(30); org.assertj.core.api.Assertions.assertThat(cart).extracting(Cart::getItems).isEqualTo(1); }
                @Test void toils() { for (int i = 0; i < 15; i++) { new Cart().spin(5); } }
                @Test void forgets() { new Cart().forget(0); }
                @Test void trapped() {
                    for (Object trap : List.of(new Trap(), Collections.unmodifiableList(new Trap()), Optional.of(new Trap()))) {
                        assertSame(trap, new Cart().keep(trap, 1));
                    }
                    assertNull(System.getProperty("sprung"));
                }
            }
            """;

    @TempDir static Path project;
    private static Tracer tracer;
    private static List<Mutant> mutants;

    @BeforeAll
    static void open() throws IOException {
        SnippetProject shop = SnippetProject.in(project, "Cart", MAIN, TESTS);
        List<CompiledClass> main = CompiledClasses.read(shop.layout().classes());
        mutants =
                MutantFinder.find(
                        main,
                        MutantSelection.of(
                                Operators.select(
                                        List.of("mutastic/boundary", "mutastic/arithmetic"))));
        tracer =
                new Tracer(
                        shop.layout(),
                        List.of(shop.setup()),
                        new EngineSettings(1, Isolation.AUTO, 1, false, Rechecks.NONE),
                        new Assertions(List.of()),
                        main,
                        mutants);
    }

    @AfterAll
    static void close() {
        tracer.close();
    }

    @Test
    void namesTheFieldThatDiffersAndThoseAssertedBesideIt() {
        TraceChange total =
                new TraceChange(
                        TestTrace.Kind.WRITE,
                        new TracePlace("shop.Cart", "add", "Cart.java", 9),
                        "Cart.total",
                        "30",
                        "-30");
        Trace trace = trace("add", "part");

        assertThat(trace.firstValue()).isEqualTo(total);
        assertThat(trace.fields())
                .containsExactly(
                        new Trace.Field(
                                total,
                                "Cart",
                                "total",
                                false,
                                true,
                                false,
                                Strictness.NONE,
                                List.of("items")));
        assertThat(trace.assertions()).isEqualTo(Strictness.EXACT);
    }

    @Test
    void anExtractedFieldIsAsserted() {
        assertThat(trace("add", "extracts").fields().get(0).assertedSiblings())
                .containsExactly("items");
    }

    @Test
    void toClearAnEmptyCollectionIsNoUpdate() {
        TraceChange first = trace("forget", "forgets").firstValue();

        assertThat(first == null ? null : first.kind()).isNotEqualTo(TestTrace.Kind.UPDATE);
    }

    @Test
    void tellsWhichAssertionTookAResult() {
        assertThat(
                        Stream.of("loose", "fluent", "helped", "unused")
                                .map(test -> trace("twice", test).received().get(0)))
                .allSatisfy(
                        got ->
                                assertThat(inWords(got.change()))
                                        .isEqualTo("RETURN Cart.twice() 8 2"))
                .extracting(
                        Trace.Received::check,
                        got -> got.checkedAt() == null ? 0 : got.checkedAt().line())
                .containsExactly(
                        tuple(Strictness.LOOSE, 16),
                        tuple(Strictness.LOOSE, 17),
                        tuple(Strictness.LOOSE, 14),
                        tuple(Strictness.NONE, 0));
    }

    @Test
    void onlyASteadyTestThatPassesIsEvidence() {
        assertThat(
                        Stream.of("zero", "random", "exact", "missing")
                                .map(test -> trace("twice", test).outcome()))
                .containsExactly(Outcome.SAME, Outcome.UNSTEADY, Outcome.UNKNOWN, Outcome.UNKNOWN);
    }

    @Test
    void aHashTablesOrderDoesNotPassForSteadyByLuck() {
        assertThat(trace("pick", "picks").outcome()).isEqualTo(Outcome.UNSTEADY);
    }

    @Test
    void followsCollectionsWritersAndExceptions() {
        assertThat(inWords(trace("note", "notes").fields().get(0).change()))
                .isEqualTo("UPDATE Cart.notes [4] [2]");
        assertThat(inWords(trace("print", "prints").callsOut().get(0)))
                .isEqualTo("CALL_OUT Appendable.append() 'c' 'a'");
        Trace.Received thrown = trace("refuse", "refuses").received().get(0);
        assertThat(inWords(thrown.change()))
                .isEqualTo(
                        "THROW Cart.refuse() IllegalStateException(\"only 4\") IllegalStateException(\"only 2\")");
        assertThat(thrown.check()).isEqualTo(Strictness.LOOSE);
    }

    @Test
    void anotherPathToTheSameResultIsAChangeWithNoValue() {
        Trace trace = trace("max", "ties");

        assertThat(trace.outcome()).isEqualTo(Outcome.CHANGED);
        assertThat(trace.firstValue()).isNull();
        assertThat(inWords(trace.firstBranch()))
                .isEqualTo("BRANCH the condition on to line 21 on to line 19");
    }

    @Test
    void staticStateIsFreshForEachRun() {
        assertThat(inWords(trace("visit", "visits").firstValue()))
                .isEqualTo("WRITE Cart.visits 2 -2");
        assertThat(inWords(trace("limit", "limits").received().get(0).change()))
                .isEqualTo("RETURN Cart.first() 10 2");
    }

    @Test
    void anEndlessMutantIsStopped() {
        assertThat(trace("drain", "drains").outcome()).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void tellsAHeavyTestFromALightOrFailingOne() {
        assertThat(
                        Stream.of("toils", "loose", "missing")
                                .map(test -> tracer.isHeavy("shop.CartTest#" + test)))
                .containsExactly(true, false, false);
        assertThat(trace("twice", "loose").outcome()).isEqualTo(Outcome.CHANGED);
    }

    @Test
    void tellsATestThatFailsAloneFromOneThatTheMutantFails() {
        assertThat(
                        Stream.of("missing", "exact")
                                .map(test -> tracer.failsAlone(trace("twice", test).test())))
                .containsExactly(true, false);
    }

    @Test
    void finalValuesOutlastAFullBuffer() {
        Trace trace = tracer.trace(last("spin"), "shop.CartTest#spins");

        assertThat(trace.firstValue()).isNull();
        assertThat(trace.fields())
                .extracting(field -> inWords(field.change()))
                .containsExactly("WRITE Cart.total 6 4");
    }

    @Test
    void callsNoCodeOfTheUsers() {
        assertThat(inWords(trace("keep", "trapped").firstValue()))
                .isEqualTo("WRITE Cart.items 2 0");
    }

    private static Trace trace(String method, String test) {
        return tracer.trace(in(method).get(0), "shop.CartTest#" + test);
    }

    private static Mutant last(String method) {
        return in(method).get(in(method).size() - 1);
    }

    private static List<Mutant> in(String method) {
        return mutants.stream()
                .filter(mutant -> mutant.site().method().name.equals(method))
                .toList();
    }

    private static String inWords(TraceChange change) {
        return change.kind()
                + " "
                + change.subject()
                + " "
                + change.today()
                + " "
                + change.withMutant();
    }
}
