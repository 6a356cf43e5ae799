package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.MadeConstants;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.skip.Lombok;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.SourceFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Skips the mutants that only the source says to skip. It runs before the tests do, so it parses
 * only the files in whose text it finds a marker, and those whose classes a tool has added to.
 */
public final class SourceSkips {
    private static final Skip FOLDER = new Skip(SkipKind.GENERATED, "in a generated source folder");
    private static final Skip LOMBOK = new Skip(SkipKind.GENERATED, Lombok.REASON);

    private static final Skip WOVEN =
            new Skip(SkipKind.GENERATED, "code that a tool added after compiling");
    private static final Skip UNTRACED =
            new Skip(
                    SkipKind.GENERATED,
                    "not traced to its source, which is neither Java nor Kotlin");
    private static final Skip NEGATION =
            new Skip(SkipKind.GENERATED, "constant that the compiler wrote");
    private static final List<String> MARKS =
            List.of(IgnoreComments.MARK, "\"mutastic\"", "DoNotMutate", "@Generated", ".Generated");

    private final ModuleLayout layout;
    private final SourceMapper mapper;
    private final Map<String, Skip> skips = new HashMap<>();

    private final Set<Path> woven = new HashSet<>();

    private SourceSkips(ModuleLayout layout) {
        this.layout = layout;
        this.mapper = new SourceMapper(layout);
    }

    /** The same mutants in the same order, with more of them skipped. */
    public static List<Mutant> apply(List<Mutant> mutants, ModuleLayout layout) {
        SourceSkips found = new SourceSkips(layout);
        found.read(mutants.stream().filter(SourceSkips::isOpen).toList(), mutants);
        return mutants.stream()
                .map(
                        mutant -> {
                            Skip skip = found.skips.get(mutant.fingerprint());
                            return skip == null ? mutant : mutant.skipped(skip);
                        })
                .toList();
    }

    /** The module's lines that have a marker: an edit to one may leave the class files alike. */
    public static List<String> markedLines(ModuleLayout layout) {
        List<String> marked = new ArrayList<>();
        for (Path root : layout.sourceRoots()) {
            for (Path file : SourceLocator.filesUnder(layout.baseDirectory().resolve(root))) {
                String name = String.valueOf(file.getFileName());
                boolean source = name.matches(".*\\.(java|kt|scala|groovy)");
                String text =
                        source && !isBuilt(file, layout)
                                ? SourceFiles.read(file, layout.sourceEncoding())
                                : "";
                List<String> lines = hasMark(text) ? text.lines().toList() : List.of();
                for (int i = 0; i < lines.size(); i++) {
                    if (hasMark(lines.get(i))) {
                        marked.add(name + ":" + (i + 1) + ":" + lines.get(i).strip());
                    }
                }
            }
        }
        return marked.stream().sorted().toList();
    }

    /** An audit runs some skipped mutants and an untried one counts, so a firmer reason wins. */
    private static boolean isOpen(Mutant mutant) {
        Skip skip = mutant.skip();
        return skip == null || skip.audited() || skip.untried();
    }

    private void read(List<Mutant> open, List<Mutant> all) {
        // Where Lombok marks its members, the class files have said it all.
        boolean lombokMarks = all.stream().anyMatch(mutant -> LOMBOK.equals(mutant.skip()));
        Map<Path, List<Mutant>> toParse = new HashMap<>();
        Map<Path, Map<Integer, Skip>> byLine = new HashMap<>();
        Map<Path, List<Mutant>> files = mapper.byFile(open);
        files.forEach(
                (file, mutants) -> {
                    if (isGenerated(file, mutants.get(0).site())) {
                        mutants.forEach(mutant -> skips.put(mutant.fingerprint(), FOLDER));
                        return;
                    }
                    String text = SourceFiles.read(file, layout.sourceEncoding());
                    boolean java = file.toString().endsWith(".java");
                    if (mutants.get(0).site().owner().isInOtherLanguage()) {
                        skipUnless(new OtherLanguage(text)::isWritten, mutants, UNTRACED);
                    } else if (java
                            && !text.isEmpty()
                            && WovenCode.isIn(
                                    mutants.stream()
                                            .map(each -> each.site().owner())
                                            .distinct()
                                            .toList(),
                                    text)) {
                        woven.add(file);
                    }
                    if (java) {
                        skipUnless(
                                mutant -> !isOutcomeOfNegation(mutant.site(), text),
                                mutants,
                                NEGATION);
                    }
                    if (java
                            && (woven.contains(file)
                                    || hasMark(text)
                                    || (!lombokMarks && text.contains("lombok.")))) {
                        toParse.put(file, mutants);
                    }
                    if (text.contains(IgnoreComments.MARK) || (!java && hasMark(text))) {
                        byLine.put(file, linesToSkip(new SourceText(text), !java));
                    }
                });
        // Without the module, even loading the classes that use its trees would fail.
        if (!toParse.isEmpty() && ModuleLayer.boot().findModule("jdk.compiler").isPresent()) {
            JavaParser.parse(toParse.keySet(), layout.sourceEncoding())
                    .forEach(
                            (file, parsed) -> {
                                List<Mutant> mutants = toParse.getOrDefault(file, List.of());
                                if (woven.contains(file)) {
                                    skipUnless(new WovenCode(parsed)::isWritten, mutants, WOVEN);
                                }
                                skipDeclared(parsed, mutants);
                            });
        }
        files.keySet().retainAll(byLine.keySet());
        if (!files.isEmpty()) {
            skipLines(files, byLine);
        }
    }

