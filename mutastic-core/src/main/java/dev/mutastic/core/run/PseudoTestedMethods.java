package dev.mutastic.core.run;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.events.PseudoTested;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** Finds the methods that are covered, and whose every emptying is missed. */
final class PseudoTestedMethods {
    private PseudoTestedMethods() {}

    /**
     * Null if no mutant empties a method.
     *
     * @param all the module's mutants, so that a method is not judged by a part of its own
     * @param statuses by fingerprint
     */
    static @Nullable List<PseudoTested> of(List<Mutant> all, Map<String, Status> statuses) {
        Map<MethodNode, List<Mutant>> byMethod = new LinkedHashMap<>();
        for (Mutant mutant : all) {
            if (mutant.operator().equals(Operators.EMPTY_METHOD) && mutant.skip() == null) {
                byMethod.computeIfAbsent(mutant.site().method(), key -> new ArrayList<>())
                        .add(mutant);
            }
        }
        List<PseudoTested> found = new ArrayList<>();
        byMethod.forEach(
                (method, mutants) -> {
                    if (mutants.stream()
                            .allMatch(
                                    each -> statuses.get(each.fingerprint()) == Status.SURVIVED)) {
                        found.add(
                                new PseudoTested(
                                        mutants.get(0).site().owner().name(),
                                        method.name + method.desc,
                                        mutants.stream().map(Mutant::id).toList()));
                    }
                });
        return byMethod.isEmpty() ? null : found;
    }
}
