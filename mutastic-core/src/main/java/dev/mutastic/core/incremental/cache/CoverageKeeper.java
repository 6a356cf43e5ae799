package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.incremental.impact.AffectedTests;
import dev.mutastic.core.incremental.impact.CodeIndex;
import dev.mutastic.core.incremental.impact.CoverageFile;
import dev.mutastic.core.incremental.impact.StoredCoverage;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Stores a run's coverage, by which a review chooses its tests. */
record CoverageKeeper(Path root, ModuleLayout layout, Notices notices) {
    /** A suite of chosen methods says too little of their classes. */
    void keep(List<Suite> suites) {
        suites.stream()
                .filter(suite -> !suite.setup().isLent())
                .filter(suite -> suite.setup().methodPatterns().isEmpty())
                .collect(
                        Collectors.groupingBy(
                                suite -> CoverageFile.of(root, layout, suite.setup())))
                .forEach(this::write);
    }

    CodeIndex indexFor(TestSetup setup) {
        return CodeIndex.of(layout, List.of(setup));
    }

    /** The test classes that a review would run: all of them, if no coverage is stored. */
    List<String> affected(TestSetup setup, CodeIndex index) {
        return CoverageFile.of(root, layout, setup)
                .read()
                .map(stored -> AffectedTests.of(stored, index, setup).classes())
                .orElse(setup.testClasses());
    }

    /** For suites of only some test classes. */
    void update(List<Suite> suites, CodeIndex index) {
        for (Suite suite : suites) {
            CoverageFile file = CoverageFile.of(root, layout, suite.setup());
            StoredCoverage newer = StoredCoverage.of(suite.baseline(), suite.setup(), index);
            save(file, file.read().map(older -> older.merge(newer, index)).orElse(newer));
        }
    }

    /** An execution that forks for each class is many suites. */
    private void write(CoverageFile file, List<Suite> parts) {
        CodeIndex index = indexFor(parts.get(0).setup());
        save(
                file,
                parts.stream()
                        .map(suite -> StoredCoverage.of(suite.baseline(), suite.setup(), index))
                        .reduce((older, newer) -> older.merge(newer, index))
                        .orElseThrow());
    }

    private void save(CoverageFile file, StoredCoverage coverage) {
        try {
            file.write(coverage);
        } catch (IOException unwritable) {
            // The verdicts' store warns of the same trouble.
            notices.debug("Cannot write " + file.path() + ": " + unwritable);
        }
    }
}
