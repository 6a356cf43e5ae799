package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.CodeIndex;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.TestSetup;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;

/**
 * What earlier runs stored, held against today's code.
 *
 * @param entries those whose own parts have not changed, by fingerprint
 * @param catchers the last catcher of each mutant, whatever has changed
 */
record StoredVerdicts(
        Parts parts,
        Map<String, StoredVerdict> entries,
        Map<String, StoredCatch> catchers,
        Optional<FinishedRuns> snapshot) {

    static StoredVerdicts of(Store store, List<Path> roots, ModuleLayout layout, Inputs inputs) {
        Parts parts =
                new Parts(CodeIndex.of(layout.classes(), layout.testClasses(), roots), inputs);
        Map<String, StoredVerdict> entries = new HashMap<>();
        Map<String, StoredCatch> catchers = new HashMap<>();
        FinishedRuns snapshot = null;
        for (StoreContents contents : store.read()) {
            IntUnaryOperator numbers = parts.numbering(contents.parts());
            for (StoredVerdict entry : contents.entries()) {
                entries.compute(
                        entry.fingerprint(),
                        (unused, older) -> entry.today(numbers, parts).orElse(null));
                catchers.compute(entry.fingerprint(), (unused, older) -> entry.caught());
            }
            // A journal has none, and its entries may disagree with an earlier one.
            FinishedRuns stored = contents.snapshot();
            snapshot = stored == null ? null : stored.today(numbers);
        }
        return new StoredVerdicts(parts, entries, catchers, Optional.ofNullable(snapshot));
    }

    /** As the next run on the same code will find it. */
    StoredVerdicts with(Map<String, StoredVerdict> stored, FinishedRuns finished) {
        return new StoredVerdicts(parts, stored, catchers, Optional.of(finished));
    }

    Optional<StoredVerdict> entryFor(Mutant mutant, Rechecks rechecks) {
        return Optional.ofNullable(entries.get(mutant.fingerprint()))
                .filter(
                        entry ->
                                entry.site().equals(StoredVerdict.siteOf(mutant))
                                        && entry.satisfies(rechecks));
    }

    /** A hash of all that is known before a test runs. */
    long hashOfCode(List<TestSetup> setups) {
        return Hashes.ofAll(
                parts.hashOfWhole(),
                parts.hashOfAmbient(),
                setups.stream()
                        .map(setup -> List.of(setup.name(), new TreeSet<>(setup.testClasses())))
                        .toList());
    }
}
