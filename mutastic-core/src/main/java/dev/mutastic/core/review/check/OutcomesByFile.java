package dev.mutastic.core.review.check;

import dev.mutastic.core.incremental.ProjectPaths;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult.TestedFile;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Sorts the outcomes of a module's tests by source file. */
public final class OutcomesByFile {
    private static final String FRAME = "  in ";

    private final ModuleLayout layout;
    private final ProjectPaths paths;
    private final SourceLocator locator;
    private final Map<String, String> reasons;
    private final Map<String, Optional<Path>> sources = new HashMap<>();
    private final Map<String, TestedFile> files = new TreeMap<>();
    private final List<Blocker> blockers = new ArrayList<>();

    /**
     * @param reasons why each test class was chosen
     */
    public OutcomesByFile(
            ModuleLayout layout,
            ProjectPaths paths,
            Map<String, String> reasons,
            List<Result> results) {
        this.layout = layout;
        this.paths = paths;
        this.locator = SourceLocator.ofTests(layout);
        this.reasons = reasons;
        for (Result result : results) {
            result.passedIn.forEach(name -> count(name, 1, 0, 0));
            result.skippedIn.forEach(name -> count(name, 0, 0, 1));
            result.failures.forEach(this::add);
        }
    }

    public List<TestedFile> files() {
        return List.copyOf(files.values());
    }

    public List<Blocker> blockers() {
        return blockers.stream().distinct().toList();
    }

    private void add(Failure failure) {
        String name = TestNames.classOf(failure.test);
        count(name.isEmpty() ? layout.name() : name, 0, 1, 0);
        Optional<Path> source = sourceOf(name);
        String message =
                failure.detail
                        .lines()
                        .filter(line -> !line.startsWith(FRAME) && !line.isBlank())
                        .map(String::strip)
                        .collect(Collectors.joining(" "));
        String test =
                name.isEmpty()
                        ? "The tests of " + layout.name()
                        : TestNames.withoutPackage(failure.test);
        blockers.add(
                new Blocker(
                        Stage.TEST,
                        source.map(paths::name).orElse(null),
                        source.map(file -> lineIn(file, failure.detail)).orElse(0),
                        test + " failed: " + message));
    }

    private static int lineIn(Path file, String detail) {
        String name = Pattern.quote(String.valueOf(file.getFileName()));
        Matcher frame =
                Pattern.compile("(?m)^" + FRAME + ".*[ (]" + name + ":(\\d{1,9})").matcher(detail);
        return frame.find() ? Integer.parseInt(frame.group(1)) : 0;
    }

    private void count(String name, int passed, int failed, int skipped) {
        String path = sourceOf(name).map(paths::name).orElse(name);
        String reason =
                reasons.getOrDefault(
                        name,
                        reasons.getOrDefault(name.split("\\$", 2)[0], "a chosen class runs it"));
        files.merge(
                path,
                new TestedFile(path, passed, failed, skipped, reason),
                (sum, one) ->
                        new TestedFile(
                                path,
                                sum.passed() + passed,
                                sum.failed() + failed,
                                sum.skipped() + skipped,
                                sum.reason()));
    }

    private Optional<Path> sourceOf(String className) {
        return sources.computeIfAbsent(className, this::search);
    }

    private Optional<Path> search(String className) {
        String file = className.replace('.', '/') + ".class";
        return layout.testClasses().stream()
                .flatMap(folder -> search(folder, file).stream())
                .findFirst();
    }

    private Optional<Path> search(Path folder, String file) {
        try {
            ClassNode node = new ClassNode();
            new ClassReader(Files.readAllBytes(folder.resolve(file)))
                    .accept(node, ClassReader.SKIP_CODE);
            return Optional.of(locator.search(node)).filter(Files::isRegularFile);
        } catch (IOException | IllegalArgumentException notOfThisModule) {
            return Optional.empty();
        }
    }
}
