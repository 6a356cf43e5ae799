package dev.mutastic.core.engine.files;

import dev.mutastic.core.engine.files.FileState.Kind;
import java.io.File;
import java.io.IOException;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * What came of putting some originals back.
 *
 * @param changed those whose paths held something else
 * @param failed those whose paths somebody else has written since, or that could not be written.
 *     They are still on disk.
 */
record PutBack(List<Original> changed, List<Original> failed) {
    private interface Step {
        void take(Original original) throws IOException;
    }

    /**
     * @param testsEnded a time after which the tests wrote nothing
     */
    static PutBack of(Collection<Original> originals, FileTime testsEnded) {
        PutBack result = new PutBack(new ArrayList<>(), new ArrayList<>());
        List<Original> outerFirst =
                originals.stream().sorted(Comparator.comparing(Original::path)).toList();

        List<Original> ours = new ArrayList<>();
        result.each(
                outerFirst,
                original -> {
                    open(original);
                    boolean others = original.wasWrittenByOthers(testsEnded);
                    if (!others) {
                        ours.add(original);
                    }
                    boolean replaced = !others && !original.isOf(FileState.of(original.path()));
                    if (replaced || !original.hasItsContents()) {
                        (others ? result.failed : result.changed).add(original);
                    }
                });
        // If this process is killed in the next steps, what they wrote must not pass for the
        // user's.
        result.each(result.changed, Original::markInUse);
        result.each(reversed(result.changed), Original::clearTheWay);
        result.each(result.changed, Original::putBackContents);
        result.each(reversed(ours), Original::putBackAttributes);
        result.changed.removeAll(result.failed);
        result.each(outerFirst, Original::forget);
        return result;
    }

    /** Tests may have taken away the rights that it takes to work in a folder. */
    private static void open(Original original) {
        File folder = original.path().toFile();
        if (FileState.of(original.path()).kind() == Kind.FOLDER
                && !(folder.canRead() && folder.canWrite() && folder.canExecute())) {
            folder.setReadable(true);
            folder.setWritable(true);
            folder.setExecutable(true);
        }
    }

    private static List<Original> reversed(List<Original> outerFirst) {
        List<Original> innerFirst = new ArrayList<>(outerFirst);
        Collections.reverse(innerFirst);
        return innerFirst;
    }

    private void each(List<Original> originals, Step step) {
        for (Original original : originals) {
            try {
                if (!failed.contains(original)) {
                    step.take(original);
                }
            } catch (IOException e) {
                failed.add(original);
            }
        }
    }
}
