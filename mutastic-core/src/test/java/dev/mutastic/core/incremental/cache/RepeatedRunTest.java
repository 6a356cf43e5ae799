package dev.mutastic.core.incremental.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.PlainCommands;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.events.RunFinished;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatedRunTest {
    private static final String MAIN =
            """
            package shop;
            public class Fees {
                public static boolean free(int total) { return total >= 100; }
                public static boolean big(int total) { return total >= 500; }
                public static boolean unused(int total) { return total >= 7; }
                public static int countdown(int n) {
                    while (n > 0) { n = n / 2; }
                    return n;
                }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import java.nio.file.*;
            import org.junit.jupiter.api.*;
            class FeesTest {
                @Test void free() throws Exception {
                    assertTrue(Fees.free(Integer.parseInt(Files.readString(Path.of("total.txt")))));
                }
                @Test void big() { assertTrue(Fees.big(900)); }
                @Test void countdown() { assertEquals(0, Fees.countdown(9)); }
            }
            """;

    private final KeptNotices notices = new KeptNotices();
    @TempDir Path temporary;
    private final List<String> classes = new ArrayList<>();
    private Path folder;
    private SnippetProject project;
    private int threshold;
    private List<String> excludeMethods = List.of();
    private List<String> profiles = List.of();

    @AfterEach
    void nothingWasWarnedOf() {
        assertThat(notices.warnings).isEmpty();
    }

    @Test
    void anUnchangedRunRepeatsWhatTheCacheWouldSayAndAnyChangeIsNoticed() throws IOException {
        compileIn("first");
        run(true);
        assertThat(repeated()).isFalse();
        Path stored = folder.resolve("cache");
        compileIn("elsewhere");
        Files.move(stored, folder.resolve("cache"));
        assertRepeatsTheSlowRun();
        assertThat(classes).containsExactly("shop.Fees");

        Path source = folder.resolve("src/main/java/shop/Fees.java");
        Files.createDirectories(source.getParent());
        Files.writeString(source, MAIN.replace("total >= 500", "total  >=  500"));
        assertNoticed();
        threshold = 90;
        assertNoticed();
        profiles = List.of("ci");
        assertNoticed();
        excludeMethods = List.of("unused");
        assertNoticed();

        Path transcript = folder.resolve("cache/g_shop~events.gz");
        byte[] bytes = Files.readAllBytes(transcript);
        bytes[bytes.length / 2] ^= 1;
        Files.write(transcript, bytes);
        assertNoticed();
        // Gzip ignores what follows its end, so these are the same verdicts in another file.
        Path verdicts = folder.resolve("cache/g_shop~verdicts.json.gz");
        Files.write(verdicts, new byte[1], StandardOpenOption.APPEND);
        assertNoticed();

        Files.writeString(folder.resolve("total.txt"), "101");
        assertThat(finished(run(true)).get(RunFinished.KILLED)).isZero();
        assertRepeatsTheSlowRun();
    }

    @Test
    void theFootprintCoversClassesResourcesAndTheSourcesOfTests() throws IOException {
        compileIn("first");
        List<Long> hashes = new ArrayList<>(List.of(footprint()));
        for (Path file :
                List.of(
                        project.layout().classes().get(0).resolve("Note.class"),
                        project.layout().testClasses().get(0).resolve("junit-platform.properties"),
                        folder.resolve("src/test/kotlin/note.txt"))) {
            Files.createDirectories(file.getParent());
            for (String text : List.of("a", "b")) {
                Files.writeString(file, text);
                hashes.add(footprint());
            }
        }
        assertThat(hashes).doesNotHaveDuplicates();
    }

    private long footprint() {
        return ModuleHash.of(project.layout(), List.of(project.setup())).orElseThrow();
    }

    private void assertNoticed() throws IOException {
        run(true);
        assertThat(repeated()).isFalse();
        assertRepeatsTheSlowRun();
    }

    private void assertRepeatsTheSlowRun() throws IOException {
        List<Event<?>> slow = run(false);
        assertThat(finished(slow).get(RunFinished.WORKERS_STARTED)).isZero();
        List<Event<?>> quick = run(true);
        assertThat(repeated()).isTrue();
        assertThat(quick).isEqualTo(slow).hasAtLeastOneElementOfType(OraclesFinished.class);
        assertThat(written(quick)).isEqualTo(written(slow));
    }

    private static String written(List<Event<?>> events) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Event<?> event : events) {
            bytes.write(EventJson.toLine(event));
            if (event instanceof OraclesFinished oracles) {
                oracles.writeGraphTo(bytes);
            }
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static RunFinished finished(List<Event<?>> events) {
        return (RunFinished) events.get(events.size() - 1);
    }

    private void compileIn(String name) throws IOException {
        folder = Files.createDirectories(temporary.resolve(name));
        project = SnippetProject.in(folder, "Fees", MAIN, TESTS);
        Files.writeString(folder.resolve("total.txt"), "100");
    }

    /** The events, without the run's duration. */
    private List<Event<?>> run(boolean mayRepeat) {
        RunRequest request =
                new RunRequest(
                        project.layout(),
                        List.of(project.setup()),
                        false,
                        new MutantSelection(
                                Operators.select(List.of("mutastic/boundary")),
                                List.of(),
                                List.of(),
                                excludeMethods,
                                List.of()),
                        Narrowing.NONE,
                        new EngineSettings(1, Isolation.AUTO, 1, false, Rechecks.NONE),
                        threshold,
                        new PlainCommands(profiles, Map.of()),
                        SuggestSettings.PLAIN,
                        Ignores.NONE);
        notices.details.clear();
        classes.clear();
        MutationRun run =
                new MutationRun(request, notices)
                        .amongModules(classes::addAll)
                        .withOracles(new OracleSettings(List.of(), false))
                        .withCache(new CacheSettings(folder.resolve("cache"), folder, "same"));
        List<Event<?>> events = new ArrayList<>();
        StoredEventsFile file = new StoredEventsFile(folder.resolve("cache"), "g:shop", notices);
        if (mayRepeat) {
            file.readAhead();
        }
        (mayRepeat ? run.repeatingIfUnchanged(file) : run).run(events::add);
        RunFinished finished = finished(events);
        if (finished.get(RunFinished.WORKERS_STARTED) == 0) {
            assertThat(finished.get(RunFinished.PHASES))
                    .extracting("coverageMs", "caughtMs", "missedMs", "timedOutMs", "freshStateMs")
                    .containsOnly(0L);
        }
        events.set(
                events.size() - 1,
                finished.with(RunFinished.DURATION_MS, 0L).with(RunFinished.PHASES, null));
        return events;
    }

    private boolean repeated() {
        return notices.details.stream().anyMatch(line -> line.contains("events are repeated"));
    }
}
