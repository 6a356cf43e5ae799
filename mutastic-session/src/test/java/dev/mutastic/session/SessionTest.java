package dev.mutastic.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.run.ListedMutant;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.ReviewStage;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Status;
import dev.mutastic.session.project.Output;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A session with real workers, behind a front end that is not Maven. */
@Timeout(300)
class SessionTest {
    /** Leaves a file that names the JVM of the run with no mutant in. */
    private static final String SIGNS =
            "Files.writeString(Path.of(\"out/pid-\" + ProcessHandle.current().pid()), \"\");";

    private static final String MISSES = "assertTrue(Shop.isBig(20));";
    private static final String CATCHES = "assertFalse(Shop.isBig(10));";

    @TempDir Path folder;
    private ShopProject shop;
    private final List<Event<?>> events = new CopyOnWriteArrayList<>();
    private final Output output =
            Output.events(
                    ShopProject.MAKE,
                    events::add,
                    Notices.of(info -> {}, warning -> {}, detail -> {}));

    @BeforeEach
    void describe() {
        shop = new ShopProject(folder);
    }

    @Test
    void aMissIsListedRunAndThenVerified() throws IOException {
        shop.write("n > 10", MISSES);
        shop.parameters.put("threshold", 100);
        Map<Object, Object> properties = new HashMap<>(System.getProperties());
        PrintStream out = System.out;
        try (Session session = Session.open(shop, output)) {
            List<ListedMutant> listed = session.list();
            assertThat(listed)
                    .extracting(mutant -> mutant.location().file())
                    .containsExactly("src/shop/Shop.java");
            String id = listed.get(0).id();

            assertThat(session.run()).isPresent();
            assertThat(results())
                    .extracting(result -> result.get(MutantResult.DONE_WHEN))
                    .containsExactly("make verify id=" + id);
            assertThat(children()).isEmpty();

            assertThat(session.verify(List.of(id))).isPresent();
            shop.write("n > 10", CATCHES);
            assertThat(session.verify(List.of(id))).isEmpty();
        }
        assertThat(System.getProperties()).containsAllEntriesOf(properties);
        assertThat(System.out).isSameAs(out);
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "false"})
    void runNextAndExplainAgreeOnTheCauseAndTheTest(String cache) throws IOException {
        shop.write("n > 10", "Shop.isBig(10);");
        shop.parameters.put("cache", cache);

        try (Session session = Session.open(shop, output)) {
            session.run();
            session.next(1);
            session.explain(List.of(results().get(0).id()));
        }

        assertThat(results())
                .hasSize(3)
                .extracting(result -> result.get(MutantResult.WHY).cause())
                .containsOnly(Why.Cause.EXECUTED_BUT_UNOBSERVED);
        MutantResult next = results().get(1);
        assertThat(next.get(MutantResult.SUGGESTED_TEST)).isNotNull();
        assertThat(results().get(2))
                .extracting(
                        result -> result.get(MutantResult.WHY),
                        result -> result.get(MutantResult.SUGGESTED_TEST))
                .containsExactly(next.get(MutantResult.WHY), next.get(MutantResult.SUGGESTED_TEST));
    }

    @Test
    void aMergedRunGivesOneVerdict() throws IOException {
        shop.write("n > 10", MISSES);
        shop.parameters.putAll(Map.of("merged", "", "threshold", 100));
        try (Session session = Session.open(shop, output)) {
            assertThat(session.run()).isPresent();
        }
        assertThat(
                        LastResults.read(shop.buildDirectory())
                                .orElseThrow()
                                .finished()
                                .tally()
                                .survived())
                .isOne();
    }

    @Test
    void aReviewTellsOfEachStage() throws IOException {
        shop.write("n > 10", CATCHES);
        shop.parameters.put("dryRun", true);
        try (Session session = Session.open(shop, output)) {
            assertThat(session.review()).isPresent();
        }
        assertThat(events)
                .map(event -> ((ReviewStage) event).get(ReviewStage.STAGE).decision())
                .containsExactly("RUN", "RUN", "RUN", "RUN", "SKIP", "RUN");
    }

    @Test
    void aNextStepIsInTheFrontEndsWords() throws IOException {
        shop.write("n > 10", "Shop.isBig(1); fail(\"{TEST} 100%\");");
        try (Session session = Session.open(shop, output)) {
            assertThatThrownBy(session::run)
                    .isInstanceOf(SetupException.class)
                    .hasMessageContainingAll("Make `make check` pass", "{TEST} 100%");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "jvm"})
    void cancellingEndsTheWorkersAndPutsFilesBack(String isolation) throws Exception {
        shop.write(
                "n > 10",
                "if (Shop.isBig(10)) { Files.writeString(Path.of(\"notes\"), \"spoilt\"); Thread.sleep(3_600_000); }");
        shop.parameters.putAll(Map.of("timeoutFactor", "10000", "isolation", isolation));
        Path notes = Files.writeString(folder.resolve("notes"), "the user's");
        try (Session session = Session.openKeepingWorkers(shop, output)) {
            CompletableFuture<Optional<String>> run =
                    CompletableFuture.supplyAsync(session::run, new Background("run"));
            while (!run.isDone() && !Files.readString(notes).equals("spoilt")) {
                Thread.sleep(10);
            }

            session.cancel();

            assertThat(children()).isEmpty();
            assertThat(notes).hasContent("the user's");
            assertThatThrownBy(() -> Background.await(run))
                    .isInstanceOf(CancellationException.class);
            assertThat(results()).isEmpty();
            assertThat(LastResults.read(shop.buildDirectory())).isEmpty();

            shop.write("n > 10", CATCHES);
            assertThat(statusOfARun(session)).isEqualTo(Status.KILLED);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesPartialReportsAndWholeFiles() throws Exception {
        shop.write(
                "n > 10",
                "if (Shop.isBig(10)) { Files.writeString(Path.of(\"notes\"), \"spoilt\"); Thread.sleep(3_600_000); }");
        Path notes = Files.writeString(folder.resolve("notes"), "the user's");
        Process build =
                new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                "-XX:TieredStopAtLevel=1",
                                "-cp",
                                System.getProperty("java.class.path"),
                                EndlessBuild.class.getName(),
                                folder.toString())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
        while (build.isAlive() && !Files.readString(notes).equals("spoilt")) {
            Thread.sleep(10);
        }
        List<ProcessHandle> workers = build.descendants().toList();

        build.destroy();
        build.waitFor();

        assertThat(workers).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        assertThat(notes).hasContent("the user's");
        RunFinished finished = LastResults.read(shop.buildDirectory()).orElseThrow().finished();
        assertThat(finished.unjudged()).isOne();
        assertThat(finished.get(RunFinished.PASSED)).isFalse();
        assertThat(LastResults.pageIn(shop.buildDirectory()))
                .content(StandardCharsets.UTF_8)
                .contains("the run was stopped with 1 mutant unjudged");
    }

    /** A merged run in a JVM of its own, which waits for its mutant. */
    static final class EndlessBuild {
        public static void main(String[] arguments) {
            ShopProject project = new ShopProject(Path.of(arguments[0]));
            project.parameters.putAll(
                    Map.of("timeoutFactor", "10000", "merged", "", "reports", "all"));
            Output quiet =
                    Output.events(
                            ShopProject.MAKE,
                            event -> {},
                            Notices.of(info -> {}, warning -> {}, detail -> {}));
            try (Session session = Session.open(project, quiet)) {
                session.run();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"90s, 90", "10m, 600", "1h30m, 5400", "1H 5S, 3605"})
    void aBudgetIsATime(String text, long seconds) {
        shop.parameters.put("budget", text);

        assertThat(shop.settings().time("budget")).hasValue(Duration.ofSeconds(seconds));
    }

    @ParameterizedTest
    @ValueSource(strings = {"10", "0s", "-5m", "1.5h", "30m1h", "500ms", "99999999999999999999s"})
    void aBadBudgetIsRefused(String text) {
        shop.parameters.put("budget", text);

        try (Session session = Session.open(shop, output)) {
            assertThatThrownBy(session::run)
                    .isInstanceOf(SetupException.class)
                    .hasMessageContainingAll(text, "mutastic.budget", "1h30m");
        }
    }

    @Test
    void aKeptWorkerServesEditedClassesButOnlyTheSameSettings() throws IOException {
        shop.write("n > 10", SIGNS + MISSES);
        try (Session session = Session.openKeepingWorkers(shop, output)) {
            session.run();

            long same = kept();
            assertThat(statusOfARun(session)).isEqualTo(Status.SURVIVED);
            assertThat(signOf(same)).exists();

            long oldClasses = kept();
            shop.write("n > 10", SIGNS + CATCHES);
            assertThat(statusOfARun(session)).isEqualTo(Status.KILLED);
            assertThat(signOf(oldClasses)).exists();

            long oldSettings = kept();
            shop.parameters.put("jvmArgs", "-Dmode=other");
            session.run();
            assertThat(signOf(oldSettings)).doesNotExist();
            assertThat(kept()).isNotEqualTo(oldSettings);
        }
        assertThat(children()).isEmpty();
    }

    private Status statusOfARun(Session session) {
        events.clear();
        session.run();
        assertThat(results()).hasSize(1);
        return results().get(0).status();
    }

    private List<MutantResult> results() {
        return events.stream()
                .filter(MutantResult.class::isInstance)
                .map(MutantResult.class::cast)
                .toList();
    }

    private Path signOf(long pid) {
        return shop.buildDirectory().resolve("pid-" + pid);
    }

    private static long kept() {
        assertThat(children()).hasSize(1);
        return children().get(0).pid();
    }

    private static List<ProcessHandle> children() {
        return ProcessHandle.current().children().filter(ProcessHandle::isAlive).toList();
    }
}
