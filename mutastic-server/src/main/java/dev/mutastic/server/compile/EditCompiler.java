package dev.mutastic.server.compile;

import static dev.mutastic.server.compile.NeedsBuildTool.unless;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.server.saved.FileContents;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Works out what the build would make of an edit, in every module. It changes no output. */
final class EditCompiler implements AutoCloseable {
    /** In a larger build, most units are never edited, so the rest wait for their first edit. */
    private static final int MOST_SOURCES_AHEAD = 1_500;

    private final List<CompileUnit> units;
    private final Map<Path, UnitCompiler> compilers = new HashMap<>();

    EditCompiler(List<CompileUnit> units) {
        this.units = units;
        units.forEach(unit -> compilers.put(unit.classes(), new UnitCompiler(unit, units)));
    }

    /** See {@link UnitCompiler#prepare}. */
    void prepare(FileContents saved, BuiltFiles built) {
        int sources = 0;
        for (CompileUnit unit : units) {
            sources += unit.javaFiles(saved.files()).size();
            if (sources > MOST_SOURCES_AHEAD) {
                return;
            }
            if (unit.needsTool().isEmpty()) {
                compilerOf(unit).prepare(saved, built);
            }
        }
    }

    /**
     * @throws NeedsBuildTool unless the draft is then exactly what the build would write
     * @throws CompileFailure if the build would fail
     */
    void compile(SavedEdit edit, PendingOutput draft, Cancellation cancellation)
            throws IOException {
        for (CompileUnit unit : units) {
            Optional<String> why = unit.needsTool();
            if (why.isPresent()
                    && units.stream()
                            .filter(other -> other.equals(unit) || unit.uses(other))
                            .anyMatch(edit::touches)) {
                throw new NeedsBuildTool(why.get());
            }
        }
        for (Path file : edit.changed()) {
            place(file, edit, draft);
        }
        Map<Path, Set<String>> redeclared = new HashMap<>();
        for (CompileUnit unit : units) {
            cancellation.check();
            Set<String> inUsed = new HashSet<>();
            units.stream()
                    .filter(unit::uses)
                    .forEach(
                            used ->
                                    inUsed.addAll(
                                            redeclared.getOrDefault(used.classes(), Set.of())));
            redeclared.put(unit.classes(), compilerOf(unit).compile(edit, inUsed, draft));
        }
        for (CompileUnit unit : units) {
            if (draft.changes(unit)) {

                checkUsers(unit);
                pack(unit, draft);
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (UnitCompiler compiler : compilers.values()) {
            compiler.close();
        }
    }

    /** Copies a resource, and refuses a file that is neither that nor Java. */
    private void place(Path file, SavedEdit edit, PendingOutput draft) throws IOException {
        boolean placed = false;
        for (CompileUnit unit : units) {
            Optional<String> resource = unit.resourceName(file);
            boolean isJava = !unit.javaFiles(List.of(file)).isEmpty();
            if (resource.isPresent()
                    && (!isJava
                            || Files.exists(
                                    unit.compilation().resourceOutput().resolve(resource.get())))) {
                unless(
                        FileContents.NONE
                                .again(List.of(unit.compilation().generatedSources()), any -> true)
                                .files()
                                .isEmpty(),
                        "an annotation processor may read " + file);
                new ResourceEdits(unit, edit).copy(file, resource.get(), draft);
            }
            placed |= isJava || resource.isPresent();
        }
        unless(placed, file + " is neither Java nor a resource");
    }

    /** Others must get the unit's classes only as they are, from its folders or its plain jar. */
    private void checkUsers(CompileUnit unit) {
        boolean isProcessor = unit.folders().anyMatch(WarmCompiler::holdsProcessor);
        for (CompileUnit other : units) {
            List<Path> processors = other.compilation().processorPath();
            unless(
                    processors.stream().noneMatch(unit::isAt)
                            || (!isProcessor && processors.equals(other.compilation().classPath())),
                    "the changed code runs in the compiler");
            other.libraries()
                    .filter(entry -> entry.startsWith(unit.module().buildDirectory()))
                    .filter(Files::isRegularFile)
                    .forEach(
                            entry ->
                                    unless(
                                            units.stream().anyMatch(any -> any.isAt(entry)),
                                            entry + " may hold the changed code"));
        }
    }

    /** The jar must have had each changed file just as its folder did. */
    private static void pack(CompileUnit unit, PendingOutput draft) throws IOException {
        Path jar = unit.jar();
        if (jar == null) {
            return;
        }
        Path copy = Files.copy(jar, draft.newFolder().resolve("copy.jar"));
        try (FileSystem zip = FileSystems.newFileSystem(copy)) {
            for (Path folder : unit.folders().toList()) {
                for (Path file : draft.files().filter(each -> each.startsWith(folder)).toList()) {
                    Path entry = zip.getPath("/", FilePaths.relative(folder, file));
                    unless(
                            Files.exists(file)
                                    ? Files.exists(entry) && Files.mismatch(file, entry) < 0
                                    : Files.isDirectory(Objects.requireNonNull(entry.getParent()))
                                            && !Files.exists(entry),
                            "there is no telling how it packs " + file);
                    byte[] bytes = draft.written().get(file);
                    if (bytes == null) {
                        Files.deleteIfExists(entry);
                    } else {
                        Files.write(entry, bytes);
                    }
                }
            }
        }
        draft.write(jar, Files.readAllBytes(copy));
    }

    private UnitCompiler compilerOf(CompileUnit unit) {
        return Objects.requireNonNull(compilers.get(unit.classes()));
    }
}
