package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Unskipped.assertLeft;

import org.junit.jupiter.api.Test;

/** The rules for common idioms whose changes no test has a reason to notice. */
class IdiomRulesTest {
    private static final String CALLS = "mutastic/remove-void-call";
    private static final String ARITHMETIC = "mutastic/arithmetic";

    @Test
    void skipsTheDefaultSerialFormOfAClassWithNoField() {
        assertLeft(
"""
import java.io.*;
class A implements Serializable {
    static int all; transient int own;
    private void writeObject(ObjectOutputStream out) throws IOException { out.defaultWriteObject(); }
    private void readObject(ObjectInputStream in) throws Exception { in.defaultReadObject(); }
}
class B implements Serializable {
    int own;
    private void writeObject(ObjectOutputStream out) throws Exception { out.defaultWriteObject(); } // left
}
class C implements Serializable {
    private static final ObjectStreamField[] serialPersistentFields = {};
    private void readObject(ObjectInputStream in) throws Exception { in.defaultReadObject(); } // left
}
""",
                CALLS);
    }

    @Test
    void skipsTheBoundaryOfATolerance() {
        assertLeft(
"""
class A {
    double epsilon; double limit;
    boolean tiny(double a, double b) { return Math.abs(a - b) < 1e-9; }
    boolean named(double a, double b) { double gap = a - b; return epsilon > gap; }
    boolean relative(double a, double b) { return Math.abs(a - b) <= epsilon * a; }
    int passed(double a, double tolerance) { return Math.abs(a) < tolerance ? 0 : 1; }
    boolean promised(double a, double b, double tolerance) { return Math.abs(a - b) <= tolerance; } // left
    boolean cents(double a, double b) { return Math.abs(a - b) < 0.01; } // left
    boolean limited(double a, double b) { return a - b < limit; } // left
    boolean given(double a) { return a < 1e-9; } // left
    boolean positive(double a, double b) { return a - b > 0; } // left
    boolean fits(double a) { return Math.abs(a) < Float.MIN_VALUE; } // left
}
""",
                "mutastic/boundary");
    }

    @Test
    void skipsTheClosingOfAnInputThatTheMethodOpened() {
        assertLeft(
"""
import java.io.*;
class A {
    int file(File f) throws IOException { InputStream in = null; try { in = new FileInputStream(f); return in.read(); } finally { if (in != null) in.close(); } }
    void wrapped() throws IOException { InputStream in = A.class.getResourceAsStream("a"); in = new BufferedInputStream(in); new DataInputStream(in).close(); }
    void given(InputStream in) throws IOException { new BufferedInputStream(in).close(); } // left
    void either(InputStream in, File f) throws IOException { if (in == null) in = new FileInputStream(f); in.close(); } // left
    void output(File f) throws IOException { new FileWriter(f).close(); } // left
}
""",
                CALLS);
    }

    @Test
    void skipsTheDirectionOfACountOfModifications() {
        assertLeft(
"""
class A {
    int modCount; int expectedModCount; int size;
    void add() { modCount++; }
    void follow() { expectedModCount++; } // left
    void grow() { size++; } // left
    boolean changed() { return modCount != expectedModCount; }
}
class B { int modCount; int count() { return modCount; } void add() { modCount++; } } // left
""",
                ARITHMETIC);
    }

    @Test
    void skipsATablesOwnStirringOfAHashCode() {
        assertLeft(
"""
class A { protected int hash(Object key) { int h = key.hashCode(); return h + (h << 9); } }
class B { public int hash(Object key) { int h = key.hashCode(); return h + (h << 9); } } // left
class C { int slot(Object key) { return key.hashCode() & 15; } } // left
class D { int hash(Object key) { return key.toString().length() * 31; } } // left
""",
                ARITHMETIC);
    }

    @Test
    void skipsEditsThatLeaveATextAsItIs() {
        assertLeft(
"""
import java.io.File; import java.util.Locale;
class A {
    String trimmed(String s) {
        String t = s.trim(); // left
        return t.trim();
    }
    String cut(String s) {
        String t = s.trim().substring(1); // left
        return t.trim() + "cut"; // left
    }
    String lower(String s, Locale any) {
        String t = s.toLowerCase(Locale.ROOT).substring(1); // left
        String again = t.toLowerCase(Locale.ENGLISH);
        String upper = t.toUpperCase(Locale.ROOT); // left
        return again + upper + t.toLowerCase(any); // left
    }
    String either(String s, boolean raw) {
        if (!raw) s = s.trim(); // left
        return s.trim() + "either"; // left
    }
    double real(String s) { return Double.parseDouble(s.trim()); }
    double wide(String s) { return Double.parseDouble(s.strip()); } // left
    int whole(String s) { return Integer.parseInt(s.trim()); } // left
    String path(String s) { return s.replace(File.separatorChar, '/'); }
    String lines(String s) { return s.replace("\\n", System.lineSeparator()); }
    String type(String s) { return s.replace('.', File.separatorChar); } // left
    int digit(char c) { return "0123456789abcdef".indexOf(c); }
    int repeated(char c) { return "0123456789abcdea".indexOf(c); } // left
}
""",
                "string/remove-edit",
                "string/swap-side");
    }

    @Test
    void skipsASetterThatRepeatsTheConstructor() {
        assertLeft(
"""
class Box {
    int type = 3; String name; int size;
    Box() {}
    Box(int size) { type = size; }
    Box(String name) { reset(); } // left
    void reset() { type = 0; }
    void setType(int type) { this.type = type; }
    void setName(String name) { this.name = name; }
}
class A {
    Box same(String name) {
        Box box = new Box();
        box.setName(name); // left
        box.setType(3);
        return box;
    }
    Box unset() { Box box = new Box(); box.setName(null); return box; }
    Box other() { Box box = new Box(); box.setType(0); return box; } // left
    Box given() { Box box = new Box(1); box.setType(3); return box; } // left
    Box called() { Box box = new Box(""); box.setType(3); return box; } // left
    Box changed() {
        Box box = new Box();
        box.setType(1); // left
        box.setType(3); // left
        return box;
    }
    Box looped(int n) { Box box = new Box(); while (n-- > 0) { box.setType(3); box.type++; } return box; } // left
}
""",
                CALLS);
    }

    @Test
    void skipsAnEmptyCollectionInPlaceOfOneThatIsEmpty() {
        assertLeft(
"""
import java.util.*;
class A {
    public List<A> early(A a) {
        List<A> all = new ArrayList<>();
        if (a == null) return all;
        all.add(a);
        if (a == this) return all; // left
        return all; // left
    }
    public List<A> looped(A[] some) { List<A> all = new ArrayList<>(); for (int i = 0; ; i++) { if (i > 1) return all; all.add(some[i]); } } // left
    public List<A> none(List<A> all) { if (all == null) return new ArrayList<>(); throw new Error(); } // left
    public Set<A> made(Set<A> all) {
        if (all == null) return new HashSet<>();
        if (all.isEmpty()) return all;
        return new HashSet<>(all); // left
    }
}
""",
                "mutastic/return-value");
    }

    @Test
    void skipsTheTestThatLeavesANullOutOfAHashCode() {
        assertLeft(
"""
class A { Object a; public int hashCode() { return 31 + (a == null ? 0 : a.hashCode()); } }
class B { Object a; public int hashCode() { int h = 7; if (a != null) h += a.hashCode(); return h; } }
class C { Object a; public int hashCode() { if (a == null) a = ""; return a.hashCode(); } } // left
class D { Object a; int weight() { return a == null ? 0 : a.hashCode(); } } // left
""",
                "mutastic/negate-condition");
    }
}
