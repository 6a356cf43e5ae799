package dev.mutastic.core.engine.files;

import dev.mutastic.core.engine.files.FileAccess.Purpose;
import dev.mutastic.worker.protocol.PermitRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Decides what one task may do outside its JVM. A mutant may do anything that can be undone; if
 * that is more than the tests' habits, no other worker may be running to see it.
 */
final class TaskPermits {
    private static final String TOO_MUCH =
            "that is over %d files or %d MB"
                    .formatted(SpecialFolders.MOST_FILES, SpecialFolders.MOST_BYTES >> 20);

    private final FileJournal journal;
    private final Habits habits;
    private final SpecialFolders places;
    private final WorkerFiles worker;
    private final FileAccess access;
    private final Set<String> blockedOn = new HashSet<>();

    /** Paths that a child process may or may not change. */
    private final Set<Path> guesses = new HashSet<>();

    private final Set<Path> made = new HashSet<>();
    private final Set<Path> madeForThisTask = new HashSet<>();
    private final Set<Path> unusual = new HashSet<>();
    private long unusualBytes;
    private boolean over;

    TaskPermits(FileJournal journal, WorkerFiles worker, FileAccess access) {
        this.journal = journal;
        this.habits = journal.habits;
        this.places = journal.places;
        this.worker = worker;
        this.access = access;
    }

    Purpose purpose() {
        return access.purpose();
    }

    /** For the threads and shutdown hooks that outlive the task. */
    TaskPermits afterwards() {
        Purpose next = purpose() == Purpose.MUTATED ? Purpose.MUTATED : Purpose.UNMUTATED;
        TaskPermits idle = new TaskPermits(journal, worker, FileAccess.of(next));
        idle.blockedOn.addAll(blockedOn);
        idle.over = true;
        return idle;
    }

    Set<String> blockedOn() {
        return Set.copyOf(blockedOn);
    }

    boolean isGuess(Path path) {
        return guesses.contains(path);
    }

    /** Whether a path that this task made goes with it. */
    boolean undoesMaking(Path path) {
        return madeForThisTask.contains(path);
    }

    void undoAllItMade() {
        made.stream()
                .filter(path -> FileState.of(path).kind() != FileState.Kind.FOLDER)
                .forEach(madeForThisTask::add);
    }

    /**
     * @param open gets the paths that the worker is now changing
     */
    String answer(PermitRequest request, Set<Path> open) {
        String subject = request.subject;
        List<Path> others = request.paths.stream().map(Path::of).toList();
        try {
            open.addAll(others);
            return switch (request.kind) {
                case CHANGE -> {
                    open.add(Path.of(subject));
                    yield change(List.of(Path.of(subject)), request.byMainCode);
                }
                case MOVE -> {
                    open.add(Path.of(subject));
                    yield move(Path.of(subject), others.get(0));
                }
                case COMMAND -> run(subject, others);
                default -> access.lock().test(subject) ? "" : blocked(subject);
            };
        } catch (IOException e) {
            return withoutCopy(subject, String.valueOf(e.getMessage()));
        }
    }

    /** Native code may write to any file that the tests have touched. */
    String holdAgain() {
        try {
            journal.hold(journal.heldBy(worker).keySet(), worker);
            return "";
        } catch (IOException e) {
            return withoutCopy("files from native code", String.valueOf(e.getMessage()));
        }
    }

    /** With no mutant in, the tests only do what they would in any build. */
    String withoutCopy(String subject, String why) {
        return purpose() == Purpose.MUTATED
                ? "change %s, of which no copy can be kept: %s".formatted(subject, why)
                : "";
    }

