package dev.mutastic.aggregator.queue;

import static dev.mutastic.aggregator.SampleMisses.miss;
import static dev.mutastic.aggregator.SampleMisses.withTest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.SampleTool;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.NextFinished;
import dev.mutastic.events.Rank;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MissQueueTest {
    private static final List<MutantResult> MIXED =
            List.of(
                    miss(1, "A.a:1", "arithmetic", 9),
                    miss(2, "B.b:9", "boundary", 1),
                    miss(3, "A.a:10", "remove-void-call", 1),
                    miss(4, "A.a:9", "negate-condition", 1),
                    miss(5, "C.c:5", "force-condition", 2),
                    miss(6, "A.a:9", "return-value", 1));

    @Test
    void ranksConditionsAndRemovalsThenReachThenSourceOrder() {
        MissQueue queue = queueOf(MIXED);

        assertThat(places(queue.items())).containsExactly("C:5", "A:9", "A:10", "B:9", "A:1");
        assertThat(queue.items().get(1).event(SampleTool.TOOL).get(MutantResult.IDS))
                .containsExactly("m00000004", "m00000006");
        assertThat(queue.items().get(4).rank())
                .isEqualTo(
                        new Rank(
                                5,
                                "run-2",
                                List.of(
                                        new Rank.Factor(
                                                "needs",
                                                "unknown",
                                                "needs an assertion or a new input"),
                                        new Rank.Factor("operator", "other", "a changed value"),
                                        new Rank.Factor(
                                                "coveringTests", 9, "9 tests reach the line"))));
    }

    @Test
    void aLineWithANewMissGoesBeforeTheBaselinesAndIsLedByIt() {
        MissQueue queue =
                MissQueue.of(
                        MIXED,
                        0,
                        Optional.of(mutant -> !mutant.id().matches("m0+[16]")),
                        mutant -> false);

        assertThat(places(queue.items())).containsExactly("A:1", "A:9", "C:5", "A:10", "B:9");
        assertThat(queue.items().get(1).lead().id()).isEqualTo("m00000006");
        assertThat(queue.items())
                .extracting(item -> item.rank().factors().get(0).value())
                .containsExactly("new", "new", "legacy", "legacy", "legacy");
        assertThat(queue.finished(1).get(NextFinished.LEGACY)).isEqualTo(3);
        assertThat(places(queue.top(2))).containsExactly("A:1", "A:9");
    }

    @Test
    void aLinesMutantsGoByKindThenReachThenFingerprint() {
        Item line =
                queueOf(
                                List.of(
                                        miss(5, "A.a:1", "arithmetic", 9),
                                        miss(4, "A.a:1", "boundary", 1),
                                        miss(3, "A.a:1", "boundary", 1),
                                        miss(6, "A.a:1", "boundary", 2)))
                        .items()
                        .get(0);

        assertThat(line.mutants())
                .extracting(MutantResult::id)
                .containsExactly("m00000006", "m00000003", "m00000004", "m00000005");
    }

    @Test
    void proposalsWaitOutsideTheQueue() {
        MissQueue queue =
                MissQueue.of(MIXED, 0, Optional.empty(), mutant -> mutant.id().matches("m0+[45]"));

        assertThat(places(queue.items())).containsExactly("A:10", "B:9", "A:1", "A:9");
        assertThat(queue.finished(1).get(NextFinished.WAITING)).isEqualTo(2);
        assertThat(queue.finished(1).get(NextFinished.MUTANTS)).isEqualTo(4);
    }

    @Test
    void topSpreadsOverFilesAndMethodsAndKeepsPositions() {
        MissQueue queue =
                queueOf(
                        List.of(
                                miss(1, "A.a:1", "boundary", 4),
                                miss(2, "A.a:2", "boundary", 3),
                                miss(3, "A.b:3", "boundary", 2),
                                miss(4, "B.a:1", "boundary", 1)));

        assertThat(places(queue.top(1))).containsExactly("A:1");
        assertThat(places(queue.top(2))).containsExactly("A:1", "B:1");
        assertThat(queue.top(3))
                .extracting(item -> item.rank().position())
                .containsExactly(1, 3, 4);
        assertThat(queue.top(99)).hasSize(4);
    }

    @Test
    void aMutantWithATestLeadsAndItsProofNamesThoseWithTheSameTest() throws IOException {
        Item item =
                queueOf(
                                List.of(
                                        miss(1, "A.a:1", "boundary", 1),
                                        miss(2, "A.a:1", "arithmetic", 1),
                                        miss(3, "A.a:1", "arithmetic", 1),
                                        miss(4, "A.a:1", "arithmetic", 1)))
                        .items()
                        .get(0);
        assertThat(item.event(SampleTool.TOOL).get(MutantResult.DONE_WHEN))
                .endsWith("id=m00000001");

        MutantResult event =
                item.withTests(
                                mutant ->
                                        mutant.id().endsWith("1")
                                                ? mutant
                                                : withTest(
                                                        mutant,
                                                        mutant.id().endsWith("3")
                                                                ? "void other() {}"
                                                                : "void same() {}"))
                        .event(SampleTool.TOOL);

        assertThat(event.get(MutantResult.IDS))
                .containsExactly("m00000002", "m00000003", "m00000004", "m00000001");
        assertThat(event.get(MutantResult.DONE_WHEN))
                .isEqualTo("mvn mutastic:verify -Pci -Dmutastic.id=m00000002,m00000004");
        assertThat(event.get(MutantResult.RENDERED))
                .contains("void same() {}", "m00000002,m00000004");
        assertThat(EventJson.fromLine(EventJson.toLine(event))).isEqualTo(event);
    }

    @Test
    void aRevisionReplacesTheFirstResult() {
        Misses misses = new Misses();
        misses.accept(MIXED.get(0));
        misses.accept(MIXED.get(1).with(MutantResult.STATUS, Status.KILLED));
        misses.accept(MIXED.get(0).with(MutantResult.STATUS, Status.KILLED).asRevision());
        misses.accept(MIXED.get(1).asRevision());

        assertThat(misses.missed()).extracting(MutantResult::id).containsExactly("m00000002");
        assertThat(misses.whole()).isFalse();
    }

    private static MissQueue queueOf(List<MutantResult> missed) {
        return MissQueue.of(missed, 0, Optional.empty(), mutant -> false);
    }

    private static List<String> places(List<Item> items) {
        return items.stream()
                .map(item -> item.location().className() + ":" + item.location().line())
                .toList();
    }
}
