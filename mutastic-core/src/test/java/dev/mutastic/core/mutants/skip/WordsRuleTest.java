package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Unskipped.assertLeft;

import org.junit.jupiter.api.Test;

/** Values that end up only in logs and messages, however far they travel first. */
class WordsRuleTest {
    private static final String ARITHMETIC = "mutastic/arithmetic";
    private static final String NEGATE = "mutastic/negate-condition";

    @Test
    void followsATextThroughLoops() {
        assertLeft(
"""
import java.util.*;
class A {
    int seen;
    void joined(int[] all) { String s = ""; for (int i = 0; i < all.length; i++) { if (i > 0) s += ","; s += all[i]; } throw new Error(s); }
    void built(List<A> all) { StringBuffer s = new StringBuffer(); for (A a : all) s.append(a); if (s.length() > 9) s.setLength(9); throw new Error(s.toString()); }
    void skipping(List<A> all, java.util.logging.Logger log) { Iterator<A> it = all.iterator();
        while (it.hasNext()) { // left
            A a = it.next(); a.notify();
            if (a.seen == 0) log.fine("none");
        }
    }
    void counted(int[] all) { String s = ""; for (int i = 0; i < all.length; i++) { s += all[i]; seen = i; } throw new Error(s); } // left
    void drained(Iterator<A> all) { String s = ""; while (all.hasNext()) s += all.next(); throw new Error(s); } // left
    int returned(int n) { int i = 0; while (i < n) i += 2; if (i > 9) throw new Error("" + i); return i; } // left
}
""",
                NEGATE,
                "mutastic/increment");
    }

    @Test
    void skipsWhatServesBothALogAndAMessage() {
        assertLeft(
"""
import java.util.logging.*;
class A {
    Logger log() { return Logger.getLogger("a"); }
    String name(int n) { return "" + (n + 1); }
    String used(int n) { return "" + (n + 1); } // left
    public String open(int n) { return "" + (n + 1); } // left
    int number(int n) { return n + 1; } // left
    String referred(int n) { return "" + (n + 1); } // left
    void both(int n) { String text = "at " + (n + 1); log().fine(text); throw new Error(text); }
    String kept(int n) { String text = "at " + (n + 1); log().fine(text); if (n == 0) throw new Error(text); return text; } // left
    void logs() { log().fine(name(1) + used(1) + open(1) + referred(1) + number(1)); }
    public String toString() { return name(2); }
}
class B {
    void fail(A a) { throw new Error(a.name(3)); }
    String use(A a) { return a.used(3); }
    java.util.function.IntFunction<String> refer(A a) { return a::referred; }
}
""",
                ARITHMETIC);
    }

    @Test
    void skipsAFieldThatOnlyMessagesRead() {
        assertLeft(
"""
class A {
    private int line; private int column; private int depth; private int unread; private int shown; int open;
    @Deprecated private int annotated;
    void line() { line++; }
    void column() { column++; } // left
    void depth() { depth++; } // left
    void unread() { unread++; } // left
    void shown() { shown++; } // left
    void open() { open++; } // left
    void annotated() { annotated++; } // left
    int getColumn() { return column; }
    void check() { if (depth > 9) throw new Error(line + ":" + column + depth + open + annotated); }
    public String toString() { return line + ":" + shown; }
}
""",
                ARITHMETIC);
    }

    @Test
    void skipsTheResultOfWorkIfItIsOnlyLogged() {
        assertLeft(
"""
class A {
    static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("a");
    int size;
    private int drop() { int old = size; size = 0; return old; }
    private int take() { int old = size; size = 0; return old; } // left
    public void tidy() { LOG.fine("dropped " + drop() + take()); size = take(); }
}
""",
                "mutastic/return-value");
    }

    @Test
    void skipsTheChoiceAmongConstructorsOfOneException() {
        assertLeft(
"""
class A {
    void same(String text) { Error e; if (text == null) e = new Error(); else e = new Error(text); throw e; }
    void other(String text) { Error e; if (text == null) e = new LinkageError(); else e = new Error(text); throw e; } // left
    void given(String text, Error e) { if (text != null) e = new Error(text); throw e; } // left
    private void tooLong(int n) { throw new Error("length " + n); }
    void passed(int n) { tooLong(n == 0 ? 1 : n); }
}
""",
                NEGATE);
    }

    @Test
    void skipsTheCallOfAMethodThatOnlyLogsUnlessItIsAHook() {
        assertLeft(
"""
import java.util.logging.*;
class Logs { public static void note(String text) { Logger.getLogger("a").fine(text); } }
class A {
    private Logger log;
    Logger log() { if (log == null) log = Logger.getLogger("a"); return log; }
    void own() { if (log().isLoggable(Level.FINE)) log().fine("a"); }
    protected void hook() { log().fine("a"); }
    void a() { own(); Logs.note("a"); }
    void b() { hook(); } // left
}
""",
                "mutastic/remove-void-call");
    }

    @Test
    void skipsPrintingForDebuggingAndAMessageThatDataFollows() {
        assertLeft(
"""
class A {
    boolean debug; boolean verbose; int seen;
    void debugging(int n) { if (debug) System.err.println(n + 1); }
    void telling(int n) { if (verbose) System.out.println(n + 1); } // left
    void counting(int n) { if (debug) { System.err.println(n); seen = n; } } // left
    void message(int n) throws Exception { throw new java.text.ParseException("at " + (n + 1), n); }
    void offset(int n) throws Exception { throw new java.text.ParseException("at", n + 1); } // left
    void path(int n) throws Exception { throw new java.nio.file.FileSystemException("a" + (n + 1), "", ""); } // left
}
""",
                ARITHMETIC,
                NEGATE);
    }
}
