package dev.mutastic.aggregator.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.AridAudit;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.Flip;
import dev.mutastic.events.Ghost;
import dev.mutastic.events.LikelyFlaky;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.Phases;
import dev.mutastic.events.PseudoTested;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Scope;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MergedEndTest {
    private static final RunFinished NONE =
            RunFinished.of(Tally.NONE, 0)
                    .withJdk(17)
                    .with(RunFinished.TESTS, 0)
                    .with(RunFinished.WORKERS, 1)
                    .with(RunFinished.WORKERS_STARTED, 1)
                    .with(RunFinished.COVERAGE_MS, 0L)
                    .with(RunFinished.DURATION_MS, 0L);

    private static Ghost ghostIn(String file) {
        return new Ghost(
                "g1",
                true,
                Ghost.Outcome.PASSED_UNSEEN,
                file,
                3,
                "Bean",
                "reset",
                "size",
                "call",
                Ghost.Rule.SIBLING_FIELDS,
                4,
                List.of(new Ghost.Peer("setName", 9, "")),
                List.of("BeanTest#resets"),
                null,
                "text");
    }

    private static RunFinished readBack(String module) throws IOException {
        byte[] line =
                EventJson.toLine(NONE.with(RunFinished.GHOSTS, List.of(ghostIn("Bean.java"))));
        return (RunFinished)
                new Rebase(module, module + "/")
                        .apply(Objects.requireNonNull(EventJson.fromLine(line)));
    }

    @Test
    void modulesAndShardsKeepEveryGhost() throws IOException {
        MergedEnd endings = new MergedEnd(List.of(readBack("web"), NONE, readBack("core")));
        List<Ghost> both = List.of(ghostIn("core/Bean.java"), ghostIn("web/Bean.java"));
        assertThat(endings.asModules().get(RunFinished.GHOSTS)).isEqualTo(both);
        assertThat(endings.asShards().get(RunFinished.GHOSTS)).isEqualTo(both);
    }

    @Test
    void aRunThatSoughtNoneHasNoList() {
        assertThat(new MergedEnd(List.of(NONE)).asModules().get(RunFinished.GHOSTS)).isNull();
    }

    @Test
    void modulesAddTheirTimesAndShardsTakeTheLongest() {
        MergedEnd endings = new MergedEnd(List.of(part(1), part(2)));

        assertThat(endings.asModules())
                .extracting(
                        run -> run.get(RunFinished.COVERAGE_MS),
                        run -> run.get(RunFinished.DURATION_MS),
                        run -> run.get(RunFinished.SCOPE),
                        run -> run.get(RunFinished.PHASES))
                .containsExactly(
                        30L,
                        300L,
                        new Scope("main", 3, 15),
                        new Phases(3, 6, 9, 12, 15, 18, 21, 24));
        assertThat(endings.asShards())
                .extracting(
                        run -> run.get(RunFinished.COVERAGE_MS),
                        run -> run.get(RunFinished.DURATION_MS),
                        run -> run.get(RunFinished.SCOPE),
                        run -> run.get(RunFinished.PHASES))
                .containsExactly(
                        20L, 200L, new Scope("main", 1, 5), new Phases(2, 4, 6, 8, 15, 18, 21, 24));
        assertThat(endings.asShards().get(RunFinished.MODULES))
                .containsExactly(ModuleTotals.of("g:a", new Tally(3, 0, 0, 0, 0), 2, 200));
    }

    @Test
    void countsAddUpAndWhatOnlySomePartsKnowIsLeftOut() {
        RunFinished merged = new MergedEnd(List.of(NONE, part(1), part(2))).asModules();

        assertThat(merged.get(RunFinished.REUSED)).isEqualTo(3);
        assertThat(merged.get(RunFinished.WORKERS)).isEqualTo(2);
        assertThat(merged.get(RunFinished.WORKERS_STARTED)).isEqualTo(3);
        assertThat(merged.get(RunFinished.TAIL)).isTrue();
        assertThat(merged.get(RunFinished.ARID_AUDIT))
                .isEqualTo(new AridAudit(3, 3, 3, 0, 0, List.of("A.log()")));
        assertThat(merged.get(RunFinished.PHASE_TIMINGS))
                .isEqualTo(new PhaseTimings(30, 10, 0.25, true));
        assertThat(merged.get(RunFinished.JDK))
                .as("that of the first part with tests")
                .isEqualTo(21);
        assertThat(merged.get(RunFinished.PHASES)).isNull();
    }

    @Test
    void whatSeveralPartsNameIsListedOnceAndInOrder() {
        RunFinished merged = new MergedEnd(List.of(naming("b", "c"), naming("a", "b"))).asShards();

        assertThat(
                        Stream.of(
                                merged.get(RunFinished.FLAKY),
                                merged.get(RunFinished.FAILING),
                                merged.get(RunFinished.STALE_IGNORES)))
                .containsOnly(List.of("a", "b", "c"));
        assertThat(merged.get(RunFinished.LIKELY_FLAKY))
                .containsExactly(
                        new LikelyFlaky(
                                "T#dice",
                                List.of("a", "b", "c"),
                                List.of(LikelyFlaky.Reason.CATCH_NOT_REPEATED)));
        assertThat(merged.get(RunFinished.PSEUDO_TESTED)).hasSize(2);
    }

    @Test
    void theLastRunIsTheSameOnlyIfItIsForEveryModule() {
        Flip first = new Flip("m1", Status.SURVIVED, Status.KILLED, null);
        Flip second = new Flip("m2", Status.KILLED, Status.SURVIVED, null);

        RunFinished merged =
                new MergedEnd(List.of(compared(true, second), NONE, compared(false, first)))
                        .asModules();

        assertThat(merged.get(RunFinished.PREVIOUS_SCORE)).isEqualTo(50.0);
        assertThat(merged.get(RunFinished.SAME_CODE_AS_LAST_RUN)).isFalse();
        assertThat(merged.get(RunFinished.SAME_MUTASTIC_AS_LAST_RUN)).isTrue();
        assertThat(merged.get(RunFinished.CHANGED_SINCE_LAST_RUN)).containsExactly(first, second);
    }

    /** Its counts and times grow with its size. */
    private static RunFinished part(int size) {
        return NONE.withJdk(21)
                .with(RunFinished.TESTS, size)
                .with(
                        RunFinished.MODULES,
                        List.of(
                                ModuleTotals.of(
                                        "g:a", new Tally(size, 0, 0, 0, 0), size, 100L * size)))
                .with(RunFinished.REUSED, size)
                .with(RunFinished.WORKERS, size)
                .with(RunFinished.COVERAGE_MS, 10L * size)
                .with(RunFinished.DURATION_MS, 100L * size)
                .with(RunFinished.SCOPE, new Scope("main", size, 5 * size))
                .with(RunFinished.TAIL, size == 2)
                .with(RunFinished.TAIL_THRESHOLD, 0.2)
                .with(RunFinished.PHASE_TIMINGS, PhaseTimings.of(10L * size, 5, 0.2))
                .with(
                        RunFinished.ARID_AUDIT,
                        new AridAudit(size, size, size, 0, 0, List.of("A.log()")))
                .with(
                        RunFinished.PHASES,
                        new Phases(
                                size, 2 * size, 3 * size, 4 * size, 5 * size, 6 * size, 7 * size,
                                8 * size));
    }

    private static RunFinished naming(String... each) {
        List<String> names = List.of(each);
        return NONE.with(RunFinished.FLAKY, names)
                .with(RunFinished.FAILING, names)
                .with(RunFinished.STALE_IGNORES, names)
                .with(RunFinished.PSEUDO_TESTED, List.of(new PseudoTested("A", "run()V", names)))
                .with(
                        RunFinished.LIKELY_FLAKY,
                        List.of(
                                new LikelyFlaky(
                                        "T#dice",
                                        names,
                                        List.of(LikelyFlaky.Reason.CATCH_NOT_REPEATED))));
    }

    private static RunFinished compared(boolean sameCode, Flip flip) {
        return NONE.with(RunFinished.PREVIOUS_COUNTS, new Tally(1, 1, 0, 0, 0))
                .with(RunFinished.SAME_CODE_AS_LAST_RUN, sameCode)
                .with(RunFinished.SAME_MUTASTIC_AS_LAST_RUN, true)
                .with(RunFinished.CHANGED_SINCE_LAST_RUN, List.of(flip));
    }
}
