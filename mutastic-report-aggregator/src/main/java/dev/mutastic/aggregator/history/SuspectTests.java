package dev.mutastic.aggregator.history;

import dev.mutastic.events.LikelyFlaky;
import dev.mutastic.events.UnrelatedCatch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Gathers the tests whose catches should not be trusted. */
final class SuspectTests {
    /** In fewer methods, one exception is easily the same real fault seen twice. */
    private static final int SEVERAL_METHODS = 3;

    private final SortedMap<String, SortedSet<String>> mutants = new TreeMap<>();
    private final Map<String, Set<LikelyFlaky.Reason>> reasons = new HashMap<>();

    void add(String test, String mutant, LikelyFlaky.Reason reason) {
        mutants.computeIfAbsent(test, first -> new TreeSet<>()).add(mutant);
        reasons.computeIfAbsent(test, first -> EnumSet.noneOf(LikelyFlaky.Reason.class))
                .add(reason);
    }

    List<LikelyFlaky> likelyFlaky() {
        List<LikelyFlaky> tests = new ArrayList<>();
        mutants.forEach(
                (test, ids) ->
                        tests.add(
                                new LikelyFlaky(
                                        test,
                                        List.copyOf(ids),
                                        List.copyOf(reasons.getOrDefault(test, Set.of())))));
        return tests;
    }

    /** The tests whose every catch was one exception from their own code, in several methods. */
    static List<UnrelatedCatch> unrelatedCatches(Collection<KeptResult> verdicts) {
        SortedMap<String, List<KeptResult>> byTest = new TreeMap<>();
        for (KeptResult verdict : verdicts) {
            String test = verdict.result().caughtBy();
            if (test != null) {
                byTest.computeIfAbsent(test, first -> new ArrayList<>()).add(verdict);
            }
        }
        List<UnrelatedCatch> found = new ArrayList<>();
        byTest.forEach(
                (test, catches) -> {
                    String thrown = catches.get(0).thrownByTest();
                    if (thrown != null
                            && catches.stream().allMatch(each -> thrown.equals(each.thrownByTest()))
                            && catches.stream().map(KeptResult::method).distinct().count()
                                    >= SEVERAL_METHODS) {
                        found.add(
                                new UnrelatedCatch(
                                        test,
                                        thrown,
                                        catches.stream().map(KeptResult::id).sorted().toList()));
                    }
                });
        return found;
    }
}
