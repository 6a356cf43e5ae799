package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.equivalent.Equivalence;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.core.mutants.skip.SkipRules;
import dev.mutastic.events.model.Skip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the mutants of a module. */
public final class MutantFinder {
    /** A mutant that has no fingerprint yet. */
    private record Found(InlineCopies.Written written, Operator operator, Change change) {
        List<Site> sites() {
            return written.sites();
        }

        Site site() {
            return sites().get(0);
        }
    }

    private final List<Operator> operators;
    private final Predicate<CompiledClass> selected;
    private final SkipRules rules;
    private final Equivalence equivalence;
    private final InlineCopies inlined;

    private final AdviceCopies advice;

    private MutantFinder(
            MutantSelection selection,
            Equivalence equivalence,
            InlineCopies inlined,
            AdviceCopies advice) {
        this.equivalence = equivalence;
        this.advice = advice;
        this.inlined = inlined;
        operators = selection.operators();
        selected = selection.classFilter();
        rules =
                new SkipRules(
                        selection.excludeMethods(), selection.excludeCalls(), selection.arid());
    }

    /**
     * The mutants, skipped ones too, by top-level class and then in the order of the class files.
     *
     * @param classes all of the module's, as {@link CompiledClasses#read} gives them
     */
    public static List<Mutant> find(List<CompiledClass> classes, MutantSelection selection) {
        return find(classes, () -> Callers.NONE, name -> false, selection);
    }

    /**
     * The same, minding that inline functions and advice may be copied into other classes, and that
     * tests may call any private method.
     */
    public static List<Mutant> find(
            List<CompiledClass> classes, Supplier<Callers> callers, MutantSelection selection) {
        return find(classes, callers, name -> true, selection);
    }

    /**
     * @param namedByTests tells the names of the private methods that tests may call
     */
    public static List<Mutant> find(
            List<CompiledClass> classes,
            Supplier<Callers> callers,
            Predicate<String> namedByTests,
            MutantSelection selection) {
        MutantFinder finder =
                new MutantFinder(
                        selection,
                        new Equivalence(classes, namedByTests, selection.arid() != Arid.OFF),
                        new InlineCopies(classes, callers),
                        new AdviceCopies(classes, callers));
        Map<String, List<CompiledClass>> nests = new TreeMap<>();
        for (CompiledClass type : classes) {
            String name = type.name();
            int nested = name.indexOf('$', name.lastIndexOf('.') + 1);
            nests.computeIfAbsent(
                            nested < 0 ? name : name.substring(0, nested), key -> new ArrayList<>())
                    .add(type);
        }
        List<Mutant> mutants = new ArrayList<>();
        for (List<CompiledClass> nest : nests.values()) {
            if (nest.stream().anyMatch(finder.selected)) {
                mutants.addAll(finder.findIn(nest));
            }
        }
        LineNumbers.require(mutants);
        mutants.addAll(
                AnnotationMutants.find(
                        classes.stream().filter(finder.selected).toList(),
                        finder.operators,
                        finder.rules::check));
        return List.copyOf(mutants);
    }

    private List<Mutant> findIn(List<CompiledClass> nest) {
        List<Site> sites = new ArrayList<>();
        List<Found> found = new ArrayList<>();
        for (CompiledClass type : nest) {
            List<Operator> applied = selected.test(type) ? operators : List.of();
            for (List<Site> inClass : WrittenSites.of(type)) {
                InlineCopies.Written written = advice.widen(inlined.widen(inClass));
                List<Site> copies = written.sites();
                if (copies.isEmpty()) {
                    continue;
                }
                sites.add(copies.get(0));
                // By index, since this runs for each instruction and operator before the JIT has.
                for (int i = 0; i < applied.size(); i++) {
                    List<Change> changes = applied.get(i).changesAt(copies.get(0));
                    for (int k = 0; k < changes.size(); k++) {
                        found.add(new Found(written, applied.get(i), changes.get(k)));
                    }
                }
            }
        }
        Fingerprints fingerprints =
                new Fingerprints(nest, sites, found.stream().map(Found::site).toList());
        return found.stream().map(each -> mutant(each, fingerprints)).toList();
    }

    private Mutant mutant(Found found, Fingerprints fingerprints) {
        Change change = found.change();
        List<Mutant.Copy> copies = new ArrayList<>();
        copies.add(new Mutant.Copy(change.patches(), change.infection()));
        for (Site copy : found.sites().subList(1, found.sites().size())) {
            for (Change same : found.operator().changesAt(copy)) {
                if (same.key().equals(change.key())) {
                    copies.add(new Mutant.Copy(same.patches(), same.infection()));
                }
            }
        }
        Site site = found.site();
        return new Mutant(
                fingerprints.of(site, found.operator(), change),
                found.operator().id(),
                List.copyOf(copies),
                change.applied(),
                change.wording(),
                rules.check(site, change)
                        .or(() -> LineNumbers.skipIfNone(site))
                        .orElseGet(() -> obstacleOrProof(found, copies)));
    }

    private @Nullable Skip obstacleOrProof(Found found, List<Mutant.Copy> copies) {
        Skip obstacle = found.written().obstacleTo(copies.size());
        if (obstacle != null) {
            return obstacle;
        }
        List<Patch> patches = new ArrayList<>();
        for (Mutant.Copy copy : copies) {
            patches.addAll(copy.patches());
        }
        return equivalence.check(found.change(), patches).orElse(null);
    }
}
