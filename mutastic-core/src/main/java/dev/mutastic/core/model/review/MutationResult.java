package dev.mutastic.core.model.review;

import java.util.List;
import java.util.Locale;

/**
 * What Mutation found. The gate is no part of it, so that another can be applied later.
 *
 * @param blockers why mutants could not be judged, if so
 */
public record MutationResult(List<MutatedFile> files, List<Blocker> blockers) {

    /** One changed source file; its path is from the project's root. */
    public record MutatedFile(String path, int caught, List<Miss> misses) {
        public Score score() {
            return new Score(caught, caught + misses.size());
        }
    }

    /**
     * A mutant that no test caught.
     *
     * @param command shows why, and the test to write
     */
    public record Miss(String id, int line, String description, String command) {}

    /** How many of the scored mutants were caught. */
    public record Score(int caught, int total) {
        /** To the nearest tenth, but never up to a whole number, which would look like a pass. */
        public double percent() {
            long nearest = total == 0 ? 1000 : (2000L * caught + total) / (2L * total);
            return (nearest % 10 == 0 && total > 0 ? 1000L * caught / total : nearest) / 10.0;
        }

        public boolean reaches(int gate) {
            return 100L * caught >= (long) gate * total;
        }

        /** Such as {@code 75.0% (3 of 4)}. */
        public String text() {
            return total == 0
                    ? "no mutants"
                    : String.format(Locale.ROOT, "%.1f%% (%d of %d)", percent(), caught, total);
        }
    }

    public Score score() {
        return new Score(
                files.stream().mapToInt(MutatedFile::caught).sum(),
                files.stream().mapToInt(file -> file.score().total()).sum());
    }
}
