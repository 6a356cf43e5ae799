package dev.mutastic.core.mutants.equivalent;

import static dev.mutastic.core.mutants.equivalent.ProofClaims.assertSkipped;

import org.junit.jupiter.api.Test;

/** Proofs that rest on what the JDK refuses, and on when it has nothing to do. */
class JdkPromisesTest {
    @Test
    void aCheckOnlyWordsWhatTheJdkRefusesToo() {
        assertSkipped(
"""
import java.math.*; import java.util.*; import java.util.concurrent.*;
class A {
    Object kept; int[] all; List<A> list;
    void a(List<A> l) { if (l == null) throw new NullPointerException(); kept = new ArrayList<>(l); } // arid
    void b(A a) { if (a == null) throw new NullPointerException(); list.add(a); }
    void c(List<A> l) { if (l == null) throw new IllegalArgumentException(); kept = new ArrayList<>(l); }
    void d(List<A> l) { if (l == null) throw new NullPointerException(); list.clear(); list.addAll(l); }
    Object e(RoundingMode m) { if (m == null) throw new NullPointerException(); return BigDecimal.TEN.setScale(1, m); } // arid
    boolean f(String s) { if (s == null) throw new NullPointerException(); return "a".equalsIgnoreCase(s); }
    Object g(Comparator<A> c) { if (c == null) throw new NullPointerException(); return new TreeSet<>(c); }
    Object h(ConcurrentMap<A, A> m, A a) { if (a == null) throw new NullPointerException(); return m.get(a); } // arid
    Object i(Map<A, A> m, A a) { if (a == null) throw new NullPointerException(); return m.get(a); }
    int j(String s, String t) { if (s == null || t == null) throw new NullPointerException(); return s.length() + t.length(); } // arid
    int k(String s, String t) { if (s == null || t == null) throw new NullPointerException(); return s.length(); }
    int l(String s) { if (s == null) throw new NullPointerException(); return "a".equals(s) ? 0 : s.length(); } // arid
    int m(int i) { if (i < 0 || i >= all.length) throw new IndexOutOfBoundsException(); return all[i]; } // arid
    int n(int i, int size) { if (i < 0 || i >= size) throw new IndexOutOfBoundsException(); return all[i]; }
    int o(int i) { if (i < 0) throw new IllegalArgumentException(); return all[i]; }
    int p(int i) { if (i < 0) throw new NullPointerException(); return all[i]; }
    int q(String s, int i) { if (i < 0) throw new ArrayIndexOutOfBoundsException(); return s.charAt(i); }
    A r(int i) { if (i < 0 || i >= list.size()) throw new IndexOutOfBoundsException(); return list.get(i); } // arid
    A s(int i) { if (i < 1) throw new IndexOutOfBoundsException(); return list.get(i); }
}
""",
                "mutastic/remove-throw");
    }

    @Test
    void provesBoundariesAtWhichACallHasNothingToDo() {
        assertSkipped(
"""
import java.io.*; import java.util.*;
class A {
    int[] all; byte[] buffer;
    void a(java.nio.ByteBuffer out, byte[] b, int n) { if (n > 0) out.put(b, 0, n); } // arid
    void b(java.nio.ByteBuffer out, byte[] b, int n) { if (n > 0) out.put(b, n, 1); }
    void c(Writer out, String s) throws IOException { if (s.length() > 0) out.write(s); } // arid
    void d(PrintWriter out, String s) { if (s.length() > 0) out.println(s); }
    void e(StringBuilder out, StringBuilder s) { if (s.length() > 0) out.append(s); } // arid
    void f(int n) { if (n > all.length) all = Arrays.copyOf(all, n); } // arid
    void g(int n) { if (n > all.length) all = Arrays.copyOf(all, n + 1); }
    int[] h(int[] a, int n) { return n > 0 ? Arrays.copyOf(a, a.length) : a; }
    List<A> i(List<A> l, int n) { return l.size() > n ? l.subList(0, n) : l; } // arid
    List<A> j(List<A> l, int n) { return l.size() > n ? l.subList(1, n) : l; }
    boolean k(InputStream in) throws IOException { return in.read(buffer) > 0; } // arid
    boolean l(InputStream in, byte[] b, int n) throws IOException { return in.read(b, 0, n) > 0; }
    int m(int a, int b, int n) { return a > Integer.MAX_VALUE - b ? n : Math.min(n, a + b); } // equivalent
    int n(int a, int b, int n) { return a > 100 - b ? n : Math.min(n, a + b); }
}
""",
                "mutastic/boundary");
    }

    @Test
    void provesCallsThatHaveNothingToDo() {
        assertSkipped(
"""
import java.io.*; import java.util.*;
class Base { void hook() {} void work() { notify(); } }
class A extends Base {
    long[] kept;
    Object a(int n) { int[] all = new int[n]; Arrays.fill(all, 0); return all; } // equivalent
    void b(int n) { kept = new long[n]; Arrays.fill(kept, 0); } // equivalent
    Object c(int n) { int[] all = new int[n]; Arrays.fill(all, 1); return all; }
    Object d(int n) { int[] all = new int[n]; all[0] = 1; Arrays.fill(all, 0); return all; }
    Object e(int n, Random r) { byte[] all = new byte[n]; r.nextBytes(all); Arrays.fill(all, (byte) 0); return all; }
    Object f(int n) { double[] all = new double[n]; Arrays.fill(all, -0.0); return all; }
    Object g(String s) { char[] all = s.toCharArray(); Arrays.fill(all, (char) 0); return all; }
    void h(int n) { int[] all = new int[n]; while (n-- > 0) { Arrays.fill(all, 0); all[n]++; } }
    void hook() { super.hook(); } // arid
    void work() { super.work(); }
}
""",
                "mutastic/remove-void-call");
    }
}
