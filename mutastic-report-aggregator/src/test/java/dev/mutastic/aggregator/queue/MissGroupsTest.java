package dev.mutastic.aggregator.queue;

import static dev.mutastic.aggregator.SampleMisses.miss;
import static dev.mutastic.aggregator.SampleMisses.withTest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Why;
import dev.mutastic.events.Why.Cause;
import dev.mutastic.events.model.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MissGroupsTest {
    @Test
    void oneSuggestedTestJoinsMissesAcrossFilesButNotModules() {
        assertThat(
                        items(
                                withTest(plain(1, "A.a:1"), "same"),
                                withTest(plain(2, "B.b:7"), "same"),
                                withTest(plain(3, "A.a:2"), "other"),
                                withTest(plain(4, "C.c:1"), "same")
                                        .with(MutantResult.MODULE, "g:other")))
                .containsExactly("1 2 TEST", "3", "4");
    }

    @Test
    void theSameMissingAssertionJoinsMisses() {
        assertThat(
                        items(
                                unchecked(1, "A.a:1", "total"),
                                unchecked(2, "A.a:2", "tax"),
                                unchecked(3, "A.b:9", "total")))
                .containsExactly("1 3 ASSERTION", "2");
    }

    @Test
    void theSameMissingInputJoinsOnlyMissesThatTheSameTestsReach() {
        assertThat(
                        items(
                                because(
                                        miss(1, "A.a:1", "boundary", 2),
                                        Cause.NEVER_DIFFERED,
                                        "n is 0"),
                                because(
                                        miss(2, "A.a:2", "boundary", 2),
                                        Cause.NEVER_DIFFERED,
                                        "n is 0"),
                                because(
                                        miss(3, "A.a:3", "boundary", 1),
                                        Cause.NEVER_DIFFERED,
                                        "n is 0")))
                .containsExactly("1 2 INPUT", "3");
    }

    @Test
    void aBlockThatIsNotMissedTakesItsMissesButNoneThatNeedsAnInput() {
        MutantResult guard =
                miss(1, "A.a:1", "negate-condition", 1)
                        .with(MutantResult.SKIPS_LINES, List.of(2, 3));
        MutantResult atTheEdge = because(plain(3, "A.a:3"), Cause.NEVER_DIFFERED, null);

        assertThat(items(guard, plain(2, "A.a:2"), atTheEdge, plain(4, "A.a:4"), plain(5, "B.a:2")))
                .containsExactly("3", "1 2 BLOCK", "4", "5");
        assertThat(items(because(guard, Cause.NEVER_DIFFERED, null), plain(2, "A.a:2")))
                .containsExactly("1", "2");
    }

    @Test
    void aRemovedStatementTakesTheMissesInItsSpan() {
        assertThat(
                        items(
                                spanning(miss(1, "A.a:1", "remove-void-call", 1), 1, 1, 3, 9),
                                spanning(plain(2, "A.a:2"), 2, 5, 2, 6),
                                spanning(plain(3, "A.a:4"), 4, 5, 4, 6)))
                .containsExactly("1 2 BLOCK", "3");
    }

    @Test
    void aSharedLineTakesInItsOtherMissesButDoesNotChainTwoGaps() {
        assertThat(
                        items(
                                unchecked(1, "A.a:1", "total"),
                                unchecked(2, "A.a:2", "total"),
                                unchecked(3, "A.a:2", "tax"),
                                unchecked(4, "A.a:3", "tax"),
                                plain(5, "A.a:3"),
                                unchecked(6, "A.a:4", "fee"),
                                unchecked(7, "A.a:4", "tip")))
                .containsExactly("1 2 ASSERTION", "3 4 5 ASSERTION", "6 7");
    }

    @Test
    void whatCanBeFixedGoesFirstAndWhatMayBeEquivalentLast() {
        MutantResult guessed =
                plain(2, "A.a:2")
                        .with(
                                MutantResult.WHY,
                                new Why(Cause.UNOBSERVED_SIDE_EFFECT, "", "")
                                        .only(Why.Basis.INFERRED, ""));

        assertThat(
                        items(
                                because(miss(1, "A.a:1", "boundary", 9), Cause.WELL_TESTED, null),
                                guessed,
                                because(plain(3, "A.a:3"), Cause.NEVER_DIFFERED, null),
                                unchecked(4, "A.a:4", "tax"),
                                withTest(
                                        because(plain(5, "A.a:5"), Cause.WELL_TESTED, null),
                                        "code")))
                .containsExactly("5", "4", "3", "2", "1");
    }

    @Test
    void itemsThatTurnOutToShareATestBecomeOne() {
        List<Item> searched =
                queue(plain(1, "A.a:1"), plain(2, "A.a:2"), plain(3, "A.a:3"), plain(4, "A.a:4"))
                        .stream()
                        .map(
                                item ->
                                        item.withTests(
                                                miss ->
                                                        miss.id().matches(".*[13]")
                                                                ? withTest(miss, "same")
                                                                : miss))
                        .toList();

        assertThat(Item.withEachTestOnce(searched))
                .map(MissGroupsTest::inWords)
                .containsExactly("1 3 TEST", "2", "4");
    }

    private static MutantResult plain(int number, String place) {
        return miss(number, place, "arithmetic", 1);
    }

    private static MutantResult unchecked(int number, String place, String gap) {
        return because(plain(number, place), Cause.PARTIAL_OBJECT_ASSERT, gap);
    }

    private static MutantResult because(MutantResult miss, Cause cause, String gap) {
        return miss.with(MutantResult.WHY, new Why(cause, "why", "fix").withGap(gap));
    }

    private static MutantResult spanning(
            MutantResult miss, int line, int column, int endLine, int endColumn) {
        Span span =
                new Span(new Span.Position(line, column), new Span.Position(endLine, endColumn));
        return miss.with(MutantResult.LOCATION, new Location("A.java", line, "A", "a()V", span));
    }

    private static List<Item> queue(MutantResult... missed) {
        return MissQueue.of(List.of(missed), 0, Optional.empty(), miss -> false).items();
    }

    private static List<String> items(MutantResult... missed) {
        return queue(missed).stream().map(MissGroupsTest::inWords).toList();
    }

    private static String inWords(Item item) {
        return item.mutants().stream()
                        .map(miss -> miss.id().substring(8))
                        .collect(Collectors.joining(" "))
                + (item.link() == null ? "" : " " + item.link());
    }
}
