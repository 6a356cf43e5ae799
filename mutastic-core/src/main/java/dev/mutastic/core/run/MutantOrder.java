package dev.mutastic.core.run;

import dev.mutastic.core.engine.request.Since;
import dev.mutastic.core.engine.schedule.Batches;
import dev.mutastic.core.incremental.change.ModuleChange;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The order of a run that may not get through: changed code first, and the rest spread over the
 * files.
 */
final class MutantOrder {
    /** Where a branch may have begun. If none shows a change, the last commit is the change. */
    private static final List<String> BASES =
            List.of("origin/HEAD", "origin/main", "origin/master", "main", "master", "HEAD~1");

    private MutantOrder() {}

    /**
     * @param urgent each tells the mutants of a group, the most urgent first
     * @param last the fingerprints of mutants that go after all others, in their order
     */
    static List<List<Mutant>> of(
            List<Mutant> mutants, List<Predicate<Mutant>> urgent, List<String> last) {
        Map<String, Mutant> left = new LinkedHashMap<>();
        mutants.forEach(mutant -> left.put(mutant.fingerprint(), mutant));
        List<Mutant> atTheEnd =
                last.stream()
                        .flatMap(fingerprint -> Stream.ofNullable(left.remove(fingerprint)))
                        .toList();
        List<List<Mutant>> groups = new ArrayList<>();
        for (Predicate<Mutant> belongs : urgent) {
            List<Mutant> group = left.values().stream().filter(belongs).toList();
            group.forEach(mutant -> left.remove(mutant.fingerprint()));
            groups.add(spread(group));
        }
        groups.add(spread(left.values()));
        groups.add(atTheEnd);
        return groups;
    }

    /** Tells the mutants on lines that are not committed. */
    static Predicate<Mutant> uncommitted(ModuleLayout layout, List<Mutant> mutants) {
        Set<String> changed = changedSince("HEAD", layout, mutants).orElse(Set.of());
        return mutant -> changed.contains(mutant.fingerprint());
    }

    /** Tells the mutants on lines that this branch has changed. */
    static Predicate<Mutant> onBranch(ModuleLayout layout, List<Mutant> mutants) {
        Set<String> changed =
                BASES.stream()
                        .flatMap(ref -> changedSince(ref, layout, mutants).stream())
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse(Set.of());
        return mutant -> changed.contains(mutant.fingerprint());
    }

    /** Empty if there is no git, no checkout or no such ref. */
    private static Optional<Set<String>> changedSince(
            String ref, ModuleLayout layout, List<Mutant> mutants) {
        try {
            return Optional.of(
                    ModuleChange.ofLines(layout, new Since(ref, layout.projectDirectory()))
                            .mutants(mutants)
                            .mutants()
                            .stream()
                            .map(Mutant::fingerprint)
                            .collect(Collectors.toSet()));
        } catch (SetupException cannotTell) {
            return Optional.empty();
        }
    }

    private static List<Mutant> spread(Collection<Mutant> mutants) {
        return Batches.inTurns(
                mutants.stream()
                        .collect(
                                Collectors.groupingBy(
                                        mutant -> mutant.site().owner().name().split("\\$", 2)[0],
                                        LinkedHashMap::new,
                                        Collectors.toList()))
                        .values());
    }
}
