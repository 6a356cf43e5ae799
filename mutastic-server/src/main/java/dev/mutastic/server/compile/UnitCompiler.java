package dev.mutastic.server.compile;

import static dev.mutastic.server.compile.NeedsBuildTool.unless;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.server.compile.WarmCompiler.Compiled;
import dev.mutastic.server.saved.FileContents;
import dev.mutastic.session.project.CompileFailure;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the edits to one unit, on the evidence that its sources as they were compile here to the
 * very bytes that the build made of them. That rules out another compiler, options that we do not
 * know of, and any step that rewrites classes. It serves until the build tool next runs.
 */
final class UnitCompiler implements AutoCloseable {
    private static final Pattern OF_A_CONTAINER = Pattern.compile("[A-Z]+-INF/.*");

    private final CompileUnit unit;
    private final WarmCompiler javac;

    /** What annotation processors wrote. Null until there is evidence. */
    private @Nullable Set<Path> generated;

    private @Nullable NeedsBuildTool refusal;
    private boolean closed;

    UnitCompiler(CompileUnit unit, List<CompileUnit> all) {
        this.unit = unit;
        this.javac = new WarmCompiler(unit, all);
    }

    /** Gathers the evidence before an edit asks for it, which also warms javac. */
    synchronized void prepare(FileContents saved, BuiltFiles built) {
        if (generated == null && refusal == null && !closed) {
            try {
                generated = compareWithBuild(saved, built);
            } catch (NeedsBuildTool differs) {
                refusal = differs;
            } catch (IOException e) {
                refusal = new NeedsBuildTool(e.toString());
            }
        }
    }

    /**
     * Adds to the draft what the unit's edits, and those to the units that it uses, call for.
     *
     * @param redeclared the classes of those units whose declarations may have changed
     * @return the same, with its own
     * @throws CompileFailure if it does not compile
     */
    synchronized Set<String> compile(SavedEdit edit, Set<String> redeclared, PendingOutput draft)
            throws IOException {
        Map<String, Path> changed = unit.javaFiles(edit.changed());
        if (changed.isEmpty() && redeclared.isEmpty()) {
            return redeclared;
        }
        prepare(edit.before(), edit.built());
        if (generated == null) {
            throw Objects.requireNonNull(refusal);
        }
        Attempt attempt = new Attempt(edit, generated, draft);
        attempt.check(changed);
        return attempt.run(changed.keySet(), new HashSet<>(redeclared));
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        javac.close();
    }

    private Set<Path> compareWithBuild(FileContents saved, BuiltFiles built) throws IOException {
        Map<String, List<Path>> classes = built.bySource(unit.classes());
        Map<String, Path> sources = compiledOf(saved, classes);
        if (sources.isEmpty()) {
            return Set.of();
        }
        Set<Path> own = classesOf(sources.keySet(), classes);
        try (PendingOutput draft = new PendingOutput()) {
            Compiled ours = javac.compile(sources.values(), saved, own, draft);
            unless(ours.errors().isEmpty(), "its sources do not compile here: " + ours.errors());
            unless(ours.classes().keySet().containsAll(own), "its compiler writes other classes");
            ours.classes()
                    .forEach(
                            (file, bytes) ->
                                    unless(
                                            Arrays.equals(bytes, BuiltFiles.read(file)),
                                            "it makes other bytes of " + file));
            Set<Path> others = new HashSet<>(ours.classes().keySet());
            others.removeAll(own);
            others.addAll(ours.sources().keySet());
            return others;
        }
    }

    /** The Java files that the build compiles: its filters may leave some out. */
    private Map<String, Path> compiledOf(FileContents saved, Map<String, List<Path>> classes) {
        Map<String, Path> sources = unit.javaFiles(saved.files());
        sources.keySet().removeIf(name -> !classes.containsKey(name) || isDescriptor(name));
        return sources;
    }

