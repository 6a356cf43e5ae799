package dev.mutastic.aggregator.merge;

import dev.mutastic.events.FingerprintSum;
import dev.mutastic.events.ModuleStart;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.Share;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks that each module's shards together have exactly the mutants that they were dealt from. */
final class ShardUnion {
    private final Map<String, Share> dealt = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, FingerprintSum> sums = new HashMap<>();

    void add(ModuleStart module, Set<String> fingerprints) {
        Share share = module.share();
        if (share != null) {
            dealt.putIfAbsent(module.module(), share);
        }
        FingerprintSum sum = FingerprintSum.NONE;
        for (String fingerprint : fingerprints) {
            sum = sum.plus(fingerprint);
        }
        counts.merge(module.module(), fingerprints.size(), Integer::sum);
        sums.merge(module.module(), sum, FingerprintSum::plus);
    }

    /** Unjudged mutants have no event, so of those only the count is known. */
    void check(List<ModuleTotals> totals, MergeProblems problems) {
        Map<String, Integer> unjudged =
                totals.stream()
                        .collect(
                                Collectors.toMap(
                                        ModuleTotals::module, ModuleTotals::unjudgedCount));
        dealt.forEach(
                (module, share) -> {
                    int left = unjudged.getOrDefault(module, 0);
                    int count = counts.getOrDefault(module, 0) + left;
                    if (count != share.mutants()) {
                        problems.add(
                                "Together the shards have %s mutants of %s, but the run has %s."
                                        .formatted(count, module, share.mutants()));
                    } else if (left == 0
                            && !sums.getOrDefault(module, FingerprintSum.NONE)
                                    .text()
                                    .equals(share.fingerprints())) {
                        problems.add(
                                "Together the shards do not have the run's mutants of %s: some are repeated, or from another run."
                                        .formatted(module));
                    }
                });
    }
}
