package dev.mutastic.core.mutants.equivalent;

import static dev.mutastic.core.mutants.equivalent.ProofClaims.assertSkipped;

import org.junit.jupiter.api.Test;

/** Checks that the code after them, or every caller, makes as well. */
class RepeatedChecksTest {
    private static final String CALLS = "mutastic/remove-void-call";

    @Test
    void skipsACheckWhoseEveryRefusalTheCodeThatFollowsRepeats() {
        assertSkipped(
"""
class A {
    private void within(int i, int size) { if (i < 0 || i >= size) throw new IndexOutOfBoundsException("at " + i); }
    private void small(int i) { if (i < 0 || i > 9) throw new IndexOutOfBoundsException("at " + i); }
    private void legal(int i) { if (i < 0) throw new IllegalArgumentException("at " + i); }
    int same(int[] all, int i) { within(i, all.length); return all[i]; } // arid
    int stricter(int[] all, int i) { small(i); return all[i]; }
    int other(int[] all, int i) { legal(i); return all[i]; }
    int late(int[] all, int i) { within(i, all.length); all[0] = 1; return all[i]; }
}
""",
                CALLS);
    }

    @Test
    void goesByTheCallersOfAPrivateConstructorOnlyByCustom() {
        assertSkipped(
"""
class A {
    Object name;
    static void given(Object o) { if (o == null) throw new IllegalArgumentException(); }
    private A(String known) { given(known); name = known; } // arid
    private A(A any) { given(any); name = any; }
    A(int[] shared) { given(shared); name = shared; }
    static Object[] all(A a) { return new Object[] {new A("a"), new A(new A(a)), new A(new int[0])}; }
}
""",
                CALLS);
    }
}
