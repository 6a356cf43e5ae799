package dev.mutastic.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A little Java source, compiled, for tests to state its mutants beside its lines. */
public final class Snippet {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("(?m)^public (?:\\w+ )*?(?:class|enum|interface|record) (\\w+)");
    private static final Pattern CLAIM = Pattern.compile("// ((?:mutant|skipped): .*)");

    private final String source;
    private final Path sourceFile;
    private final Path folder;
    private final List<CompiledClass> classes;

    private Snippet(String source, Path sourceFile, Path folder) {
        this.source = source;
        this.sourceFile = sourceFile;
        this.folder = folder;
        this.classes = CompiledClasses.read(List.of(folder));
    }

    /**
     * Compiles with all debug information, as Maven does, unless the options have a {@code -g:}.
     */
    public static Snippet compile(String source, String... options) {
        try (StandardJavaFileManager files =
                JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            Path root =
                    Files.createTempDirectory(
                                    Files.createDirectories(Path.of("target", "snippets")), "s")
                            .toAbsolutePath();
            Matcher type = PUBLIC_TYPE.matcher(source);
            Path file =
                    Files.writeString(
                            root.resolve((type.find() ? type.group(1) : "Snippet") + ".java"),
                            source);
            Path folder = Files.createDirectory(root.resolve("classes"));
            List<String> all = new ArrayList<>(List.of(options));
            if (all.stream().noneMatch(option -> option.startsWith("-g:"))) {
                all.add("-g");
            }
            all.addAll(
                    List.of(
                            "-proc:none",
                            "-Xlint:-options",
                            "-d",
                            folder.toString(),
                            "-cp",
                            folder.toString()));
            StringWriter messages = new StringWriter();
            boolean compiled =
                    JAVAC.getTask(messages, files, null, all, null, files.getJavaFileObjects(file))
                            .call();
            assertThat(compiled).withFailMessage(messages::toString).isTrue();
            return new Snippet(source, file, folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path sourceFile() {
        return sourceFile;
    }

    /** The folder of class files. */
    public Path folder() {
        return folder;
    }

    public List<CompiledClass> classes() {
        return classes;
    }

    /**
     * The mutants of these operator sets and ids, or of the default set; skipped ones too. Snippets
     * are full of values that nothing reads, so none is skipped as equivalent.
     */
    public List<Mutant> mutants(String... operators) {
        return mutantsWithProofs(operators).stream().map(Snippet::unproven).toList();
    }

    private static Mutant unproven(Mutant mutant) {
        Skip skip = mutant.skip();
        return skip == null || skip.kind() != SkipKind.EQUIVALENT
                ? mutant
                : new Mutant(
                        mutant.fingerprint(),
                        mutant.operator(),
                        mutant.copies(),
                        mutant.applied(),
                        mutant.wording(),
                        null);
    }

    /** The same, as a run finds them. */
    public List<Mutant> mutantsWithProofs(String... operators) {
        return MutantFinder.find(classes, MutantSelection.of(Operators.select(List.of(operators))));
    }

    /**
     * Holds the mutants to the comments. {@code // mutant: ISHL -> ISHR; IADD -> ISUB} lists a
     * line's mutants, and {@code skipped: reason} in that list stands for all those skipped for the
     * reason. A line with no such comment must have no mutant.
     */
    public void assertMutantsMatchComments(String... operators) {
        List<String> claimed = new ArrayList<>();
        List<String> lines = source.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher claims = CLAIM.matcher(lines.get(i));
            if (claims.find()) {
                for (String claim : claims.group(1).split("; ")) {
                    claimed.add((i + 1) + " " + claim.replaceFirst("^mutant: ", ""));
                }
            }
        }
        List<String> found = new ArrayList<>();
        for (Mutant mutant : mutants(operators)) {
            Skip skip = mutant.skip();
            String entry =
                    mutant.site().line()
                            + " "
                            + (skip == null ? mutant.applied() : "skipped: " + skip.reason());
            if (skip == null || !found.contains(entry)) {
                found.add(entry);
            }
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(claimed);
    }

    /** Loads the classes afresh, with these mutants plainly written into them. */
    public LoadedSnippet load(Mutant... mutants) {
        return new LoadedSnippet(classes, List.of(mutants));
    }

    /** These operators, with the arid rules on as they are by default. */
    public static MutantSelection skippingArid(String... operators) {
        return selection(Arid.SKIP, operators);
    }

    public static MutantSelection selection(Arid arid, String... operators) {
        return new MutantSelection(
                Operators.select(List.of(operators)),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                arid);
    }
}
