package dev.mutastic.aggregator.baseline;

import static dev.mutastic.events.model.Status.IGNORED;
import static dev.mutastic.events.model.Status.KILLED;
import static dev.mutastic.events.model.Status.NO_COVERAGE;
import static dev.mutastic.events.model.Status.SURVIVED;
import static dev.mutastic.events.model.Status.TIMEOUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.aggregator.SampleRun;
import dev.mutastic.aggregator.SampleTool;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Scope;
import dev.mutastic.events.Searched;
import dev.mutastic.events.Share;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goal and the gate. The first mutant of each run is m00000001, the second m00000002. */
class BaselineTest {
    private static final String MODULE = "g:shop";
    private static final List<String> OPERATORS = List.of("mutastic/boundary");
    private static final Searched ALL = new Searched(MODULE, OPERATORS, List.of(), List.of());

    @TempDir Path root;
    private BaselineFile file;

    @BeforeEach
    void locate() {
        file = new BaselineFile(root);
    }

    @Test
    void failsOnExactlyTheUncaughtMutantsThatItLacks() throws IOException {
        BaselineUpdate.apply(
                file, SampleTool.TOOL, run(ALL, SURVIVED, NO_COVERAGE, KILLED, KILLED, SURVIVED));
        GateOutcome outcome =
                judge(run(ALL, NO_COVERAGE, SURVIVED, SURVIVED, NO_COVERAGE, TIMEOUT, IGNORED));
        assertThat(outcome.finished().get(RunFinished.NEW_MISSES))
                .containsExactly("m00000003", "m00000004");
        assertThat(outcome.finished().get(RunFinished.IN_BASELINE)).isEqualTo(2);
        assertThat(outcome.finished().get(RunFinished.BASELINE_CAN_GO))
                .containsExactly("m00000005");
        assertThat(outcome.failure().orElseThrow())
                .contains("2 new misses", "m00000003", "(not covered)")
                .doesNotContain("m00000001");
        assertThat(judge(run(ALL, SURVIVED)).failure()).isEmpty();
    }

    @Test
    void theNotesCountWhatIsKnownAndNameWhatCanGo() throws IOException {
        assertThat(judge(run(ALL, SURVIVED)).notes())
                .singleElement()
                .asString()
                .startsWith("There is no .mutastic/baseline.yaml, so every miss is new.");
        BaselineUpdate.apply(file, SampleTool.TOOL, run(ALL, SURVIVED));

        assertThat(judge(run(ALL, SURVIVED)).notes())
                .containsExactly("No new miss; 1 in the baseline, not shown.");
        assertThat(judge(run(ALL, KILLED, SURVIVED)).notes())
                .containsExactly(
                        "1 new miss; 0 in the baseline.",
                        "1 entry can go from the baseline, now caught or gone: m00000001. The goal mutastic:baseline removes it.");
    }

    @Test
    void atMostTenMutantsAreNamed() throws IOException {
        Status[] eleven = Collections.nCopies(11, SURVIVED).toArray(Status[]::new);

        assertThat(judge(run(ALL, Arrays.copyOf(eleven, 10))).failure().orElseThrow())
                .hasLineCount(12)
                .endsWith("commit that file.");
        assertThat(judge(run(ALL, eleven)).failure().orElseThrow())
                .hasLineCount(13)
                .contains("... and 1 more, under newMisses in events.jsonl");

        BaselineUpdate.apply(file, SampleTool.TOOL, run(ALL, eleven));
        assertThat(judge(run(ALL, SURVIVED)).notes().get(1)).contains("m0000000b. The goal");
        assertThat(judge(run(ALL)).notes().get(1))
                .contains("m0000000a and more.")
                .endsWith("removes them.");
    }

    @Test
    void theSameFingerprintInAnotherModuleIsNew() throws IOException {
        BaselineUpdate.apply(file, SampleTool.TOOL, run(ALL, SURVIVED));
        GateOutcome other =
                judge(run(new Searched("g:other", OPERATORS, List.of(), List.of()), SURVIVED));
        assertThat(other.finished().get(RunFinished.NEW_MISSES)).containsExactly("m00000001");
        assertThat(other.finished().get(RunFinished.BASELINE_CAN_GO)).isEmpty();
    }

    @Test
    void withNoBaselineEveryMissIsNew() throws IOException {
        assertThat(judge(run(ALL, SURVIVED)).failure().orElseThrow())
                .contains("there is no .mutastic/baseline.yaml", "mutastic:baseline");
        assertThat(file.path()).doesNotExist();
    }

    @Test
    void aFullRunDropsWhatIsCaughtOrGone() throws IOException {
        BaselineUpdate.apply(file, SampleTool.TOOL, run(ALL, SURVIVED, SURVIVED, SURVIVED));
        assertThat(BaselineUpdate.apply(file, SampleTool.TOOL, run(ALL, KILLED, SURVIVED)).get(0))
                .contains("1 entry, 0 added, 2 removed");
        assertThat(file.read().orElseThrow().entries().keySet())
                .extracting(MutantKey::id)
                .containsExactly("m00000002");
    }

