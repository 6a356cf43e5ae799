package dev.mutastic.core.engine.coverage;

import dev.mutastic.worker.protocol.RecordedSpan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    /** Files that a test engine keeps for itself. Two workers take turns at them, and no more. */
    final Set<String> engineFiles = new HashSet<>();

    /** Files that it made, and that it may make only once for each JVM. A rerun tells. */
    final Set<String> newFiles = new HashSet<>();

    final Set<String> marks = new LinkedHashSet<>();
    final LibraryFootprint library = new LibraryFootprint();
    boolean concurrent;
    final List<String> settings = new ArrayList<>();

    /** The names of those that a second run in the same JVM does not make. */
    final Set<String> settingsMadeOnce = new HashSet<>();

    long nanos;

    /** What it took on a warm JVM, if it was run there. */
    long warmNanos = Long.MAX_VALUE;

    long turns;
    long work;

    /** Files under {@code project} are shared whatever the project's own path looks like. */
    void add(RecordedSpan span, Path project) {
        for (int field : span.readFields) {
            read(new StateKey.Field(field));
        }
        shared(span.readFiles, project).map(StateKey.Resource::new).forEach(this::read);
        Arrays.stream(span.writtenFields).mapToObj(StateKey.Field::new).forEach(written::add);
        Arrays.stream(span.changedFields).mapToObj(StateKey.Field::new).forEach(changed::add);
        shared(span.writtenFiles, project)
                .map(StateKey.Resource::new)
                .forEach(
                        file -> {
                            written.add(file);
                            changed.add(file);
                        });
        shared(span.createdFiles, project).forEach(createdFiles::add);
        shared(span.newFiles, project)
                .filter(file -> !createdFiles.contains(file))
                .forEach(newFiles::add);
        library.add(span);
        marks.addAll(span.marks);
        concurrent |= span.concurrent;
        settings.addAll(span.changedEnvironment);
        nanos += span.discovery ? 0 : span.nanos;
        turns += span.turns;
        work += span.work;
    }

    void ranAgainAs(Footprint warm) {
        warmNanos = warm.nanos;
        newFiles.stream()
                .filter(file -> warm.written.contains(new StateKey.Resource(file)))
                .forEach(createdFiles::add);
        newFiles.clear();
        settings.stream().map(SharedState::nameOf).forEach(settingsMadeOnce::add);
        warm.settings.stream().map(SharedState::nameOf).forEach(settingsMadeOnce::remove);
        library.ranAgainAs(warm.library);
    }

    /**
     * For an engine's own set-up. Its files are put back after each trial, so each finds them
     * alike.
     */
    void keepFilesApart() {
        if (!library.calledOutward) {
            Set<StateKey> files =
                    changed.stream()
                            .filter(StateKey.Resource.class::isInstance)
                            .collect(Collectors.toSet());
            files.forEach(file -> engineFiles.add(((StateKey.Resource) file).name()));
            List.of(inherited, written, changed).forEach(keys -> keys.removeAll(files));
        }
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
