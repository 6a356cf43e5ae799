package dev.mutastic.core.mutants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.SetupException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutantFinderTest {
    @Test
    void whatTheCompilerCopiedIsOneMutant() {
        Snippet snippet =
                Snippet.compile(
                        """
                class A {
                    static int n;
                    int above = n * 2;
                    A() {
                        n = n - 1;
                    }
                    A(int a) {
                        n = n - 1;
                    }
                    A(long a) { this(); }
                    int below = n / 2 / 2;
                    void run(boolean early) {
                        try {
                            if (early) return;
                        } catch (RuntimeException e) {
                        } finally {
                            try { int m = n; n = m + 1; n = m + 1; }
                            finally { n = n % 3; }
                        }
                    }
                    void oneLine() { try { n = n & 1; } finally { n = n & 1; } n = n & 1; }
                }
                """);
        assertThat(snippet.mutants("mutastic/arithmetic"))
                .extracting(mutant -> mutant.site().line() + " x" + mutant.copies().size())
                .containsExactlyInAnyOrder(
                        "3 x2", "5 x1", "8 x1", "11 x2", "11 x2", "17 x4", "17 x4", "18 x8",
                        "21 x1", "21 x2", "21 x1");
    }

    @Test
    void aClassGlobCrossesDotsAndCoversNestedClasses() {
        Snippet snippet =
                Snippet.compile(
                        """
                package a.b;
                class Cart { int n() { return 1; }
                    class Line { int n() { return 1; } }
                    class Note { int n() { return 1; } } }
                class Carts { int n() { return 1; } }
                """);
        MutantSelection selection =
                new MutantSelection(
                        Operators.select(List.of()),
                        List.of("*.Cart", "c.*"),
                        List.of("a.b.Cart.Note"),
                        List.of(),
                        List.of());
        assertThat(MutantFinder.find(snippet.classes(), selection))
                .extracting(mutant -> mutant.site().owner().name())
                .containsExactly("a.b.Cart", "a.b.Cart$Line");
        assertThat(selection.unmatchedIncludes(snippet.classes())).containsExactly("c.*");
    }

    @Test
    void asksForLineNumbers() {
        Snippet snippet = Snippet.compile("class A { int n() { return 1; } }", "-g:none");
        assertThatThrownBy(snippet::mutants)
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("A.class has no line numbers")
                .hasMessageContaining("Turn on the compiler's debug information");
    }
}