    @Test
    void aPartialRunKeepsWhatItDidNotLookAt() throws IOException {
        BaselineUpdate.apply(file, SampleTool.TOOL, run(ALL, SURVIVED));
        String before = Files.readString(file.path());
        List<Consumer<EventSink>> partial =
                List.of(
                        run(new Searched("g:other", OPERATORS, List.of(), List.of())),
                        run(
                                new Searched(
                                        MODULE,
                                        List.of("mutastic/increment"),
                                        List.of(),
                                        List.of())),
                        run(new Searched(MODULE, OPERATORS, List.of("shop.Cart"), List.of())),
                        run(new Searched(MODULE, OPERATORS, List.of(), List.of("*Pricing"))),
                        changed(
                                run(ALL),
                                RunFinished.class,
                                last -> last.with(RunFinished.ASKED, List.of())),
                        changed(
                                run(ALL),
                                RunFinished.class,
                                last -> last.with(RunFinished.SCOPE, new Scope("main", 1, 1))),
                        changed(
                                run(ALL),
                                RunStarted.class,
                                first ->
                                        first.with(
                                                RunStarted.SHARE,
                                                new Share(1, 2, "1", "c", 1, "0"))),
                        changed(
                                run(ALL, IGNORED),
                                MutantResult.class,
                                mutant -> mutant.with(MutantResult.SKIP_KIND, SkipKind.USER)));
        for (Consumer<EventSink> run : partial) {
            assertThat(judge(run).finished().get(RunFinished.BASELINE_CAN_GO)).isEmpty();
            assertThat(BaselineUpdate.apply(file, SampleTool.TOOL, run))
                    .last()
                    .asString()
                    .startsWith("Kept 1 entry");
            assertThat(file.path()).hasContent(before);
        }
    }

    @Test
    void aRevisedResultIsTheOneThatCounts() throws IOException {
        Consumer<EventSink> first = run(ALL, SURVIVED, KILLED);
        BaselineUpdate.apply(
                file,
                SampleTool.TOOL,
                first.andThen(
                        changed(
                                run(ALL, KILLED, SURVIVED),
                                MutantResult.class,
                                MutantResult::asRevision)));
        assertThat(file.read().orElseThrow().entries().keySet())
                .extracting(MutantKey::id)
                .containsExactly("m00000002");
    }

    @Test
    void noLineOrCompilersNumberIsWritten() throws IOException {
        BaselineUpdate.apply(
                file,
                SampleTool.TOOL,
                at(new Location("A.java", 4, "shop.A$1", "lambda$run$0()V", null)));
        String before = Files.readString(file.path());
        Files.delete(file.path());
        BaselineUpdate.apply(
                file,
                SampleTool.TOOL,
                at(new Location("B.java", 9, "shop.A$2", "lambda$run$7(I)V", null)));
        assertThat(file.path()).hasContent(before);
    }

    @Test
    void aBrokenFileIsRefusedAtOnceAndNeverOverwritten() throws IOException {
        BaselineUpdate.apply(file, SampleTool.TOOL, run(ALL, SURVIVED));
        String broken = Files.readString(file.path()) + "=======\n";
        Files.writeString(file.path(), broken);
        assertThatThrownBy(() -> new NewMissRule(file)).hasMessageContaining("baseline.yaml:6:");
        assertThatThrownBy(() -> BaselineUpdate.apply(file, SampleTool.TOOL, run(ALL, KILLED)))
                .isInstanceOf(SetupException.class);
        assertThat(file.path()).hasContent(broken);
    }

    private Consumer<EventSink> at(Location location) throws IOException {
        return changed(
                run(ALL, SURVIVED),
                MutantResult.class,
                mutant -> mutant.with(MutantResult.LOCATION, location));
    }

    private Consumer<EventSink> run(Searched where, Status... results) throws IOException {
        SampleRun run = new SampleRun(root);
        for (Status status : results) {
            run.with(status, mutant -> mutant.with(MutantResult.MODULE, where.module()));
        }
        return changed(
                run.events(100),
                RunFinished.class,
                last -> last.with(RunFinished.SEARCHED, List.of(where)));
    }

    private static <E extends Event<E>> Consumer<EventSink> changed(
            Consumer<EventSink> run, Class<E> kind, UnaryOperator<E> change) {
        return sink ->
                run.accept(
                        event ->
                                sink.accept(
                                        kind.isInstance(event)
                                                ? change.apply(kind.cast(event))
                                                : event));
    }

    private GateOutcome judge(Consumer<EventSink> run) throws IOException {
        try (AtomicFile events = new AtomicFile(root.resolve("events.jsonl"))) {
            RunRecorder recorder = new RunRecorder(events);
            run.accept(recorder);
            return new NewMissRule(file).judge(recorder.finish(), SampleTool.TOOL);
        }
    }
}
