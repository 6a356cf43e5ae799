package dev.mutastic.core.mutants.skip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class SkipRulesTest {
    @Test
    void skipsLambdasWrittenForMethodReferences() {
        Snippet.compile(
                        """
                import java.util.function.*;
                class A {
                    Function<String, Object> path = java.nio.file.Paths::get; // skipped: method reference
                    Function<String, Object> list = java.util.Arrays::asList; // skipped: method reference
                    IntFunction<int[]> array = int[]::new; // skipped: method reference
                    Function<String, Object> byHand = x -> java.nio.file.Paths.get(x); // mutant: ARETURN -> ARETURN null
                }
                """)
                .assertMutantsMatchComments();
    }

    @Test
    void skipsMembersThatTheCompilerWrote() {
        Snippet.compile(
                        """
                enum Unit { GRAM; // skipped: method that every enum has; skipped: helper that the compiler wrote
                    static Unit valueOf(int n) { return GRAM; } // mutant: ARETURN -> ARETURN null
                }
                record Stay(int days, int beds) { // skipped: method that every record has
                    public int beds() { return days; } // mutant: IRETURN -> IRETURN 0
                }
                class A implements Comparable<A> { // skipped: bridge method
                    public int compareTo(A other) { return 1; } // mutant: IRETURN -> IRETURN 0
                    java.util.function.IntSupplier s = () -> 1; // mutant: IRETURN -> IRETURN 0
                }
                """)
                .assertMutantsMatchComments();
    }

    @Test
    void skipsHiddenCodeButNotTheSameByHand() {
        Snippet.compile(
                        """
                class A { // skipped: assert statement
                    void loops(int[] all, java.util.List<A> list, int sum) {
                        for (int n : all) { // skipped: for-each loop
                            sum++; // mutant: IINC 1 -> IINC -1
                        }
                        for (A a : list) {} // skipped: for-each loop
                        for (var it = list.iterator(); it.hasNext(); ) { it.next(); } // mutant: IFEQ -> IFNE
                        assert sum > 0 && sum != 3 : sum + 1; // skipped: assert statement
                        sum--; // mutant: IINC -1 -> IINC 1
                    }
                    void choose(String s, int n) {
                        switch (s) { case "a": case "Aa": case "BB": n = 1; } // skipped: switch on a string
                        if (s.equals("a")) { n = 0; } // mutant: IFEQ -> IFNE
                    }
                    void read(java.io.Reader source) throws Exception {
                        try (java.io.Reader in = source) { // skipped: closing of a try-with-resources
                            in.close(); // mutant: INVOKEVIRTUAL java/io/Reader.close -> NOP
                        } // skipped: closing of a try-with-resources
                    }
                }
                """)
                .assertMutantsMatchComments();
    }

    @Test
    void skipsTheUsersMethodsAndCalls() {
        Snippet snippet =
                Snippet.compile(
                        """
                package shop;
                class A {
                    void audit() { Runnable r = () -> notify(); }
                    void log() { System.out.println(); }
                    void tidy() { notifyAll(); }
                    void keep() { System.gc(); }
                }
                """);
        MutantSelection selection =
                new MutantSelection(
                        Operators.select(List.of()),
                        List.of(),
                        List.of(),
                        List.of("aud*", "shop.A#tidy", "*A*"),
                        List.of("java.io", "java.lang.Sys"));
        assertThat(MutantFinder.find(snippet.classes(), selection))
                .extracting(mutant -> mutant.site().line() + " " + mutant.skip())
                .containsExactlyInAnyOrder(
                        "3 " + new Skip(SkipKind.USER, "excludeMethods has aud*"),
                        "4 " + new Skip(SkipKind.USER, "excludeCalls has java.io"),
                        "5 " + new Skip(SkipKind.USER, "excludeMethods has shop.A#tidy"),
                        "6 null");
    }
}
