package dev.mutastic.core.coverage;

import dev.mutastic.worker.protocol.Stretch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a test, or a container's set-up and tear-down, did besides reaching code. */
final class Footprint {
    /** Such names are made up anew each time, so no two tests meet in them. */
    private static final Pattern UNIQUE_NAME =
            Pattern.compile("\\d{9}|\\p{XDigit}{8}-\\p{XDigit}{4}-\\p{XDigit}{4}");

    /** State that it read before writing it, and so took over from earlier tests. */
    final Set<StateKey> inherited = new HashSet<>();

    final Set<StateKey> written = new HashSet<>();
    final Set<StateKey> changed = new HashSet<>();
    final Set<String> createdFiles = new HashSet<>();
    final Set<String> marks = new LinkedHashSet<>();
    boolean concurrent;
    final List<String> settings = new ArrayList<>();
    long nanos;

    /** What it took on a warm JVM, if it was run there. */
    long warmNanos = Long.MAX_VALUE;

    long turns;
    long work;

    /** Files under {@code project} are shared whatever the project's own path looks like. */
    void add(Stretch stretch, Path project) {
        for (int field : stretch.readFields) {
            read(new StateKey.Field(field));
        }
        shared(stretch.readFiles, project).map(StateKey.Resource::new).forEach(this::read);
        Arrays.stream(stretch.writtenFields).mapToObj(StateKey.Field::new).forEach(written::add);
        Arrays.stream(stretch.changedFields).mapToObj(StateKey.Field::new).forEach(changed::add);
        shared(stretch.writtenFiles, project)
                .map(StateKey.Resource::new)
                .forEach(
                        file -> {
                            written.add(file);
                            changed.add(file);
                        });
        shared(stretch.createdFiles, project).forEach(createdFiles::add);
        marks.addAll(stretch.marks);
        concurrent |= stretch.concurrent;
        settings.addAll(stretch.changedEnvironment);
        nanos += stretch.discovery ? 0 : stretch.nanos;
        turns += stretch.turns;
        work += stretch.work;
    }

    boolean varies() {
        return concurrent || !marks.isEmpty();
    }

    private void read(StateKey state) {
        if (!written.contains(state)) {
            inherited.add(state);
        }
    }

    private static Stream<String> shared(List<String> files, Path project) {
        return files.stream()
                .filter(file -> !UNIQUE_NAME.matcher(file).find(commonLength(file, project)));
    }

    private static int commonLength(String file, Path project) {
        Path folder = project;
        while (folder != null && !file.startsWith(folder.toString())) {
            folder = folder.getParent();
        }
        return folder == null ? 0 : folder.toString().length();
    }
}
