package dev.mutastic.core.skip;

import dev.mutastic.core.testing.Snippet;
import org.junit.jupiter.api.Test;

class EquivalentRulesTest {
    @Test
    void skipsArithmeticThatCannotDifferOrCannotRun() {
        Snippet.compile(
                        """
                class A {
                    void f(int x, double d, boolean c) {
                        x = x * 1; // skipped: both operators do the same with 1
                        x = x + 0; // skipped: both operators do the same with 0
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
    void skipsBoundariesThatNoValueCanShow() {
        Snippet.compile(
                        """
                class A {
                    void f(java.util.List<A> all, int a, int b, long l, double d) {
                        if (all.size() > -1) notify(); // skipped: a size is never negative
                        if (all.size() < 0) notify(); // mutant: IFGE -> IFGT
                        a = a > b ? a : b; // skipped: on the boundary both branches give the same value
                        if (a < 0) a = 0; // skipped: on the boundary both branches give the same value
                        if (l > 9) l = 9; // skipped: on the boundary both branches give the same value
                        if (a < 0) a = 1; // mutant: IFGE -> IFGT
                        if (a > b) { b = a; notify(); } // mutant: IF_ICMPLE -> IF_ICMPLT
                        a = a > b ? a : 0; // mutant: IF_ICMPLE -> IF_ICMPLT
                        d = d > 0 ? d : 0; // mutant: IFLE -> IFLT
                    }
                }
                """)
                .assertMutantsMatchComments("mutastic/boundary");
    }

    @Test
    void skipsAResultThatNoCallerUses() {
        Snippet.compile(
                        """
                class A {
                    private int dropped() { return 1; } // skipped: no caller uses the result
                    private int usedInside() { return 1; } // mutant: IRETURN -> IRETURN 0
                    private int referred() { return 1; } // mutant: IRETURN -> IRETURN 0
                    int shared() { return 1; } // mutant: IRETURN -> IRETURN 0
                    java.util.function.IntSupplier s = this::referred;
                    void f() { dropped(); usedInside(); referred(); shared(); }
                    class B { int n = usedInside(); }
                }
                """)
                .assertMutantsMatchComments("mutastic/return-value");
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
    void skipsTheCaseOfAConstantWithNoLetter() {
        Snippet.compile(
                        """
                class A {
                    void f(String s, boolean c) {
                        c = "1".equalsIgnoreCase(s); // skipped: the constant has no letter
                        c = s.equalsIgnoreCase("--"); // skipped: the constant has no letter
                        c = "1a".equalsIgnoreCase(s); // mutant: INVOKEVIRTUAL java/lang/String.equalsIgnoreCase -> equals
                        c = (c ? "1" : "a").equalsIgnoreCase(s); // mutant: INVOKEVIRTUAL java/lang/String.equalsIgnoreCase -> equals
                        c = "\\u2160".equalsIgnoreCase(s); // mutant: INVOKEVIRTUAL java/lang/String.equalsIgnoreCase -> equals
                    }
                }
                """)
                .assertMutantsMatchComments("string/match-case");
    }
}
