package dev.mutastic.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.MutantResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counts the tests that real workers run for a mutant whose effect may lie in static state. */
class TestsRunTest {
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.*;
            class RatesTest { %s }
            """;

    @TempDir private Path folder;

    @Test
    void aMutantInAnInitialiserRunsOnlyTheTestsThatReadWhatItChanged() throws IOException {
        String main =
                """
                package shop;
                import java.util.*;
                public class Rates {
                    static final int CAP = same(10);
                    static final List<Boolean> LOOSE = new ArrayList<>(List.of(loose(10)));
                    static final boolean[] TIGHT = {tight(10)};
                    static final int SOURCE = passedOn(10);
                    static class Later { static final int COPY = SOURCE + 1; }
                    static int same(int n) { if (n >= 10) return Integer.parseInt("10"); return n; }
                    static boolean loose(int n) { return n >= 10; }
                    static boolean tight(int n) { return n >= 10; }
                    static int passedOn(int n) { return n >= 10 ? 1 : 2; }
                }
                """;
        // The trial of the initialisers alone is only made to save a long one.
        String tests =
                """
                @Test void a() throws Exception { Thread.sleep(200); assertEquals(10, Rates.CAP); }
                @Test void b() { assertEquals(1, Rates.LOOSE.size()); }
                @Test void c() { assertTrue(Rates.TIGHT[0]); }
                @Test void d() { assertEquals(2, Rates.Later.COPY); }
                @Test void f() {}
                """;

        assertThat(verdicts(main, tests))
                .containsExactly(
                        "loose SURVIVED 1",
                        "passedOn KILLED 1",
                        "same SURVIVED 0",
                        "tight KILLED 1");
    }

    @Test
    void anAdderLinksTestsOnlyIfOneReadsIt() throws IOException {
        String main =
                """
                package shop;
                public class Rates {
                    static final java.util.concurrent.atomic.LongAdder CALLS = new java.util.concurrent.atomic.LongAdder();
                    static void count(int n) { if (n >= 10) CALLS.increment(); }
                }
                """;
        String counting = "@Test void a() { Rates.count(10); } @Test void b() { Rates.count(11); }";

        assertThat(verdicts(main, counting)).containsExactly("count SURVIVED 1");

        assertThat(verdicts(main, counting + "@Test void c() { Rates.CALLS.sum(); }"))
                .containsExactly("count SURVIVED 3");
    }

    private List<String> verdicts(String main, String tests) throws IOException {
        SnippetProject project = SnippetProject.in(folder, "Rates", main, TESTS.formatted(tests));
        List<String> verdicts = new ArrayList<>();
        new MutationRun(project.boundaryRun(Rechecks.NONE), new KeptNotices())
                .run(
                        event -> {
                            if (event instanceof MutantResult result) {
                                String method = result.location().method().split("\\(", 2)[0];
                                verdicts.add(
                                        method
                                                + " "
                                                + result.status()
                                                + " "
                                                + result.get(MutantResult.TESTS_RUN));
                            }
                        });
        return verdicts.stream().sorted().toList();
    }
}
