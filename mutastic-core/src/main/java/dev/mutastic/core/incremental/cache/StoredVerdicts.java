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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * What earlier runs stored, held against today's code.
 *
 * @param entries those whose own parts have not changed, by fingerprint
 * @param misses those with shares in which only test code has changed, if anything has
 * @param last each mutant's last entry, whatever has changed; its parts are in an old numbering
 * @param impact on the test classes of the last run; empty if that run did not finish
 */
record StoredVerdicts(
        Parts parts,
        Map<String, StoredVerdict> entries,
        Map<String, StoredVerdict> misses,
        Map<String, StoredVerdict> last,
        Optional<FinishedRuns> finished,
        Supplier<Optional<Impact>> impact) {
    static StoredVerdicts of(Store store, Parts parts) {
        Map<String, StoredVerdict> entries = new HashMap<>();
        Map<String, StoredVerdict> misses = new HashMap<>();
        Map<String, StoredVerdict> last = new HashMap<>();
        Optional<FinishedRuns> finished = Optional.empty();
        Supplier<Optional<Impact>> impact = Optional::empty;
        for (StoreContents contents : store.read()) {
            ChangedParts change = new ChangedParts(contents.parts(), parts);
            for (StoredVerdict entry : contents.entries()) {
                entries.compute(
                        entry.fingerprint(), (unused, older) -> entry.after(change).orElse(null));
                misses.compute(
                        entry.fingerprint(),
                        (unused, older) -> entry.afterTestEdits(change).orElse(null));
                last.put(entry.fingerprint(), entry);
            }
            // A journal clears both, since its verdicts may disagree with the finished runs before
            // it.
            finished = Optional.ofNullable(contents.finished());
            Optional<RecordedTests> tests = Optional.ofNullable(contents.tests());
            impact = () -> tests.map(recorded -> new Impact(recorded, change, true));
        }
        return new StoredVerdicts(parts, entries, misses, last, finished, impact);
    }

    /** For replaying the verdicts that this run has just stored. */
    StoredVerdicts with(Map<String, StoredVerdict> stored, FinishedRuns runs) {
        return new StoredVerdicts(parts, stored, misses, last, Optional.of(runs), Optional::empty);
    }

    Optional<StoredVerdict> entryFor(Mutant mutant, Rechecks rechecks) {
        return among(entries, mutant, rechecks);
    }

    Optional<StoredVerdict> missFor(Mutant mutant, Rechecks rechecks) {
        return among(misses, mutant, rechecks);
    }

    private static Optional<StoredVerdict> among(
            Map<String, StoredVerdict> some, Mutant mutant, Rechecks rechecks) {
        return Optional.ofNullable(some.get(mutant.fingerprint()))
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
