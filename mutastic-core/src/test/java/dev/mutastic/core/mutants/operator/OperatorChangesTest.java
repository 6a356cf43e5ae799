package dev.mutastic.core.mutants.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.testing.LoadedSnippet;
import dev.mutastic.core.testing.Snippet;
import java.util.List;
import org.junit.jupiter.api.Test;

class OperatorChangesTest {
    @Test
    void changesConditions() {
        Snippet.compile(
                        """
                class A {
                    boolean heavy(int k) { return k > 23; } // mutant: IF_ICMPLE -> IF_ICMPLT; IF_ICMPLE -> IF_ICMPGT
                    boolean early(long t) { return t < 5; } // mutant: IFGE -> IFGT; IFGE -> IFLT
                    boolean none(Object o) { return o == null; } // mutant: IFNONNULL -> IFNULL
                    boolean other(Object o) { return o != this; } // mutant: IF_ACMPEQ -> IF_ACMPNE
                    boolean one(double d) { return d == 1; } // mutant: IFNE -> IFEQ
                    boolean folded() { return 1 < 2; }
                }
                """)
                .assertMutantsMatchComments("mutastic/boundary", "mutastic/negate-condition");
    }

    @Test
    void aNegatedComparisonTreatsNanAsTheEditedSourceWould() throws Exception {
        Snippet snippet =
                Snippet.compile(
                        """
                class A {
                    static boolean test(int which, double d, float f) {
                        switch (which) {
                            case 0: return d < 1;
                            case 1: return d >= 1;
                            case 2: return f > 1;
                            default: return f <= 1;
                        }
                    }
                }
                """);
        List<Mutant> mutants = snippet.mutants("mutastic/negate-condition");
        assertThat(mutants).hasSize(4);
        LoadedSnippet plain = snippet.load();
        for (int which = 0; which < 4; which++) {
            LoadedSnippet mutated = snippet.load(mutants.get(which));
            for (float value : new float[] {0, 1, 2, Float.NaN}) {
                assertThat(mutated.call("A", "test", which, value, value))
                        .isEqualTo(plain.call("A", "test", which ^ 1, value, value));
            }
        }
    }

    @Test
    void changesArithmetic() throws Exception {
        Snippet snippet =
                Snippet.compile(
                        """
                class A {
                    static int far(int n) { n -= 32768; return n; } // mutant: IINC -32768 -> IINC 32768
                    static int flip(int n) { return ~n; } // mutant: IXOR -> IAND
                    long mix(long a, int b) { return a * b >>> 2; } // mutant: LMUL -> LDIV; LUSHR -> LSHL
                    double rest(double a) { return -a % 2; } // mutant: DNEG -> NOP; DREM -> DMUL
                    void still(int n) { n += 0; }
                    int folded() { return -1 << 4; }
                }
                """);
        String[] operators = {
            "mutastic/arithmetic", "mutastic/increment", "mutastic/remove-negation"
        };
        snippet.assertMutantsMatchComments(operators);
        List<Mutant> mutants = snippet.mutants(operators);
        assertThat(snippet.load(mutants.get(0)).call("A", "far", 1)).isEqualTo(32769);
        assertThat(mutants.get(1).wording().change()).isEqualTo(new SourceChange.RemovePrefix("~"));
        assertThat(snippet.load(mutants.get(1)).call("A", "flip", 7)).isEqualTo(7);
    }

    @Test
    void returnsABlandValueUnlessItIsReturnedAlready() throws Exception {
        Snippet snippet =
                Snippet.compile(
                        """
                import java.util.*;
                class A {
                    boolean b(int n) { return n > 0; } // mutant: IRETURN -> IRETURN true; IRETURN -> IRETURN false
                    Boolean yes() { return true; } // mutant: ARETURN -> ARETURN false
                    Boolean no() { return Boolean.FALSE; } // mutant: ARETURN -> ARETURN true
                    long l(long n) { return n; } // mutant: LRETURN -> LRETURN 0L
                    Double d() { return 1.0; } // mutant: ARETURN -> ARETURN 0.0
                    Character c() { return 'c'; } // mutant: ARETURN -> ARETURN '\\0'
                    String s() { return "s"; } // mutant: ARETURN -> ARETURN ""
                    int[] a() { return new int[0]; } // mutant: ARETURN -> ARETURN null
                    Iterable<A> i() { return null; } // mutant: ARETURN -> ARETURN Collections.emptyList()
                    java.util.stream.Stream<A> t() { return null; } // mutant: ARETURN -> ARETURN Stream.empty()
                    int maybe(int n, boolean z) { if (z) n = 0; return n; } // mutant: IRETURN -> IRETURN 0
                    int counted() { int n = 0; n++; return n; } // mutant: IRETURN -> IRETURN 0
                    int zero() { try { return 0; } finally { s(); } }
                    Integer boxedZero() { return 0; }
                    String empty() { return ""; }
                    Object nothing() { return null; }
                    Optional<A> none() { return Optional.empty(); }
                    Set<A> noneAtAll() { return Collections.emptySet(); }
                    static long one() { return 1; } // mutant: LRETURN -> LRETURN 0L
                }
                """);
        snippet.assertMutantsMatchComments("mutastic/return-value");
        List<Mutant> mutants = snippet.mutants("mutastic/return-value");
        for (Mutant mutant : mutants) {
            // The call makes the JVM verify the whole class.
            long expected = mutant.site().method().name.equals("one") ? 0 : 1;
            assertThat(snippet.load(mutant).call("A", "one")).isEqualTo(expected);
        }
    }

    @Test
    void removesVoidCallsAndNamesThemAsTheSourceDoes() throws Exception {
        Snippet snippet =
                Snippet.compile(
                        """
                class A {
                    long total;
                    private void book(long cents, int times) { total = cents; }
                    static class B {
                        static long run() { A a = new A(); a.book(5, 1); a.hashCode(); return a.total; }
                    }
                }
                """,
                        "--release",
                        "8");
        List<Mutant> mutants =
                snippet.mutants("mutastic/remove-void-call").stream()
                        .filter(each -> each.skip() == null)
                        .toList();
        assertThat(mutants)
                .extracting(Mutant::wording)
                .containsExactly(
                        new Wording(
                                "the call to `book` is removed",
                                new SourceChange.RemoveCall("book")));
        assertThat(snippet.load(mutants.get(0)).call("A$B", "run")).isEqualTo(0L);
    }
}
