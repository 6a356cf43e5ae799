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
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The results of the finished runs on one state of the code. Another run on that state reports
 * them, and starts no JVM.
 *
 * @param code a hash of the code, the resources and the choice of tests
 * @param inputs the hash of each input of the tests, with or without a mutant in
 * @param tests the names to which the verdicts refer by index
 * @param verdicts by fingerprint
 */
record FinishedRuns(
        long code,
        Map<String, Long> inputs,
        EngineSummary summary,
        List<String> tests,
        Map<String, Reported> verdicts) {

    /** A verdict, with its tests as the bytes of a bit set, or as indexes where order matters. */
    record Reported(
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
        return new FinishedRuns(code, Map.of(), idle, List.of(), Map.of());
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
        Map<String, Reported> all = new HashMap<>(verdicts);
        more.forEach(
                (fingerprint, verdict) -> {
                    BitSet coveredBy = new BitSet();
                    verdict.coveredBy().stream().mapToInt(index).forEach(coveredBy::set);
                    all.put(
                            fingerprint,
                            new Reported(
                                    verdict.status(),
                                    coveredBy.toByteArray(),
                                    verdict.differedIn().stream().mapToInt(index).toArray(),
                                    verdict.caught(),
                                    verdict.hang(),
                                    verdict.skip(),
                                    verdict.differed()));
                });
        return new FinishedRuns(code, inputs, summary, List.copyOf(indexes.keySet()), all);
    }

    FinishedRuns withInputs(Map<String, Long> others) {
        return new FinishedRuns(code, others, summary, tests, verdicts);
    }

    /** {@code roots} are the folders of today's classes. */
    Optional<Verdict> verdictOn(StoredVerdict entry, List<Path> roots) {
        Reported reported = verdicts.get(entry.fingerprint());
        if (reported == null) {
            return Optional.empty();
        }
        Verdict.Hang hang = reported.hang();
        StoredCatch caught = entry.caught();
        return Optional.of(
                new Verdict(
                        reported.status(),
                        BitSet.valueOf(reported.coveredBy()).stream().mapToObj(tests::get).toList(),
                        reported.caught(),
                        hang == null || caught == null
                                ? null
                                : new Verdict.Hang(
                                        hang.test(), caught.whereToday(roots), hang.bySteps()),
                        reported.skip(),
                        reported.differed(),
                        0,
                        0,
                        Verdict.Rechecked.NOT,
                        Arrays.stream(reported.differedIn()).mapToObj(tests::get).toList(),
                        true,
                        List.of()));
    }
}
