package dev.mutastic.events.model.review;

import java.util.List;

/**
 * What Check found.
 *
 * @param files each changed file of code, and any other file with an error
 * @param blockers one for each compile error, or one for a build that failed in another way
 */
public record CheckResult(List<CheckedFile> files, List<Blocker> blockers) {

    /** One file's findings; its path is from the project's root. */
    public record CheckedFile(String path, List<Finding> findings) {
        public int count(Kind kind) {
            return (int) findings.stream().filter(finding -> finding.kind() == kind).count();
        }
    }

    /** Something to say of a line, which is 0 if unknown. */
    public record Finding(Kind kind, int line, String message) {}

    /** Who found it: the compiler, or the analysis of what tests assert. */
    public enum Kind {
        ERROR,
        WARNING,
        ORACLE
    }

    public int count(Kind kind) {
        return files.stream().mapToInt(file -> file.count(kind)).sum();
    }
}
