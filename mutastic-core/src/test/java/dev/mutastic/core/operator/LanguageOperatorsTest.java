package dev.mutastic.core.operator;

import dev.mutastic.core.testing.Snippet;
import org.junit.jupiter.api.Test;

class LanguageOperatorsTest {
    @Test
    void leavesWhatJavacWrites() {
        Snippet.compile(
                        """
                        class A {
                            enum E { X, Y }
                            int n; final int k = 4;
                            boolean less(int a) { n++; return a < n; }
                            void each(int[] all) { for (int one : all) { java.util.List.of(one).size(); } }
                            Object varargs(Object o) { return java.util.Arrays.asList(o, o); }
                            void text(String s) { switch (s) { case "a": n++; } } // mutant: LOOKUPSWITCH -> no case "a"
                            void pass(int a) { pass(30); } // mutant: BIPUSH -> 31
                        }
                        """)
                .assertMutantsMatchComments(
                        "mutastic/number",
                        "mutastic/boolean",
                        "mutastic/string",
                        "mutastic/remove-case");
    }

    @Test
    void removesOnlyThrowsAfterWhichTheCodeVerifies() {
        Snippet.compile(
                        """
                        class A {
                            void guard(int a) { if (a < 0 || a > 9) throw new Error(); } // mutant: ATHROW -> POP
                            int last(int a) { if (a > 0) return a; throw new Error(); }
                            int unset(int a) { int x; if (a < 0 || (x = a) > 9) throw new Error(); return x; }
                        }
                        """)
                .assertMutantsMatchComments("mutastic/remove-throw");
    }
}
