package dev.mutastic.core.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class IdentityTest {
    /** A line that starts with {@code +} is there only after the edit. */
    private static final String EDITED =
            """
            import java.util.*;
            import java.util.function.*;
            class A {
            +   private int other;
            +   static IntPredicate light = k -> k > 23;
                static IntPredicate heavy = k -> k > 23;
                private int count;
                int size = count + 1;
            +   A(int n) { size = count + 1; }
            +   A(long n) { }
            +   Runnable first = new Runnable() { public void run() { other = other + 1; hide(); tick(); } };
                Runnable second = new Runnable() { public void run() { size = count + 1; tick(); } };
            +   private void hide() { }
                private void tick() { }
            +   boolean check(long a) { return Optional.of(a).filter(x -> x > 5).isPresent(); }
                boolean check(int a, int b, List<Integer> all) {
            +       int spare = a * 2;
                    int low = a * 2;
            +       low += 3;
            +       if (b > 5) return false;
                    if (a > 5) return false;
            +       if (spare > 6) tick();
                    if (low > 6) hashCode();
            +       if (a > other) count = a;
                    if (a > count) size = a;
            +       all.removeIf(x -> x < 0);
                    all.forEach(x -> {
            +           hashCode(); Math.abs(a);
                        if (x < b) size = x;
                    });
                    for (int n : all) {
                        if (n == 7) return true;
            +           size = n;
                    }
            +       { class Local { int get() { return b - 2; } } }
                    class Local { int get() { return b - 1; } }
                    return false;
                }
                enum Op {
            +       NEW { int apply(int n) { return n + 1; } },
                    OLD { int apply(int n) { return n + 1; } };
                    abstract int apply(int n);
                }
            }
            """;

    private static final String BEFORE = EDITED.replaceAll("(?m)^\\+.*\\n", "");
    private static final String AFTER =
            EDITED.replaceAll("(?m)^\\+.*$", "$0 // new").replaceAll("(?m)^\\+", "");

    private static Map<String, String> byFingerprint(String source, String... options) {
        List<String> lines = source.lines().toList();
        // toMap also fails if two fingerprints are the same.
        return Snippet.compile(source, options).mutants().stream()
                .filter(mutant -> mutant.skip() == null)
                .collect(
                        Collectors.toMap(
                                Mutant::fingerprint,
                                mutant ->
                                        lines.get(mutant.site().line() - 1)
                                                + mutant.wording().description()));
    }

    @Test
    void addedCodeChangesNoIdAndTakesOverNone() {
        Map<String, String> before = byFingerprint(BEFORE);
        assertThat(before).hasSize(25);
        assertThat(byFingerprint(AFTER)).containsAllEntriesOf(before);
        // Nested classes then reach private members through numbered accessors.
        assertThat(byFingerprint(AFTER, "--release", "8")).containsAllEntriesOf(before);
    }

    @Test
    void theSelectionChangesNoId() {
        Snippet snippet =
                Snippet.compile(
                        """
                class A {
                    void twice(java.util.List<Object> all) {
                        all.add(new Object() { int f(int n) { return n + 1; } });
                        all.add(new Object() { int f(int n) { return n + 1; } });
                    }
                }
                """);
        List<Mutant> all = snippet.mutants();
        MutantSelection narrow =
                new MutantSelection(
                        Operators.select(List.of("mutastic/arithmetic")),
                        List.of("A$2"),
                        List.of(),
                        List.of(),
                        List.of());
        assertThat(all).extracting(Mutant::fingerprint).hasSize(6).doesNotHaveDuplicates();
        assertThat(MutantFinder.find(snippet.classes(), narrow))
                .extracting(Mutant::fingerprint)
                .containsExactlyElementsOf(
                        all.stream()
                                .filter(mutant -> mutant.site().owner().name().equals("A$2"))
                                .filter(mutant -> mutant.operator().equals("mutastic/arithmetic"))
                                .map(Mutant::fingerprint)
                                .toList())
                .hasSize(1);
    }

    /** Users commit ids. If this fails, mend the code and not the value. */
    @Test
    void idsAreWhatTheyHaveAlwaysBeen() {
        String all = String.join("", new TreeSet<>(byFingerprint(BEFORE).keySet()));
        assertThat(all.hashCode()).isEqualTo(-1517351044);
    }

    /** As above, for the shapes of code that go by more than their method's name. */
    @Test
    void idsOfNestedAndGuardedCodeAreWhatTheyHaveAlwaysBeen() {
        String source =
                """
            class A {
                enum Size { S(1); int n; Size(int n) { this.n = n + 1; } }
                class In { int n; In(long n) { this.n = (int) n + 1; } }
                Object local(int a) { class L { int n; L(int b) { n = a + b; } } return new L(1) { { n = n * 2; } }; }
                String loop(int a) { do { if (a == 3) return "three"; } while (a-- > 0); return "none"; }
                long last(int a) { while (a > 0) { a--; if (a == 5) return 5L; } return 9L; }
                Object chosen(int a) { if (a > 0) { switch (a) { case 1: return "a"; case 2: case 3: return 2.5; default: } } return null; }
                boolean caught(int a) { try { if (a > 0) return true; notify(); } catch (Error e) { return false; } return a < 9; }
            }
            """;
        String all = String.join("", new TreeSet<>(byFingerprint(source).keySet()));

        assertThat(all.hashCode()).isEqualTo(-1804520197);
    }
}
