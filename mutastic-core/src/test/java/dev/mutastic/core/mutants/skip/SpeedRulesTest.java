package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Unskipped.assertLeft;

import org.junit.jupiter.api.Test;

/** The rules for changes that only cost time or room. */
class SpeedRulesTest {
    @Test
    void skipsWhichOfTwoEqualSizesComesFirstWhereANumberIsWorkedOut() {
        assertLeft(
"""
import java.util.*;
class A {
    static int common(Set<A> x, Set<A> y) { return 0; }
    static String merged(String x, String y) { return x; }
    int called(Set<A> a, Set<A> b) { return a.size() < b.size() ? common(a, b) : common(b, a); }
    int kept(Set<A> a, Set<A> b) { int n = a.size(), m = b.size(); if (n < m) return common(a, b) + n; return common(b, a) + m; }
    int named(String a, String b) { String x, y; if (a.length() > b.length()) { x = a; y = b; } else { x = b; y = a; } return x.indexOf(y); }
    int swapped(int[] a, int[] b) { int n = a.length, m = b.length; if (n > m) { int[] t = a; a = b; b = t; n = m; m = b.length; } return a[n] - b[m]; }
    int noted(int[] a, int[] b) { int sign = 1; if (a.length > b.length) { int[] t = a; a = b; b = t; sign = -1; } return a[0] * sign; } // left
    int replaced(int[] a, int[] b) { if (a.length > b.length) { a = b; } return a[0]; } // left
    int chosen(int[] a, int[] b) { int[] x = a.length > b.length ? a : b; return x[0]; } // left
    int once(Set<A> a, Set<A> b) { return a.size() < b.size() ? common(a, a) : common(b, a); } // left
    int values(int a, int b) { return a < b ? Long.hashCode(a / b) : b / a; } // left
    String text(String a, String b) { return a.length() < b.length() ? merged(a, b) : merged(b, a); } // left
    String ordered(String a, String b) { if (a.length() > b.length()) { String t = a; a = b; b = t; } return a + b; } // left
}
""",
                "mutastic/boundary");
    }

    @Test
    void skipsMoreRoomInAnArrayWhoseLengthNothingSees() {
        assertLeft(
"""
import java.io.*;
class A {
    char[] kept;
    String text(int n, int start) { char[] all = new char[n - start]; all[0] = 'a'; return new String(all, 0, 1); }
    void copy(InputStream in, int n) throws IOException { int size = Math.min(n, 8192); in.read(new byte[size], 0, 1); }
    int half(int n) { int[] all = new int[n / 2]; return all[0]; }
    int smaller(int n) { int[] all = new int[n + 1]; return all[0]; } // left
    int signed(int high, int low) { int[] all = new int[high - low]; return all[0]; } // left
    int measured(int n) { int[] all = new int[n - 1]; return all.length; } // left
    int shared(int n) { int size = n - 1; int[] all = new int[size]; return all[size]; } // left
    String whole(int n) { return new String(new char[n - 1]); } // left
    Object wrapped(int n) { return java.nio.ByteBuffer.wrap(new byte[n - 1], 0, 1); } // left
    void stored(int n) { kept = new char[n - 1]; } // left
    void nested(int[][] rows, int n) { rows[0] = new int[n - 1]; } // left
}
""",
                "mutastic/arithmetic",
                "math/swap-min-max");
    }

    @Test
    void skipsTheGrowthOfArraysThatAreKeptSideBySide() {
        assertLeft(
"""
import java.util.Arrays;
class A {
    int[] keys; int[] values; int[] exact;
    void grow() {
        int next = keys.length * 2;
        keys = Arrays.copyOf(keys, next);
        values = Arrays.copyOf(values, next);
        exact = Arrays.copyOf(exact, exact.length + 1); // left
    }
}
""",
                "mutastic/arithmetic");
    }

    @Test
    void skipsThePutOfAMethodsOwnCache() {
        assertLeft(
"""
import java.util.*;
class A {
    private static final Map<A, String> CACHE = new HashMap<>(), SHARED_CACHE = new HashMap<>(), IDS = new HashMap<>();
    static String own(A a) { String s = CACHE.get(a); if (s == null) { s = "" + a; CACHE.put(a, s); } return s; }
    static String id(A a) { String s = IDS.get(a); if (s == null) { s = "" + a; IDS.put(a, s); } return s; } // left
    static String shared(A a) { String s = SHARED_CACHE.get(a); if (s == null) { s = "" + a; SHARED_CACHE.put(a, s); } return s; } // left
    static int count() { return SHARED_CACHE.size(); }
    private final Map<A, String> nameCache = new HashMap<>(), loadCache = new HashMap<>();
    java.util.function.Function<A, String> store;
    String name(A a) { synchronized (nameCache) { if (!nameCache.containsKey(a)) nameCache.put(a, "" + a); return nameCache.get(a); } } // left
    String spelt(A a) { String s = speltCache.get(a); if (s == null) { s = spell(a); speltCache.put(a, s); } return s; }
    String loaded(A a) { String s = loadCache.get(a); if (s == null) { s = load(a); loadCache.put(a, s); } return s; } // left
    private final Map<A, String> speltCache = new HashMap<>();
    private String spell(A a) { return "" + a; }
    private String load(A a) { return store.apply(a); }
    void forget() { speltCache.clear(); }
}
""",
                "collection/remove-update");
    }

    @Test
    void skipsAFlushThatTheCloseRepeatsAndHintsToTheJvm() {
        assertLeft(
"""
import java.io.*;
class A {
    Writer own; A next;
    void field() throws IOException {
        own.flush();
        own.close(); // left
    }
    void resource() throws IOException { try (OutputStream out = new FileOutputStream("a")) { out.flush(); } }
    void unknown(OutputStream given) throws IOException { try (OutputStream out = given) { out.flush(); } } // left
    void another() throws IOException {
        own.flush(); // left
        next.own.close(); // left
    }
    void maybe(Writer out, Object on) throws IOException {
        out.flush(); // left
        if (on != null) out.close(); // left
    }
    void spin() { Thread.onSpinWait(); Thread.yield(); System.gc(); }
    void sleep() throws Exception { Thread.sleep(1); } // left
}
""",
                "mutastic/remove-void-call");
    }
}
