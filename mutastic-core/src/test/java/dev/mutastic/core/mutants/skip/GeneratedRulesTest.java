package dev.mutastic.core.mutants.skip;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

class GeneratedRulesTest {
    @Test
    void leavesOnlyWhatIsWritten() {
        Unskipped.assertMatchComments(
                """
                enum Unit {
                    GRAM(7), // left: 7
                    KILO(8); // left: 8
                    static int count = 9; // left: 9 count=
                    Unit(int n) {}
                }
                record Plain(int a) {}
                record Stay(int days, int beds) {
                    Stay {
                        if (days < 0) throw new Error(); // left: if ATHROW
                    }
                }
                record Spelt(int a) {
                    Spelt(int a) {
                        this.a = a; // left: a=
                    }
                }
                class A {
                    void run(int[] all, java.util.List<A> list, String s, Unit unit, int n) {
                        for (int each : all) {}
                        for (A each : list) {}
                        for (var it = list.iterator(); it.hasNext(); ) it.next(); // left: iterator hasNext if next
                        assert n > 3 : "small";
                        if (n > 3) throw new AssertionError(); // left: 3 if ATHROW
                        switch (s) { case "a": case "Aa": case "BB": n = 6; } // left: switch 6
                        switch (s.hashCode()) { case 1: n = 6; } // left: hashCode switch 6
                        n = switch (unit) { case GRAM -> 6; case KILO -> 7; }; // left: switch 6 7
                        switch (unit.ordinal()) { default: throw new Error(); } // left: ordinal switch ATHROW
                    }
                    void close(java.io.Reader source) throws Exception {
                        Runnable r = source::notify;
                        java.util.Objects.requireNonNull(source); // left: requireNonNull
                        try (source) { source.reset(); } // left: reset
                        synchronized (this) { notify(); } // left: notify
                        try { wait(); } catch (Error e) { throw e; } // left: wait ATHROW
                    }
                }
                """);
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void leavesOnlyWhatIsWrittenInPatterns() {
        Unskipped.assertMatchComments(
                """
                class A {
                    sealed interface Shape {}
                    record Box(int side) implements Shape {}
                    record Dot() implements Shape {}
                    int area(Shape shape) {
                        return switch (shape) { case Box b when b.side() > 9 -> 6; case Box b -> 7; case Dot d -> 8; }; // left: switch side 9 if 6 7 8
                    }
                    int side(Object any) {
                        return any instanceof Box(int side) ? side : 6; // left: if 6
                    }
                    void byHand() { throw new MatchException(null, null); } // left: ATHROW
                }
                """);
    }

    /** With no names for its variables, this is what javac 8 makes of a try-with-resources. */
    @Test
    void skipsTheOldClosingOfResourcesUnlessItIsWrittenByHand() {
        String source =
                """
                class A {
                    void close(java.io.Reader in, Throwable first) throws Exception {
                        if (in != null) { if (first != null) { try { in.close(); } catch (Throwable t) { first.addSuppressed(t); } } else { in.close(); } } %s
                    }
                }
                """;
        Unskipped.assertMatchComments(source.formatted(""), "-g:source,lines");
        Unskipped.assertMatchComments(source.formatted("// left: if if close addSuppressed close"));
    }

    @Test
    void followsAnnotationsIntoLambdasAndNestedClasses() {
        Unskipped.assertMatchComments(
                """
                package lombok;
                @interface Generated {}
                @interface DoNotMutate {}
                @interface NotGenerated {}
                class A {
                    int size = 6; // left: 6 size=
                    @Generated A(int n) { size = n; }
                    @Generated void made() { notify(); }
                    @NotGenerated void kept() { notify(); } // left: notify
                    @DoNotMutate void marked() { Runnable r = () -> notify(); class L { void f() { notify(); } } }
                    @DoNotMutate static class B { static class C { void f() { notify(); } } }
                    void check(String s) {
                        if (s == null) throw new NullPointerException("s is marked non-null but is null");
                        if (s == null) throw new NullPointerException("s"); // left: if ATHROW
                    }
                }
                """);
    }

    @Test
    void leavesTheInitialisersThatLombokMoves() {
        Unskipped.assertMatchComments(
                """
            package lombok;
            @interface Generated {}
            class A {
                Object cached;
                @Generated static int $default$size() { return 7; } // left: 7
                @Generated Object lazy() {
                    if (cached == null) { synchronized (this) { if (cached == null) {
                        Object actualValue = "x".trim(); // left: x trim
                        cached = actualValue;
                    } } }
                    return cached;
                }
                @Generated void made() { Runnable r = () -> notify(); }
            }
            """);
    }

    @Test
    void hibernatesGeneratedStandsOnWrittenCode() {
        Unskipped.assertMatchComments(
                """
            package org.hibernate;
            @interface Generated {}
            class A { @Generated void kept() { notify(); } } // left: notify
            """);
    }

    @Test
    void leavesWhatOnlyLooksGenerated() {
        Unskipped.assertMatchComments(
                """
            record Point(int x) {
                public String toString() { return "p"; }
                int twice() { return x * 2; } // left: 2 IMUL
            }
            interface Sized { default void check(int n) { assert n > 3; } }
            class A {
                void f(int[] all, java.io.Reader in) throws Exception {
                    while (all != null) { assert all.length > 7; } // left: if
                    try { notify(); } finally { in.close(); } // left: notify close close
                    try { notify(); } catch (Throwable t) { try { in.close(); } catch (Throwable u) { t.addSuppressed(u); } throw t; } // left: notify close addSuppressed ATHROW
                }
            }
            """);
    }
}
