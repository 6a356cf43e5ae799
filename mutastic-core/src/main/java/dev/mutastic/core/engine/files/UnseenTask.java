package dev.mutastic.core.engine.files;

import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.RecordedSpan;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@link UnseenWrites} knows of one task. */
final class UnseenTask {
    final FileAccess access;
    final Thread thread = Thread.currentThread();

    /** The files whose change leaves the task's result in doubt, so that it must run again. */
    final Set<String> repeatFor = new HashSet<>();

    final Set<Path> suspectedOf = new HashSet<>();

    /** What its last run is known to have changed. */
    final Set<Path> wasClaimed = new HashSet<>();

    /** What native code and children had open at its end. */
    Set<Path> open = Set.of();

    /** Whether native code or a command may have run in it. */
    boolean writes;

    boolean ranCommand;

    private final Set<String> changed = new HashSet<>();
    private final Set<String> made = new HashSet<>();
    private final Set<String> perhapsMade = new HashSet<>();

    UnseenTask(FileAccess access) {
        this.access = access;
    }

    /** How long a look at all files may take, and still be made after this task. */
    long patienceNanos() {
        if (access.alone() || access.purpose() == FileAccess.Purpose.FIRST_RUN) {
            return Long.MAX_VALUE;
        }
        return ranCommand ? Tuning.FULL_LOOK_NANOS : 0;
    }

    /** {@code sure} is false if the user may have done it. */
    void noteChange(Path path, boolean isNew, boolean sure) {
        changed.add(path.toString());
        if (isNew) {
            (sure ? made : perhapsMade).add(path.toString());
        }
    }

    boolean changedFiles() {
        return !changed.isEmpty();
    }

    /** There is no telling which of the tests that could have changed a file did. */
    void addTo(List<RecordedSpan> spans) {
        for (RecordedSpan span : spans) {
            if (span.mayWriteUnseen && !span.discovery) {
                span.readFiles.addAll(changed);
                span.writtenFiles.addAll(changed);
                span.createdFiles.addAll(made);
                span.newFiles.addAll(perhapsMade);
            }
        }
    }
}
