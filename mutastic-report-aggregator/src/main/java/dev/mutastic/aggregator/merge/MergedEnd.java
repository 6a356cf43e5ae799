package dev.mutastic.aggregator.merge;

import dev.mutastic.events.AridAudit;
import dev.mutastic.events.Asked;
import dev.mutastic.events.Differential;
import dev.mutastic.events.EquivalentAudit;
import dev.mutastic.events.FlakyEvidence;
import dev.mutastic.events.Flip;
import dev.mutastic.events.Ghost;
import dev.mutastic.events.Key;
import dev.mutastic.events.LikelyFlaky;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.Phases;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Scope;
import dev.mutastic.events.Searched;
import dev.mutastic.events.StopCause;
import dev.mutastic.events.Tally;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last event of a merged run, from those of its parts. Its verdict is yet to be given. */
public final class MergedEnd {

    private final List<RunFinished> parts;

    /**
     * @param parts at least one, each with {@code modules}
     */
    public MergedEnd(List<RunFinished> parts) {
        this.parts = parts;
    }

    /** Modules have tests and changes of their own, and their times add up. */
    public RunFinished asModules() {
        return compared(common())
                .with(RunFinished.PHASES, phases(Phases::plus))
                .with(RunFinished.ORACLES, combined(RunFinished.ORACLES, OracleTotals::plus))
                .with(
                        RunFinished.COVERAGE_MS,
                        values(RunFinished.COVERAGE_MS).reduce(0L, Long::sum))
                .with(
                        RunFinished.DURATION_MS,
                        values(RunFinished.DURATION_MS).reduce(0L, Long::sum))
                .with(RunFinished.SCOPE, combined(RunFinished.SCOPE, Scope::plus));
    }

    /** Shards have the same tests and change, and run side by side. No last run is theirs. */
    RunFinished asShards() {
        return common().with(RunFinished.PHASES, phases(Phases::beside))
                .with(
                        RunFinished.COVERAGE_MS,
                        values(RunFinished.COVERAGE_MS).reduce(0L, Long::max))
                .with(
                        RunFinished.DURATION_MS,
                        values(RunFinished.DURATION_MS).reduce(0L, Long::max))
                .with(RunFinished.SCOPE, first(RunFinished.SCOPE))
                .with(RunFinished.ORACLES, first(RunFinished.ORACLES));
    }

    double tailThreshold() {
        return extras(RunFinished.TAIL_THRESHOLD).findFirst().orElse(PhaseTimings.USUAL_THRESHOLD);
    }

    private RunFinished common() {
        List<ModuleTotals> modules = modules();
        RunFinished merged =
                RunFinished.of(
                                parts.stream()
                                        .map(RunFinished::tally)
                                        .reduce(Tally.NONE, Tally::plus),
                                0)
                        .withJdk(jdk())
                        .with(RunFinished.MODULES, modules)
                        .with(RunFinished.REUSED, combined(RunFinished.REUSED, Integer::sum))
                        .with(RunFinished.UNJUDGED, combined(RunFinished.UNJUDGED, Integer::sum))
                        .with(
                                RunFinished.STOPPED_BY,
                                combined(
                                        RunFinished.STOPPED_BY,
                                        (one, other) -> one == StopCause.SIGNAL ? one : other))
                        .with(
                                RunFinished.UNTESTED_MODULES,
                                joined(RunFinished.UNTESTED_MODULES)
                                        .map(all -> all.distinct().toList())
                                        .orElse(null))
                        .with(
                                RunFinished.TESTS,
                                modules.stream().mapToInt(ModuleTotals::tests).sum())
                        .with(
                                RunFinished.WORKERS,
                                values(RunFinished.WORKERS).reduce(0, Integer::max))
                        .with(
                                RunFinished.WORKERS_STARTED,
                                values(RunFinished.WORKERS_STARTED).reduce(0, Integer::sum))
                        .with(
                                RunFinished.PHASE_TIMINGS,
                                extras(RunFinished.PHASE_TIMINGS)
                                        .reduce(PhaseTimings::plus)
                                        .map(sum -> sum.judgedBy(tailThreshold()))
                                        .orElse(null))
                        .with(RunFinished.TAIL, combined(RunFinished.TAIL, Boolean::logicalOr))
                        .with(RunFinished.TAIL_THRESHOLD, first(RunFinished.TAIL_THRESHOLD))
                        .with(
                                RunFinished.FLAKY,
                                all(RunFinished.FLAKY).distinct().sorted().toList())
                        .with(
                                RunFinished.FLAKY_EVIDENCE,
                                byTest(
                                        all(RunFinished.FLAKY_EVIDENCE),
                                        FlakyEvidence::test,
                                        (first, other) -> first))
                        .with(
                                RunFinished.LIKELY_FLAKY,
                                byTest(
                                        all(RunFinished.LIKELY_FLAKY),
                                        LikelyFlaky::test,
                                        MergedEnd::both))
                        .with(
                                RunFinished.UNRELATED_CATCHES,
                                all(RunFinished.UNRELATED_CATCHES).toList())
                        .with(
                                RunFinished.ARID_AUDIT,
                                combined(RunFinished.ARID_AUDIT, AridAudit::plus))
                        .with(
                                RunFinished.EQUIVALENT_AUDIT,
                                combined(RunFinished.EQUIVALENT_AUDIT, EquivalentAudit::plus))
                        .with(
                                RunFinished.STALE_IGNORES,
                                all(RunFinished.STALE_IGNORES).distinct().sorted().toList());
        return withFindings(merged);
    }

