package dev.mutastic.core.mutants.operator;

import static org.assertj.core.api.Assertions.assertThat;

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

    @Test
    void leavesAnEditToTheOneOperatorThatOwnsIt() {
        Snippet.compile(
                        """
                class A {
                    boolean on = true; int none = -1;
                    int two = 2; // mutant: PUTFIELD -> no write to two
                    void add(java.util.List<A> all, StringBuilder text) { all.add(this); text.append(two); }
                    void other(A a) { a.less(two); } // mutant: INVOKEVIRTUAL -> no less
                    boolean less(int a) { return a < two; }
                    Boolean boxed(int a) { return a < two; }
                }
                """)
                .assertMutantsMatchComments(
                        "mutastic/remove-field-write",
                        "mutastic/remove-unused-call",
                        "mutastic/force-condition");
        Snippet near =
                Snippet.compile(
                        """
                class A {
                    int none() { return -1; }
                    boolean both(boolean a, boolean b) { return a && b; }
                    boolean either(boolean a, boolean b) { return a || b; }
                }
                """);
        assertThat(near.mutants("mutastic/number")).isEmpty();
        assertThat(near.mutants("mutastic/force-condition")).hasSize(8);
    }
}