    private void skipUnless(Predicate<Mutant> written, List<Mutant> mutants, Skip skip) {
        mutants.stream()
                .filter(written.negate())
                .forEach(mutant -> skips.put(mutant.fingerprint(), skip));
    }

    private static boolean isOutcomeOfNegation(Site site, String text) {
        return MadeConstants.mayBeNegation(site.instruction())
                && site.line() > 0
                && text.lines()
                        .skip(site.line() - 1)
                        .limit(1)
                        .anyMatch(line -> line.matches("[^?]*![^?=][^?]*"));
    }

    private static Map<Integer, Skip> linesToSkip(SourceText text, boolean kotlin) {
        Lexed lexed = new Lexed(text.content(), kotlin);
        Map<Integer, Skip> lines =
                new HashMap<>(kotlin ? KotlinSuppressions.in(text, lexed) : Map.of());
        lines.putAll(IgnoreComments.in(text, lexed));
        return lines;
    }

    /** By the line that reports show, which in a long statement may not be the class file's. */
    private void skipLines(Map<Path, List<Mutant>> files, Map<Path, Map<Integer, Skip>> byLine) {
        Map<String, SourceView> views =
                mapper.map(files.values().stream().flatMap(List::stream).toList());
        files.forEach(
                (file, mutants) -> {
                    for (Mutant mutant : mutants) {
                        SourceView view = Objects.requireNonNull(views.get(mutant.fingerprint()));
                        Skip skip = byLine.getOrDefault(file, Map.of()).get(view.line());
                        if (skip != null && (mutant.site().isInCode() || view.span() != null)) {
                            skips.put(mutant.fingerprint(), skip);
                        }
                    }
                });
    }

    private void skipDeclared(JavaFile file, List<Mutant> mutants) {
        Declarations declarations = new Declarations(file);
        boolean lombok = file.text().content().contains("lombok.");
        for (Mutant mutant : mutants) {
            Site site = mutant.site();
            if (lombok && declarations.lacks(site) && !Lombok.hasMovedHere(site)) {
                skips.put(mutant.fingerprint(), LOMBOK);
            } else {
                declarations
                        .annotationAround(site)
                        .ifPresent(skip -> skips.put(mutant.fingerprint(), skip));
            }
        }
    }

    private boolean isGenerated(Path file, Site site) {
        if (Files.isRegularFile(file)) {
            return isBuilt(file, layout);
        }
        // A generator's folder is a source root only in the builds in which it ran.
        String type = site.owner().node().name;
        String name = type.substring(0, type.lastIndexOf('/') + 1) + file.getFileName();
        try (Stream<Path> roots =
                Files.list(layout.buildDirectory().resolve("generated-sources"))) {
            return roots.anyMatch(root -> Files.isRegularFile(root.resolve(name)));
        } catch (IOException | UncheckedIOException absent) {
            return false;
        }
    }

    private static boolean isBuilt(Path file, ModuleLayout layout) {
        Path build = layout.buildDirectory().toAbsolutePath().normalize();
        return file.toAbsolutePath().normalize().startsWith(build)
                && !layout.baseDirectory().toAbsolutePath().normalize().startsWith(build);
    }

    private static boolean hasMark(String text) {
        return MARKS.stream().anyMatch(text::contains);
    }
}
