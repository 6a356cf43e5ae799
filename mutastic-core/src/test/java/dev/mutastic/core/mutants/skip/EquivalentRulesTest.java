package dev.mutastic.core.mutants.skip;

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

    @Test
    void skipsAChoiceBetweenEqualsOnlyForItsBoundary() {
        Snippet.compile(
                        """
            class A {
                int least(int a, int b) { if (a <= b) return a; return b; } // skipped: on the boundary both branches give the same value; mutant: IF_ICMPGT -> IF_ICMPLE
                long most(long a, long b) { return a >= b ? a : b; } // skipped: on the boundary both branches give the same value; mutant: IFLT -> IFGE
                int other(int a, int b) { if (a < b) return a; return b + 1; } // mutant: IF_ICMPGE -> IF_ICMPGT; IF_ICMPGE -> IF_ICMPLT
                int third(int a, int b, int c) { if (a < b) c = a; return c; } // mutant: IF_ICMPGE -> IF_ICMPGT; IF_ICMPGE -> IF_ICMPLT
                int sum(int a, int b) { return a + 1 < b ? a : b; } // mutant: IF_ICMPGE -> IF_ICMPGT; IF_ICMPGE -> IF_ICMPLT
            }
            """)
                .assertMutantsMatchComments("mutastic/boundary", "mutastic/negate-condition");
    }

    @Test
    void skipsOnlyTheForcingThatNoSizeCanShow() {
        Snippet.compile(
                        """
            class A {
                void f(int[] all, String s, A other) {
                    if (all.length < 0) notify(); // skipped: a size is never negative; mutant: IFGE -> NOP
                    if (s.length() >= 0) notify(); // skipped: a size is never negative; mutant: IFLT -> GOTO
                    if (all.length != -1) notify(); // skipped: a size is never negative; mutant: IF_ICMPEQ -> GOTO
                    if (all.length == 0) notify(); // mutant: IFNE -> GOTO; IFNE -> NOP
                    if (all.length > 3) notify(); // mutant: IF_ICMPLE -> GOTO; IF_ICMPLE -> NOP
                    if (all.length < 3) notify(); // mutant: IF_ICMPGE -> GOTO; IF_ICMPGE -> NOP
                    if (other.size() < 0) notify(); // mutant: IFGE -> GOTO; IFGE -> NOP
                }
                native int size();
            }
            """)
                .assertMutantsMatchComments("mutastic/force-condition");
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
