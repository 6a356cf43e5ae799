package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.testing.Snippet;
import org.junit.jupiter.api.Test;

class EquivalentRulesTest {
    @Test
    void skipsArithmeticThatCannotRun() {
        Snippet.compile(
                        """
                class A {
                    void f(int x, double d, boolean c) {
                        x = x * 0; // skipped: it would always divide by zero
                        x = 1 * x; // mutant: IMUL -> IDIV
                        x = x % 1; // mutant: IREM -> IMUL
                        x = x * (c ? 2 : 1); // mutant: IMUL -> IDIV
                        d = d + 0; // mutant: DADD -> DSUB
                    }
                }
                """)
                .assertMutantsMatchComments("mutastic/arithmetic");
    }

    @Test
    void skipsTheDefaultOnlyInAFreshField() {
        Unskipped.assertMatchComments(
                """
                class A {
                    static Object none = null;
                    int count = 0; // left: 0
                    double below = -0.0; // left: -0.0 below=
                    int later;
                    A() {
                        count = 0; // left: 0 count=
                        reset(); // left: reset
                        later = 0; // left: 0 later=
                    }
                    void reset() { later = 0; } // left: 0 later=
                }
                """);
    }

    @Test
    void skipsADivisorThatWouldBecomeZero() {
        Snippet.compile(
                        """
            class A {
                int f(int n) { return n / -1; } // skipped: it would always divide by zero
                long g(long n) { return n % -1L; } // skipped: it would always divide by zero
                int h(int n) { return -1 / n; } // mutant: ICONST_M1 -> 0
                double i(double n) { return n / -1.0; } // mutant: LDC -> 0.0
            }
            """)
                .assertMutantsMatchComments("mutastic/number");
    }

    @Test
    void aDefaultCountsOnceOtherCodeMayHaveSetTheField() {
        Unskipped.assertMatchComments(
                """
            class A {
                static int first = Integer.parseInt("7"); // left: parseInt 7 first=
                static Object second = null; // left: second=
                int count; A next;
                A(A other) { other.count = 0; } // left: 0 count=
                A(boolean on) { while (on) { next = null; } } // left: if next=
                A(long n) { next = this; count = 0; } // left: next= 0 count=
                A(int n) { next = null; count = 0; } // left: 0
            }
            class B { static Object seen = A.second; static Object none = null; } // left: seen= none=
            """);
    }
}
