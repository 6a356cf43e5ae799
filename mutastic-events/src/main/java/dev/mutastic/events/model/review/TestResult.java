package dev.mutastic.events.model.review;

import java.util.List;

/**
 * What Test found.
 *
 * @param selection how the tests were chosen, in a sentence
 * @param blockers one for each failing test
 */
public record TestResult(String selection, List<TestedFile> files, List<Blocker> blockers) {

    /**
     * The tests of one file.
     *
     * @param path from the project's root, or the class's name if its source is not found
     * @param reason why the change can affect them
     */
    public record TestedFile(String path, int passed, int failed, int skipped, String reason) {}

    public int passed() {
        return files.stream().mapToInt(TestedFile::passed).sum();
    }

    public int failed() {
        return files.stream().mapToInt(TestedFile::failed).sum();
    }

    public int skipped() {
        return files.stream().mapToInt(TestedFile::skipped).sum();
    }
}
