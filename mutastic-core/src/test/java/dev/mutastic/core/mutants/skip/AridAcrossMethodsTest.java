package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Unskipped.assertLeft;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Arid code that is only told by looking beyond its own method. */
class AridAcrossMethodsTest {
    @Test
    void followsAMessageIntoTheMethodsThatItIsPassedTo() {
        assertLeft(
"""
class A {
    int n; String last;
    RuntimeException error(String what, int at) { return new IllegalStateException(what + at); }
    void fail(String what, int at) { throw error("no " + what, at); }
    void note(String what) { last = what; throw error(what, 0); }
    static void check(boolean ok, String what) { if (!ok) throw new Error(what); }
    void unused(String what) { throw new Error("" + n); }
    void a() { fail("x" + (n + 1), n - 1); }
    void b() { note("x" + (n + 1)); } // left
    void c() { check(n == 0, "x" + (n + 1)); }
    void d() { check(n + 1 == 0, "x"); } // left
    void e() { unused("x" + (n + 1)); } // left
    void f(Object o) { java.util.Objects.requireNonNull(o, "x" + (n + 1)); }
    void g() { java.util.Objects.requireNonNull(n + 1, "x"); } // left
}
""",
                "mutastic/arithmetic");
    }

    @Test
    void skipsAHashThatIsCachedOrMixedInAHelperOrAConstructor() {
        assertLeft(
"""
class A {
    int hash; int n;
    A(int a, int b) {
        hash = a * 31 + b;
        n = a + b; // left
    }
    private static int mix(int a) { return a * 31; }
    private static int shared(int a) { return a * 31; } // left
    int twice() { return shared(n); }
    public int hashCode() {
        int h = hash;
        if (h == 0) { h = mix(n) + shared(n); hash = h; }
        n = n + 1; // left
        return h;
    }
}
class Entry { int hash; Entry(int a) { hash = a * 31; } } // left
""",
                "mutastic/arithmetic");
    }

    @Test
    void knowsAnyLibrarysLoggerByItsNameButNotTheModulesOwn() {
        List<CompiledClass> classes =
                Snippet.compile(
"""
interface AppLogger { void warn(String text); void close(); }
class A { void f(AppLogger log) { log.warn(""); log.close(); } }
""")
                        .classes();
        CompiledClass user =
                classes.stream().filter(type -> type.name().equals("A")).findAny().orElseThrow();
        CompiledClass alone = new CompiledClass(user.file(), user.bytes());
        MutantSelection calls =
                new MutantSelection(
                        Operators.select(List.of("mutastic/remove-void-call")),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        Arid.SKIP);

        assertThat(MutantFinder.find(List.of(alone), calls))
                .extracting(Mutant::skip)
                .containsExactly(new Skip(SkipKind.ARID, "logging"), null);
        assertThat(MutantFinder.find(classes, calls))
                .extracting(Mutant::skip)
                .containsExactly(null, null);
    }
}
