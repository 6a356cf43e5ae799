package dev.mutastic.events.model.review;

import dev.mutastic.events.model.Untried;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
     * @param untried why it could not be tried, if that is so
     */
    public record Miss(
            String id, int line, String description, String command, @Nullable String untried) {
        /** The change, and why no test had the chance to notice it. */
        public String inWords() {
            return untried == null ? description : description + " (not tried: " + untried + ")";
        }
    }

    /** How many were caught of the mutants that are scored or could not be tried. */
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

    public Untried untried() {
        return new Untried(
                files.stream()
                        .flatMap(file -> file.misses().stream())
                        .flatMap(miss -> Stream.ofNullable(miss.untried()))
                        .toList());
    }

    public Score score() {
        return new Score(
                files.stream().mapToInt(MutatedFile::caught).sum(),
                files.stream().mapToInt(file -> file.score().total()).sum());
    }
}
