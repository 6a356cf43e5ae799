package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.ChangedParts;
import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.incremental.impact.Impact;
import dev.mutastic.core.incremental.impact.Parts;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.TestSetup;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * What earlier runs stored, held against today's code.
 *
 * @param entries those whose own parts have not changed, by fingerprint
 * @param catchers the last catcher of each mutant, whatever has changed
 * @param beyondOwnTests the mutants whose last verdict rested on tests that do not reach them
 * @param impact on the test classes of the last run; empty if that run did not finish
 */
record StoredVerdicts(
        Parts parts,
        Map<String, StoredVerdict> entries,
        Map<String, StoredCatch> catchers,
        Set<String> beyondOwnTests,
        Optional<FinishedRuns> finished,
        Supplier<Optional<Impact>> impact) {
    static StoredVerdicts of(Store store, Parts parts) {
        Map<String, StoredVerdict> entries = new HashMap<>();
        Map<String, StoredCatch> catchers = new HashMap<>();
        Set<String> beyondOwnTests = new HashSet<>();
        Optional<FinishedRuns> finished = Optional.empty();
        Supplier<Optional<Impact>> impact = Optional::empty;
        for (StoreContents contents : store.read()) {
            ChangedParts change = new ChangedParts(contents.parts(), parts);
            for (StoredVerdict entry : contents.entries()) {
                entries.compute(
                        entry.fingerprint(), (unused, older) -> entry.after(change).orElse(null));
                catchers.compute(entry.fingerprint(), (unused, older) -> entry.caught());
                if (entry.scope() != StoredVerdict.Scope.OWN_TESTS) {
                    beyondOwnTests.add(entry.fingerprint());
                }
            }
            // A journal clears both, since its verdicts may disagree with the finished runs before
            // it.
            finished = Optional.ofNullable(contents.finished());
            Optional<RecordedTests> tests = Optional.ofNullable(contents.tests());
            impact = () -> tests.map(recorded -> new Impact(recorded, change, true));
        }
        return new StoredVerdicts(parts, entries, catchers, beyondOwnTests, finished, impact);
    }

    /** For replaying the verdicts that this run has just stored. */
    StoredVerdicts with(Map<String, StoredVerdict> stored, FinishedRuns runs) {
        return new StoredVerdicts(
                parts, stored, catchers, beyondOwnTests, Optional.of(runs), Optional::empty);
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
                parts.hashOf(parts.allCode()),
                parts.discoverable().hash(),
                setups.stream()
                        .map(setup -> List.of(setup.name(), new TreeSet<>(setup.testClasses())))
                        .toList());
    }
}
