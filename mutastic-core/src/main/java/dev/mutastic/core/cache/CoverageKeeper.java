package dev.mutastic.core.cache;

import dev.mutastic.core.impact.CodeIndex;
import dev.mutastic.core.impact.CoverageFile;
import dev.mutastic.core.impact.StoredCoverage;
import dev.mutastic.core.model.Notices;
import dev.mutastic.core.setup.ModuleLayout;
import dev.mutastic.core.trial.Suite;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** Stores a run's coverage, by which a review chooses its tests. */
record CoverageKeeper(ModuleLayout layout, Notices notices) {
    /** A suite of chosen methods says too little of their classes. */
    void keep(List<Suite> suites) {
        suites.stream()
                .filter(suite -> !suite.setup().isLent())
                .filter(suite -> suite.setup().methodPatterns().isEmpty())
                .collect(Collectors.groupingBy(suite -> CoverageFile.of(layout, suite.setup())))
                .forEach(this::write);
    }

    /** An execution that forks for each class is many suites. */
    private void write(CoverageFile file, List<Suite> parts) {
        CodeIndex index = CodeIndex.of(layout, List.of(parts.get(0).setup()));
        try {
            file.write(
                    parts.stream()
                            .map(suite -> StoredCoverage.of(suite.baseline(), suite.setup(), index))
                            .reduce((older, newer) -> older.merge(newer, index))
                            .orElseThrow());
        } catch (IOException unwritable) {
            // The verdicts' store warns of the same trouble.
            notices.debug("Cannot write " + file.path() + ": " + unwritable);
        }
    }
}
