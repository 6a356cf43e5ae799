package dev.mutastic.core.incremental.change;

import dev.mutastic.core.engine.request.Since;
import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.incremental.ProjectPaths;
import dev.mutastic.core.incremental.impact.AffectedTests;
import dev.mutastic.core.incremental.impact.Impact;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.mutants.source.SourceView;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Span;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.ChangedFile.Kind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What has changed in a module's files, and which classes, mutants and tests that affects. A file
 * has changed in some of its lines, or as a whole.
 */
public final class ModuleChange {
    private static final List<String> SOURCES = List.of("*.java", "*.kt", "*.groovy", "*.scala");

    /**
     * @param lines empty if the file counts as a whole
     */
    private record Edit(ChangedFile file, BitSet lines) {}

    /**
     * The mutants that a change touches.
     *
     * @param files how many of the module's source files changed
     * @param lines how many single lines changed in those
     */
    public record Touched(List<Mutant> mutants, int files, int lines) {}

    private final ModuleLayout layout;
    private final Path root;
    private final Path realRoot;
    private final List<ChangedFile> files = new ArrayList<>();
    private final Map<String, Edit> byRealName = new LinkedHashMap<>();

    private ModuleChange(ModuleLayout layout, Path root) {
        this.layout = layout;
        this.root = root;
        this.realRoot = FilePaths.real(root);
    }

    /**
     * Whole files.
     *
     * @param root what their paths start from
     * @param files those of the module, and of any that it uses or inherits from
     */
    public static ModuleChange ofFiles(ModuleLayout layout, Path root, List<ChangedFile> files) {
        ModuleChange change = new ModuleChange(layout, root);
        files.forEach(
                file -> change.add(change.nameOf(root.resolve(file.path())), file, new BitSet()));
        return change;
    }

    /**
     * The lines of source that were added or changed since a ref. What was deleted is no part of
     * it.
     *
     * @throws SetupException if git cannot tell
     */
    public static ModuleChange ofLines(ModuleLayout layout, Since since) {
        Path base = layout.baseDirectory();
        List<Path> roots = layout.sourceRoots().stream().map(base::resolve).toList();
        ChangedLines git = ChangedLines.since(since.ref(), since.start(), base, roots, SOURCES);
        Set<String> sources = new HashSet<>();
        roots.forEach(folder -> sources.addAll(git.filesIn(folder)));
        Set<String> own = Set.copyOf(git.filesIn(base));
        // Generated sources would all be new if git did not ignore them.
        Set<String> generated = Set.copyOf(git.filesIn(layout.buildDirectory()));

        ModuleChange change = new ModuleChange(layout, git.top());
        for (String name : git.filesIn(git.top())) {
            if (!generated.contains(name)) {
                Category category = sources.contains(name) ? Category.SOURCE : Category.OTHER;
                String module = own.contains(name) ? layout.id() : "";
                change.add(
                        name,
                        new ChangedFile(name, Kind.MODIFIED, category, null, module),
                        git.linesOf(name));
            }
        }
        return change;
    }

    public List<ChangedFile> files() {
        return List.copyOf(files);
    }

    /** The changed file that a source is, if any. */
    public Optional<ChangedFile> fileOf(Path source) {
        return editsOf(source).map(Edit::file).findFirst();
    }

    /**
     * The main classes that pass a filter and were compiled from a changed file, by binary name.
     */
    public List<String> classes(Predicate<CompiledClass> filter) {

        SourceLocator sources = new SourceLocator(layout);
        return CompiledClasses.read(layout.classes()).stream()
                .filter(filter)
                .filter(type -> fileOf(sources.search(type.node())).isPresent())
                .map(CompiledClass::name)
                .toList();
    }

    /** Those whose line, or any line of whose span, has changed. */
    public Touched mutants(List<Mutant> all) {
        Set<Edit> sources = new HashSet<>(byRealName.values());
        sources.removeIf(edit -> edit.file().category() != Category.SOURCE);
        SourceMapper mapper = new SourceMapper(layout);
        Map<String, List<Edit>> byMutant = new HashMap<>();
        mapper.byFile(all)
                .forEach(
                        (file, mutants) -> {
                            List<Edit> edits = editsOf(file).toList();
                            if (!edits.isEmpty()) {
                                sources.addAll(edits);
                                mutants.forEach(each -> byMutant.put(each.fingerprint(), edits));
                            }
                        });
        List<Mutant> touched = new ArrayList<>(all);
        touched.removeIf(mutant -> !byMutant.containsKey(mutant.fingerprint()));
        Map<String, SourceView> views = touched.isEmpty() ? Map.of() : mapper.map(touched);
        touched.removeIf(
                mutant ->
                        !touches(
                                Objects.requireNonNull(views.get(mutant.fingerprint())),
                                Objects.requireNonNull(byMutant.get(mutant.fingerprint()))));
        return new Touched(
                List.copyOf(touched),
                sources.size(),
                sources.stream().mapToInt(edit -> edit.lines().cardinality()).sum());
    }

    /**
     * Tells the affected test classes of each of the module's suites.
     *
     * @param upstream the modules of the build that this one uses
     * @param sinceLastRun what the cache knows; nothing if no run is stored, or the cache is off
     */
    public Function<TestSetup, AffectedTests> tests(
            List<ModuleLayout> upstream, Supplier<Optional<Impact>> sinceLastRun) {
        TestChoice choice = new TestChoice(layout, upstream, new ProjectPaths(root), sinceLastRun);
        return setup -> choice.of(setup, files);
    }

    private void add(String realName, ChangedFile file, BitSet lines) {
        files.add(file);
        byRealName.put(realName, new Edit(file, lines));
    }

    private String nameOf(Path file) {
        return ChangedLines.nameIn(realRoot, file);
    }

    /**
     * A compiler may read a folder that the build does not declare. The file's name must do then.
     */
    private Stream<Edit> editsOf(Path source) {
        if (Files.exists(source)) {
            return Stream.ofNullable(byRealName.get(nameOf(source)));
        }
        return byRealName.entrySet().stream()
                .filter(edit -> ("/" + edit.getKey()).endsWith("/" + source.getFileName()))
                .map(Map.Entry::getValue)
                .filter(edit -> edit.file().module().equals(layout.id()));
    }

    private static boolean touches(SourceView view, List<Edit> edits) {
        Span span = view.span();
        int first = Math.max(1, view.line());
        int last = span == null ? first : span.end().line() - (span.end().column() == 1 ? 1 : 0);
        return edits.stream()
                .map(Edit::lines)
                .anyMatch(
                        lines ->
                                lines.isEmpty()
                                        || !lines.get(first, Math.max(first, last) + 1).isEmpty());
    }
}
