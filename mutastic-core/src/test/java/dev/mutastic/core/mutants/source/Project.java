package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.model.SkipKind;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A module on disk with one source file, {@code Sample.java}, and its mutants. */
record Project(Path folder, String source, Map<String, byte[]> classes, List<Mutant> mutants) {
    static Project compile(Path folder, String source, String... options) throws IOException {
        return compile(folder, source, Operators.select(List.of("pit")), options);
    }

    static Project compile(Path folder, String source, List<Operator> operators, String... options)
            throws IOException {
        Map<String, byte[]> classes = Javac.compile(List.of(source), options);
        Path written = Files.createTempDirectory(Files.createDirectories(folder), "classes");
        for (Map.Entry<String, byte[]> each : classes.entrySet()) {
            Path file = written.resolve(each.getKey().replace('.', '/') + ".class");
            Files.createDirectories(file.getParent());
            Files.write(file, each.getValue());
        }
        List<CompiledClass> compiled = CompiledClasses.read(List.of(written));
        List<Mutant> mutants = MutantFinder.find(compiled, MutantSelection.of(operators));
        Project project =
                new Project(
                        folder,
                        source,
                        classes,
                        mutants.stream().filter(Project::isWritten).toList());
        Files.createDirectories(folder.resolve("src/main/java"));
        Files.writeString(project.sourceFile(), source);
        return project;
    }

    Path sourceFile() {
        return folder.resolve("src/main/java/Sample.java");
    }

    Map<String, SourceView> viewsByFingerprint(Charset encoding) {
        List<Path> roots = List.of(folder.resolve("src/main/java"));
        Path target = folder.resolve("target");
        ModuleLayout layout =
                new ModuleLayout(
                        "shop:shop",
                        "shop",
                        folder,
                        folder,
                        target,
                        List.of(target),
                        List.of(target),
                        roots,
                        List.of(),
                        encoding,
                        List.of());
        return new SourceMapper(layout).map(mutants);
    }

    List<SourceView> views(Charset encoding) {
        return List.copyOf(viewsByFingerprint(encoding).values());
    }

    List<SourceView> views() {
        return views(StandardCharsets.UTF_8);
    }

    /** Each view as {@code line:column description}, in the order of the text. */
    List<String> placedDescriptions() {
        return views().stream()
                .sorted(
                        Comparator.comparingInt(SourceView::line)
                                .thenComparingInt(Project::column)
                                .thenComparing(SourceView::description))
                .map(view -> view.line() + ":" + column(view) + " " + view.description())
                .toList();
    }

    private static int column(SourceView view) {
        return view.span() == null ? 0 : view.span().start().column();
    }

    /** An equivalent mutant has an edit like any other. */
    static boolean isWritten(Mutant mutant) {
        return mutant.skip() == null || mutant.skip().kind() == SkipKind.EQUIVALENT;
    }
}