    private static Set<Path> classesOf(Set<String> sources, Map<String, List<Path>> classes) {
        return sources.stream()
                .flatMap(name -> classes.getOrDefault(name, List.of()).stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static boolean isDescriptor(String name) {
        return name.contains("-info.");
    }

    /** One edit's compile. */
    private final class Attempt {
        private final SavedEdit edit;
        private final Set<Path> generated;
        private final PendingOutput draft;
        private final Map<String, List<Path>> classes;
        private final Map<String, Path> sources;
        private final Set<String> gone = new HashSet<>();

        Attempt(SavedEdit edit, Set<Path> generated, PendingOutput draft) {
            this.edit = edit;
            this.generated = generated;
            this.draft = draft;
            this.classes = edit.built().bySource(unit.classes());
            this.sources = compiledOf(edit.before(), classes);
        }

        void check(Map<String, Path> changed) {
            boolean compilesAll =
                    unit.javaFiles(edit.before().files()).keySet().stream()
                            .allMatch(name -> sources.containsKey(name) || isDescriptor(name));
            boolean hasEvidence = !sources.isEmpty();
            changed.forEach(
                    (name, file) -> {
                        boolean isNew = !edit.before().has(file) && !classes.containsKey(name);
                        unless(
                                !isDescriptor(name)
                                        && (isNew
                                                ? compilesAll && hasEvidence
                                                : file.equals(sources.get(name))),
                                "there is no telling what it makes of " + file);
                        if (edit.now().has(file)) {
                            sources.put(name, file);
                        } else {
                            sources.remove(name);
                            gone.add(name);
                        }
                    });
        }

        Set<String> run(Set<String> changed, Set<String> redeclared) throws IOException {
            Charset encoding = Charset.forName(unit.module().sourceEncoding());
            NamedIn named =
                    new NamedIn(
                            sources,
                            file -> encoding.decode(edit.now().source(file)).toString(),
                            this::declaredBy);
            // An import of a package fails once its last class is gone.
            gone.stream()
                    .filter(name -> sources.keySet().stream().noneMatch(inPackageOf(name)))
                    .flatMap(name -> Stream.ofNullable(Path.of(name).getParent()))
                    .forEach(folder -> redeclared.add(BuiltFiles.stemOf(folder)));
            // A processor may read any source to write any file.
            Set<String> taken = new TreeSet<>(generated.isEmpty() ? changed : sources.keySet());
            taken.addAll(gone);
            taken.addAll(named.dependents(redeclared));
            while (true) {
                Set<Path> replaced = classesOf(taken, classes);
                replaced.addAll(generated);
                Compiled ours = compile(taken, replaced);
                if (ours.errors().isPresent()) {
                    // The error may come from an outdated class, with a constant in it.
                    changed.forEach(name -> redeclared.addAll(declaredBy(name)));
                } else {
                    redeclared.addAll(redeclaredIn(ours, replaced));
                }
                if (!taken.addAll(named.dependents(redeclared))) {
                    accept(ours, taken, replaced, redeclared);
                    return redeclared;
                }
            }
        }

        private Compiled compile(Set<String> taken, Set<Path> replaced) throws IOException {
            List<Path> files =
                    taken.stream().flatMap(name -> Stream.ofNullable(sources.get(name))).toList();
            if (files.isEmpty()) {
                return new Compiled(Optional.empty(), draft.newFolder(), Map.of(), Map.of());
            }
            if (!generated.isEmpty()) {
                javac.close();
            }
            return javac.compile(files, edit.now(), replaced, draft);
        }

        private void accept(
                Compiled ours, Set<String> taken, Set<Path> replaced, Set<String> redeclared) {
            if (ours.errors().isPresent()) {
                String report = ours.errors().get().strip();
                throw new CompileFailure(
                        unit.module().name() + " does not compile:\n" + report,
                        report,
                        new IllegalStateException("javac failed"));
            }
            Set<Path> others = new HashSet<>(ours.sources().keySet());
            Set<String> packages = new HashSet<>();
            ours.classes()
                    .forEach(
                            (file, bytes) -> {
                                ClassOutline outline = ClassOutline.of(bytes);
                                packages.addAll(outline.packages());
                                if (!taken.contains(outline.source())) {
                                    others.add(file);
                                }
                            });
            unless(others.equals(generated), "other files are generated than before");
            unless(
                    !edit.built().hashes().has(unit.classes().resolve("module-info.class"))
                            || knownPackages().containsAll(packages),
                    "the module may not read a package that it now uses");
            unless(
                    redeclared.isEmpty() || !hasDerivedFiles(),
                    "it makes files that may depend on the changed declarations");
            unless(
                    !unit.hasListedClasses()
                            || namedAmong(replaced).equals(namedAmong(ours.classes().keySet())),
                    "its filters decide whether a new class is a test");
            if (!generated.isEmpty() && !redeclared.isEmpty()) {
                generated.forEach(file -> redeclared.add(BuiltFiles.stemOf(file)));
            }
            replaced.forEach(draft::delete);
            ours.classes().forEach(draft::write);
            ours.sources().forEach(draft::write);
            draft.overlay(unit, ours.folder());
        }

        private Set<String> redeclaredIn(Compiled ours, Set<Path> replaced) {
            return Stream.concat(replaced.stream(), ours.classes().keySet().stream())
                    .distinct()
                    .filter(BuiltFiles::isClass)
                    .filter(
                            file ->
                                    !Arrays.equals(
                                            declarations(ours.classes().get(file)),
                                            declarations(
                                                    replaced.contains(file)
                                                            ? BuiltFiles.read(file)
                                                            : null)))
                    .map(BuiltFiles::stemOf)
                    .collect(Collectors.toSet());
        }

        /** Classes of another language or of generated sources, or an index or a manifest. */
        private boolean hasDerivedFiles() {
            Set<Path> explained = classesOf(compiledOf(edit.before(), classes).keySet(), classes);
            explained.addAll(generated);
            edit.before().files().stream()
                    .flatMap(file -> unit.resourceName(file).stream())
                    .forEach(
                            name ->
                                    explained.add(
                                            unit.compilation().resourceOutput().resolve(name)));
            return unit.folders()
                    .anyMatch(
                            folder ->
                                    edit.built()
                                            .hashes()
                                            .under(folder)
                                            .filter(file -> !explained.contains(file))
                                            .map(file -> FilePaths.relative(folder, file))
                                            .anyMatch(this::mayBeDerived));
        }

        private boolean mayBeDerived(String name) {
            return name.endsWith(".class")
                    ? !isDescriptor(name)
                    : OF_A_CONTAINER.matcher(name).matches()
                            && unit.compilation().resources().stream()
                                    .noneMatch(root -> Files.exists(root.resolve(name)));
        }

        private Set<String> knownPackages() {
            return edit.built()
                    .classesIn(unit.classes())
                    .flatMap(file -> edit.built().outline(file).packages().stream())
                    .collect(Collectors.toSet());
        }

        private Set<String> declaredBy(String source) {
            return Stream.concat(
                            Stream.of(Path.of(source)),
                            classes.getOrDefault(source, List.of()).stream())
                    .map(BuiltFiles::stemOf)
                    .collect(Collectors.toSet());
        }
    }

    private static Predicate<String> inPackageOf(String source) {
        return other -> Objects.equals(Path.of(other).getParent(), Path.of(source).getParent());
    }

    private static Set<Path> namedAmong(Set<Path> files) {
        return files.stream()
                .filter(file -> file.toString().matches(".*(?<!\\$\\d{1,9})\\.class"))
                .collect(Collectors.toSet());
    }

    private static byte[] declarations(byte @Nullable [] classFile) {
        return classFile == null ? new byte[0] : ClassOutline.declarations(classFile);
    }
}
