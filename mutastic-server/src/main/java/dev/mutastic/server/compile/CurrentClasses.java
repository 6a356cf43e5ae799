package dev.mutastic.server.compile;

import dev.mutastic.core.project.Cancellation;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.build.StoredBuild;
import dev.mutastic.server.saved.FileContents;
import dev.mutastic.server.saved.InputFolders;
import dev.mutastic.session.stored.BuildDescription;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps a build's output up to date with what is saved. For one thread at a time. */
public final class CurrentClasses implements AutoCloseable {
    /** A build that writes its own sources anew each time would never be done. */
    private static final int MOST_BUILDS = 3;

    private final StoredBuild stored;
    private final Notices notices;
    private final OutputWriter writer = new OutputWriter();

    /** The files that have changed since the tool last finished or an edit was compiled. */
    private final Set<Path> unbuilt = new HashSet<>();

    private @Nullable State state;
    private boolean toolOwes;
    private volatile @Nullable FileContents compiled;

    /** What the tool last described, with the sources and the output that fit each other. */
    private record State(
            BuildDescription build,
            InputFolders folders,
            List<CompileUnit> units,
            EditCompiler compiler,
            FileContents saved,
            BuiltFiles built) {

        static State of(BuildDescription build, FileContents earlier) {
            InputFolders folders = new InputFolders(build);
            List<CompileUnit> units = CompileUnit.of(build);
            return new State(
                    build,
                    folders,
                    units,
                    new EditCompiler(units),
                    folders.look(earlier),
                    new BuiltFiles(units));
        }

        State with(FileContents sources, BuiltFiles output) {
            return new State(build, folders, units, compiler, sources, output);
        }

        /** For output that was there before: nothing has been saved or cleaned since. */
        boolean isFresh() {
            return !build.compiled().isEmpty()
                    && saved.newestMillis() < build.startedMillis()
                    && units.stream()
                            .allMatch(
                                    unit ->
                                            (unit.jar() == null || built.hashes().has(unit.jar()))
                                                    && (unit.javaFiles(saved.files()).isEmpty()
                                                            || built.classesIn(unit.classes())
                                                                    .findAny()
                                                                    .isPresent()));
        }
    }

    public CurrentClasses(StoredBuild stored, Notices notices) {
        this.stored = stored;
        this.notices = notices;
    }

    /**
     * Compiles and copies what has changed, here or through the build tool.
     *
     * @throws CompileFailure if that fails. Unless the tool ran, the output is as it was.
     */
    public BuildDescription update(Cancellation cancellation) {
        compiled = null;
        try {
            BuildDescription build = stored.current();
            State known = state;
            if (known == null || !known.build().equals(build)) {
                known = adopt(build);
                toolOwes = !known.isFresh();
                if (!toolOwes) {
                    return ready(known);
                }
            }
            if (!toolOwes) {
                try {
                    compileHere(known, cancellation);
                    return known.build();
                } catch (NeedsBuildTool | IOException e) {
                    notices.debug("The build tool compiles this edit: " + e.getMessage());
                    toolOwes = true;
                    compiled = null;
                }
            }
            return rebuild(known, cancellation);
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot bring the classes up to date: %s\nCheck that the build's folders are writable, and that the disk has room."
                            .formatted(e),
                    e);
        }
    }

    /**
     * Tells, from any thread, whether another program has since written or deleted the classes.
     * Those that have no source do not count, since tests may write such.
     */
    public BooleanSupplier disturbance() {
        State known = Objects.requireNonNull(state);
        Set<String> stems =
                known.saved().files().stream().map(BuiltFiles::stemOf).collect(Collectors.toSet());
        FileContents output = known.built().hashes();
        List<Path> classes =
                output.files().stream()
                        .filter(
                                file ->
                                        BuiltFiles.isClass(file)
                                                && stems.contains(BuiltFiles.stemOf(file)))
                        .toList();
        return () -> !classes.stream().allMatch(output::isUntouched);
    }

    /** The sources as the last update read them, unless it left them to the build tool. */
    public Optional<FileContents> compiled() {
        return Optional.ofNullable(compiled);
    }

    /** After a goal with no {@link #disturbance}: what its tests wrote into the output stays. */
    public void acceptOutput() {
        State known = Objects.requireNonNull(state);
        state = known.with(known.saved(), known.built().again(List.of()));
    }

    /** Changes as long as another build is writing the output. */
    public List<Long> outputMark() {
        State known = Objects.requireNonNull(state);
        FileContents output = known.built().again(List.of()).hashes();
        return List.of(output.newestMillis(), (long) output.files().size());
    }

    @Override
    public void close() {
        try {
            writer.takeBackAdded();
            if (state != null) {
                state.compiler().close();
            }
        } catch (IOException e) {
            notices.warn("Cannot tidy the build's output, so clean it before the next build: " + e);
        }
    }

    private void compileHere(State known, Cancellation cancellation) throws IOException {
        BuiltFiles built = known.built().again(List.of());
        NeedsBuildTool.unless(
                built.hashes().changedSince(known.built().hashes()).stream()
                        .noneMatch(
                                file ->
                                        known.built().hashes().has(file)
                                                || BuiltFiles.isClass(file)),
                "another program has changed the classes");
        FileContents now = known.folders().look(known.saved());
        compiled = now;
        SavedEdit edit = new SavedEdit(known.saved(), now, built, now.changedSince(known.saved()));
        if (!edit.changed().isEmpty()) {
            try (PendingOutput draft = new PendingOutput()) {
                known.compiler().compile(edit, draft, cancellation);
                writer.write(draft, edit, known.units());
                built = built.again(draft.files().toList());
            }
        }
        state = known.with(now, built);
    }

    private BuildDescription rebuild(State from, Cancellation cancellation) throws IOException {
        State known = from;
        for (int builds = 1; ; builds++) {
            InputFolders folders = known.folders();
            FileContents before = folders.look(known.saved());
            unbuilt.addAll(before.changedSince(known.saved()));
            state = known.with(before, known.built());
            writer.takeBackAdded();
            deleteLeftovers(known);
            OutputWriter.outdate(unbuilt, known.built().again(List.of()).hashes());
            BuildDescription build = stored.rebuild(cancellation);
            unbuilt.clear();
            known = adopt(build);
            InputFolders now = known.folders();
            unbuilt.removeIf(file -> !folders.holds(file) || !now.holds(file));
            if (unbuilt.isEmpty() || builds == MOST_BUILDS) {
                return ready(known);
            }
        }
    }

    /** Takes what the tool has just described, and notes what differs from the last state. */
    private State adopt(BuildDescription build) throws IOException {
        State last = state;
        State next = State.of(build, last == null ? FileContents.NONE : last.saved());
        if (last != null) {
            last.compiler().close();
            unbuilt.addAll(next.saved().changedSince(last.saved()));
            if (deleteLeftovers(last)) {
                next = next.with(next.saved(), next.built().again(List.of()));
            }
        }
        state = next;
        return next;
    }

    private BuildDescription ready(State known) {
        toolOwes = false;
        unbuilt.clear();
        new Background("mutastic-javac")
                .execute(() -> known.compiler().prepare(known.saved(), known.built()));
        return known.build();
    }

    private boolean deleteLeftovers(State known) throws IOException {
        Set<Path> gone = unbuilt.stream().filter(Files::notExists).collect(Collectors.toSet());
        boolean any = false;
        for (CompileUnit unit : known.units()) {
            for (Path file : OutputWriter.leftOf(gone, unit, known.built())) {
                any |= Files.deleteIfExists(file);
            }
        }
        return any;
    }
}
