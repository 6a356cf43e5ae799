package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.Status;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that finished runs on one state of the code found, from which another needs no JVM.
 *
 * @param code a hash of the code, the resources and the choice of tests
 * @param inputs the hash of each input of the tests, with or without a mutant in
 * @param tests the names to which the verdicts refer by index
 * @param verdicts by fingerprint
 * @param survey null unless the test classes can be run apart
 */
record FinishedRuns(
        long code,
        Map<String, Long> inputs,
        EngineSummary summary,
        List<String> tests,
        Map<String, Told> verdicts,
        @Nullable TestClassInputs survey) {

    /** A verdict, with its tests as the bytes of a bit set, or as indexes where order matters. */
    record Told(
            Status status,
            byte[] coveredBy,
            int[] differedIn,
            Verdict.@Nullable Catch caught,
            Verdict.@Nullable Hang hang,
            @Nullable Skip skip,
            boolean differed) {}

    static FinishedRuns empty(long code, EngineSummary run) {
        EngineSummary idle =
                new EngineSummary(
                        run.jdk(),
                        run.tests(),
                        0,
                        0,
                        0,
                        run.failing(),
                        run.flaky(),
                        run.flakyEvidence(),
                        Map.of());
        return new FinishedRuns(code, Map.of(), idle, List.of(), Map.of(), null);
    }

    /** Whether the same tests took part, on the same code. */
    boolean agreesWith(FinishedRuns other) {
        return code == other.code
                && summary.tests() == other.summary.tests()
                && summary.failing().equals(other.summary.failing())
                && summary.flaky().equals(other.summary.flaky());
    }

    /** With these verdicts, by fingerprint, added. */
    FinishedRuns with(Map<String, Verdict> more) {
        Map<String, Integer> indexes = new LinkedHashMap<>();
        ToIntFunction<String> index =
                test -> indexes.computeIfAbsent(test, unused -> indexes.size());
        tests.forEach(test -> indexes.put(test, indexes.size()));
        Map<String, Told> all = new HashMap<>(verdicts);
        more.forEach(
                (fingerprint, verdict) -> {
                    BitSet coveredBy = new BitSet();
                    verdict.coveredBy().stream().mapToInt(index).forEach(coveredBy::set);
                    all.put(
                            fingerprint,
                            new Told(
                                    verdict.status(),
                                    coveredBy.toByteArray(),
                                    verdict.differedIn().stream().mapToInt(index).toArray(),
                                    verdict.caught(),
                                    verdict.hang(),
                                    verdict.skip(),
                                    verdict.differed()));
                });
        return new FinishedRuns(code, inputs, summary, List.copyOf(indexes.keySet()), all, survey);
    }

    FinishedRuns withInputs(Map<String, Long> others) {
        return new FinishedRuns(code, others, summary, tests, verdicts, survey);
    }

    FinishedRuns withSurvey(@Nullable TestClassInputs other) {
        return new FinishedRuns(code, inputs, summary, tests, verdicts, other);
    }

    /** With its parts in today's numbering. */
    FinishedRuns today(IntUnaryOperator numbers) {
        return survey == null ? this : withSurvey(survey.today(numbers));
    }

    /** {@code roots} are the folders of today's classes. */
    Optional<Verdict> verdictOn(StoredVerdict entry, List<Path> roots) {
        Told told = verdicts.get(entry.fingerprint());
        if (told == null) {
            return Optional.empty();
        }
        Verdict.Hang hang = told.hang();
        StoredCatch caught = entry.caught();
        return Optional.of(
                new Verdict(
                        told.status(),
                        BitSet.valueOf(told.coveredBy()).stream().mapToObj(tests::get).toList(),
                        told.caught(),
                        hang == null || caught == null
                                ? null
                                : new Verdict.Hang(
                                        hang.test(), caught.whereToday(roots), hang.bySteps()),
                        told.skip(),
                        told.differed(),
                        0,
                        0,
                        Verdict.Rechecked.NOT,
                        Arrays.stream(told.differedIn()).mapToObj(tests::get).toList(),
                        true,
                        List.of()));
    }
}