    private String change(List<Path> all, boolean forThisTask) throws IOException {
        List<Path> paths =
                all.stream()
                        .filter(path -> !SpecialFolders.isDevice(path) && !worker.isTemporary(path))
                        .toList();
        for (Path path : paths) {
            FileState state = FileState.of(path);
            String refusal = refusal(path, state);
            if (!refusal.isEmpty()) {
                return refusal;
            }
            boolean usual = habits.changed.contains(path);
            if (state.isAbsent()) {
                made.add(path);
                if ((forThisTask || usual) && !habits.made.contains(path)) {
                    madeForThisTask.add(path);
                }
            }
            if (state.kind() == FileState.Kind.SPECIAL && usual) {
                return "";
            }
            if (purpose() != Purpose.MUTATED) {
                habits.changed.add(path);
            }
            guesses.remove(path);
        }
        if (!paths.isEmpty()) {
            journal.hold(paths, worker);
        }
        return "";
    }

    private String refusal(Path path, FileState state) {
        boolean usual = habits.changed.contains(path);
        if (usual && !habits.keptOpen.contains(path) && !access.lock().test(path.toString())) {
            return blocked(path.toString());
        }
        if (usual || purpose() != Purpose.MUTATED) {
            return "";
        }
        if (places.isOffLimits(path)) {
            return "change %s, which this run depends on".formatted(path);
        }
        if (state.isAbsent() || journal.isNew(path)) {
            return "";
        }
        unusualBytes += unusual.add(path) ? state.size() : 0;
        if (unusual.size() > SpecialFolders.MOST_FILES
                || unusualBytes > SpecialFolders.MOST_BYTES) {
            return withoutCopy(path.toString(), TOO_MUCH);
        }
        return isAlone() ? "" : blocked(path.toString());
    }

    private String move(Path from, Path to) throws IOException {
        Optional<List<Path>> moved = SpecialFolders.contents(List.of(from), path -> false);
        if (moved.isEmpty()) {
            return withoutCopy(from.toString(), TOO_MUCH);
        }
        List<Path> paths = new ArrayList<>(moved.get());
        if (FileState.of(from).kind() == FileState.Kind.SPECIAL) {
            paths.add(from);
        }
        moved.get().forEach(path -> paths.add(to.resolve(from.relativize(path))));
        return change(paths, true);
    }

    /** For a command that the tests do not usually run, all of the project is at stake. */
    private String run(String command, List<Path> words) throws IOException {
        List<Path> named = words.stream().filter(path -> !FileState.of(path).isAbsent()).toList();
        boolean usual = habits.runs(command, named);
        boolean stray = !usual && purpose() == Purpose.MUTATED;
        if (purpose() != Purpose.MUTATED) {
            habits.ran(command, words);
        }
        if (stray && !isAlone()) {
            return blocked(command);
        }
        List<Path> roots = new ArrayList<>(named);
        roots.removeIf(path -> places.isWide(path) || SpecialFolders.isDevice(path));
        if (stray) {
            roots.add(places.project());
        }
        Path own = places.project().resolve(".mutastic").resolve("state");
        Optional<List<Path>> atStake =
                SpecialFolders.contents(
                        roots,
                        path ->
                                places.isOffLimits(path)
                                        || path.equals(own)
                                        || worker.isTemporary(path)
                                        || (path.equals(places.build()) && stray));
        if (atStake.isEmpty() && stray) {
            return "run `%s`, and no copy can be kept of what it may change: %s"
                    .formatted(command, TOO_MUCH);
        }
        Set<Path> paths = new HashSet<>(atStake.orElse(List.of()));
        paths.removeIf(
                path -> (usual && !habits.changed.contains(path)) || !path.toFile().canRead());
        // The user may be editing these, so they are put back only on evidence.
        paths.removeIf(path -> places.isSource(path) && !habits.changed.contains(path));
        Set<Path> held = journal.heldBy(worker).keySet();
        paths.stream().filter(path -> !held.contains(path)).forEach(guesses::add);
        // The child may also write to any file that the tests have touched.
        paths.addAll(held);
        if (!paths.isEmpty()) {
            journal.hold(paths, worker);
        }
        return "";
    }

    /** Between tasks nothing would end the others' wait. */
    private boolean isAlone() {
        return !over && journal.exclusion.tryAlone(worker);
    }

    private String blocked(String subject) {
        blockedOn.add(subject);
        return "use %s while another worker does".formatted(subject);
    }
}
