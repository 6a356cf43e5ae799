package dev.mutastic.core.advice.diagnosis;

import dev.mutastic.core.advice.diagnosis.Diagnosis.Miss;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.events.MutantResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Joins the results of an earlier run to their mutants, so that a diagnosis can add to them. */
public final class StoredMisses {
    private StoredMisses() {}

    /** Only the classes that the results name are searched for mutants. */
    public static List<Miss> findAgain(
            RunRequest request, List<CompiledClass> classes, List<MutantResult> results) {
        MutantSelection narrowed =
                request.within(results.stream().map(each -> each.location().className()).toList())
                        .selection();
        Map<String, Mutant> found = new HashMap<>();
        MutantFinder.find(classes, () -> Callers.read(request.otherRoots(), classes), narrowed)
                .forEach(mutant -> found.put(mutant.fingerprint(), mutant));
        List<Miss> misses = new ArrayList<>();
        for (MutantResult result : results) {
            Mutant mutant = found.get(result.get(MutantResult.FINGERPRINT));
            if (mutant != null) {
                misses.add(new Miss(mutant, result));
            }
        }
        return misses;
    }

    /** The same results in the same order, each as its miss now has it. */
    public static List<MutantResult> update(List<MutantResult> results, List<Miss> misses) {
        Map<String, MutantResult> richer = new HashMap<>();
        misses.forEach(miss -> richer.put(miss.mutant().fingerprint(), miss.result()));
        return results.stream()
                .map(result -> richer.getOrDefault(result.get(MutantResult.FINGERPRINT), result))
                .toList();
    }
}
