package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.diagnosis.StoredAdvice;
import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.Event;
import dev.mutastic.events.HeldMiss;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Why;
import dev.mutastic.events.Why.Basis;
import dev.mutastic.events.Why.Cause;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a run with no option says of its misses, on a real worker. */
class RunAdviceTest {
    private static final String MAIN =
            """
            package shop;
            public class Fees {
                // Each has a boundary that no test catches.
                public static int rate(int n) { return n >= 10 ? 5 : 4; }
                public static int most(int a, int b) { return a > b ? a : Math.abs(b); }
                public static boolean early(int n) {
                    boolean late = n > 3;
                    return Boolean.logicalOr(!late, n >= 3);
                }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.Test;
            class FeesTest {
                @Test void loose() { assertTrue(Fees.rate(10) > 0); }
                @Test void ties() { assertEquals(3, Fees.most(3, 3)); }
                @Test void far() { assertTrue(Fees.early(9)); }
            }
            @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Booted {}
            """;

    @TempDir Path folder;
    private final List<Event<?>> events = new ArrayList<>();

    @Test
    void everyMissGetsItsCauseOnTheRunsOwnJvmAndKeepsItWhileItsVerdictHolds() throws IOException {
        Map<String, Why> whys = run(MAIN, TESTS);

        assertThat(whys.get("rate 4"))
                .extracting(Why::cause, Why::basis, Why::gap)
                .containsExactly(
                        Cause.NOT_ASSERTED_VALUE,
                        Basis.SHOWN,
                        "shop.FeesTest#loose: FeesTest.java:5");
        assertThat(whys.get("most 5"))
                .extracting(Why::cause, Why::basis)
                .containsExactly(Cause.WELL_TESTED, Basis.SHOWN);
        assertThat(whys.get("early 7").cause()).isEqualTo(Cause.NEVER_DIFFERED);
        assertThat(whys.get("early 7").gap())
                .endsWith("3 == n")
                .isEqualTo(whys.get("early 8").gap());
        assertThat(finished().get(RunFinished.WORKERS_STARTED)).isOne();
        assertThat(events).filteredOn(HeldMiss.class::isInstance).hasSize(2);

        // An edit that changes no method needs no JVM, so these whys can only be the stored ones.
        assertThat(run(MAIN.replace("return Boolean", "\nreturn Boolean"), TESTS))
                .containsEntry("rate 4", whys.get("rate 4"))
                .containsEntry("most 5", whys.get("most 5"));
        assertThat(finished().get(RunFinished.REUSED)).isEqualTo(4);

        assertThat(run(MAIN, "\n" + TESTS).get("rate 4").explanation())
                .doesNotContain("FeesTest.java:5");
    }

    @Test
    void aTestThatAFrameworkMaySetUpIsNotRunAgainAndItsCauseSaysSo() throws IOException {
        Map<String, Why> whys =
                run(MAIN, TESTS.replace("class FeesTest", "@Booted class FeesTest"));

        assertThat(whys.get("rate 4").basis()).isEqualTo(Basis.INFERRED);
        assertThat(whys.get("rate 4").explanation())
                .contains("FeesTest#loose", "No test was traced");
        assertThat(whys.get("early 7").basis()).isEqualTo(Basis.SHOWN);
    }

    /** By method and line. */
    private Map<String, Why> run(String main, String tests) throws IOException {
        SnippetProject shop = SnippetProject.in(folder, "Fees", main, tests).withQuickJvms();
        Path sources = Files.createDirectories(folder.resolve("tests"));
        Files.writeString(sources.resolve("FeesTest.java"), tests);
        ModuleLayout plain = shop.layout();
        ModuleLayout layout =
                new ModuleLayout(
                        plain.id(),
                        plain.name(),
                        folder,
                        folder,
                        plain.buildDirectory(),
                        plain.classes(),
                        plain.testClasses(),
                        List.of(),
                        List.of(sources),
                        plain.sourceEncoding(),
                        List.of());
        KeptNotices notices = new KeptNotices();
        StoredAdvice stored =
                new StoredAdvice(
                        folder.resolve("cache/advice.json"), main + tests, layout, notices);
        events.clear();
        new MutationRun(
                        new SnippetProject(layout, shop.setup()).boundaryRun(Rechecks.NONE),
                        notices)
                .withCache(new CacheSettings(folder.resolve("cache"), folder, "environment"))
                .withAdvice(
                        new AdviceSettings(new Assertions(List.of()), stored, false, false, false))
                .run(events::add);
        Map<String, Why> whys = new TreeMap<>();
        for (Event<?> event : events) {
            if (event instanceof MutantResult miss) {
                whys.put(
                        miss.location().writtenMethod() + " " + miss.location().line(),
                        miss.get(MutantResult.WHY));
            }
        }
        return whys;
    }

    private RunFinished finished() {
        return (RunFinished) events.get(events.size() - 1);
    }
}