    /** Each is absent unless some part has it. */
    private RunFinished withFindings(RunFinished totals) {
        List<Searched> searched =
                extras(RunFinished.SEARCHED).flatMap(List::stream).distinct().toList();
        List<String> failing =
                extras(RunFinished.FAILING).flatMap(List::stream).distinct().sorted().toList();
        Comparator<Ghost> byPlace = Comparator.comparing(Ghost::file).thenComparingInt(Ghost::line);
        RunFinished merged =
                totals.with(
                                RunFinished.DIFFERENTIAL,
                                combined(RunFinished.DIFFERENTIAL, Differential::plus))
                        .with(RunFinished.SEARCHED, searched.isEmpty() ? null : searched)
                        .with(RunFinished.FAILING, failing.isEmpty() ? null : failing)
                        .with(
                                RunFinished.UNCOUNTED_INTEGRATION_TESTS,
                                joined(RunFinished.UNCOUNTED_INTEGRATION_TESTS)
                                        .map(all -> all.distinct().sorted().toList())
                                        .orElse(null))
                        .with(
                                RunFinished.GHOSTS,
                                joined(RunFinished.GHOSTS)
                                        .map(all -> all.sorted(byPlace).toList())
                                        .orElse(null))
                        .with(
                                RunFinished.PSEUDO_TESTED,
                                joined(RunFinished.PSEUDO_TESTED).map(Stream::toList).orElse(null));
        return extras(RunFinished.ASKED).reduce(Asked::merge).map(merged::withAsked).orElse(merged);
    }

    /** The elements of the parts' lists; empty if no part has the list. */
    private <T> Optional<Stream<T>> joined(Key.Extra<RunFinished, List<T>> key) {
        return extras(key).findAny().map(some -> extras(key).flatMap(List::stream));
    }

    /** Only if every part has them: some parts' times are not the whole's. */
    private @Nullable Phases phases(BinaryOperator<Phases> merge) {
        return extras(RunFinished.PHASES).count() == parts.size()
                ? combined(RunFinished.PHASES, merge)
                : null;
    }

    /** A part in which no test ran names Maven's JDK, not the tests'. */
    private int jdk() {
        return parts.stream()
                .filter(part -> part.get(RunFinished.TESTS) > 0)
                .findFirst()
                .orElse(parts.get(0))
                .get(RunFinished.JDK);
    }

    private List<ModuleTotals> modules() {
        Map<String, ModuleTotals> byId = new LinkedHashMap<>();
        extras(RunFinished.MODULES)
                .flatMap(List::stream)
                .forEachOrdered(module -> byId.merge(module.module(), module, MergedEnd::both));
        return List.copyOf(byId.values());
    }

    /** Only if each module that has a score had a last run: a part's score is not the whole's. */
    private RunFinished compared(RunFinished merged) {
        Optional<Tally> before = extras(RunFinished.PREVIOUS_COUNTS).reduce(Tally::plus);
        if (before.isEmpty()
                || merged.isCutShort()
                || parts.stream()
                        .anyMatch(
                                part ->
                                        part.tally().scored() > 0
                                                && part.get(RunFinished.PREVIOUS_COUNTS) == null)) {
            return merged;
        }
        return merged.with(RunFinished.PREVIOUS_SCORE, before.get().score())
                .with(RunFinished.PREVIOUS_COUNTS, before.get())
                .with(
                        RunFinished.SAME_CODE_AS_LAST_RUN,
                        extras(RunFinished.SAME_CODE_AS_LAST_RUN).allMatch(same -> same))
                .with(
                        RunFinished.SAME_MUTASTIC_AS_LAST_RUN,
                        extras(RunFinished.SAME_MUTASTIC_AS_LAST_RUN).allMatch(same -> same))
                .with(
                        RunFinished.CHANGED_SINCE_LAST_RUN,
                        extras(RunFinished.CHANGED_SINCE_LAST_RUN)
                                .flatMap(List::stream)
                                .sorted(Comparator.comparing(Flip::id))
                                .toList());
    }

    private static ModuleTotals both(ModuleTotals shard, ModuleTotals other) {
        return ModuleTotals.of(
                        shard.module(),
                        shard.tally().plus(other.tally()),
                        Math.max(shard.tests(), other.tests()),
                        Math.max(shard.durationMs(), other.durationMs()))
                .leaving(shard.unjudgedCount() + other.unjudgedCount());
    }

    private static LikelyFlaky both(LikelyFlaky one, LikelyFlaky other) {
        return new LikelyFlaky(
                one.test(),
                Stream.concat(one.mutants().stream(), other.mutants().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                Stream.concat(one.reasons().stream(), other.reasons().stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static <T> List<T> byTest(
            Stream<T> notes, Function<T, String> test, BinaryOperator<T> merge) {
        SortedMap<String, T> merged = new TreeMap<>();
        notes.forEachOrdered(note -> merged.merge(test.apply(note), note, merge));
        return List.copyOf(merged.values());
    }

    private <T> @Nullable T combined(Key.Extra<RunFinished, T> key, BinaryOperator<T> combine) {
        return extras(key).reduce(combine).orElse(null);
    }

    private <T> @Nullable T first(Key.Extra<RunFinished, T> key) {
        return extras(key).findFirst().orElse(null);
    }

    private <T> Stream<T> values(Key.Required<RunFinished, T> key) {
        return parts.stream().map(part -> part.get(key));
    }

    private <T> Stream<T> all(Key.Required<RunFinished, List<T>> key) {
        return values(key).flatMap(List::stream);
    }

    private <T> Stream<T> extras(Key.Extra<RunFinished, T> key) {
        return parts.stream().flatMap(part -> Stream.ofNullable(part.get(key)));
    }
}
