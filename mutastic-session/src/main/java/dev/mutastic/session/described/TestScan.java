package dev.mutastic.session.described;

import dev.mutastic.core.incremental.impact.RootFiles;
import dev.mutastic.worker.protocol.NamePatterns;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** Finds the classes that Gradle gives to each JVM of a test task, in its order. */
final class TestScan {
    private static final Pattern NO_CANDIDATE = Pattern.compile(".*\\$\\d+|(.*/)?module-info");
    private static final Pattern JUNITS_ENGINE =
            Pattern.compile("org\\.junit\\.(jupiter|vintage|platform\\.suite)\\..*");

    private final DescribedTests task;
    private final LoadableFiles files;
    private final TestMarks marks;

    TestScan(DescribedTests task, LoadableFiles files) {
        this.task = task;
        this.files = files;
        this.marks = new TestMarks(files);
    }

    /** By binary name. A JVM that would find no test is left out. */
    List<List<String>> byJvm(NamePatterns patterns) {
        Set<Path> candidates = new HashSet<>(task.candidateClassFiles());
        List<String> sent =
                classes(candidates::contains)
                        .filter(name -> is(name, this::isDetected))
                        .filter(patterns::mayRun)
                        .toList();
        if (task.framework() instanceof DescribedTests.TestNg testNg
                && !testNg.suites().isEmpty()
                && !sent.isEmpty()) {
            // Each JVM would run the suite files whole, and they may name any class.
            return List.of(
                    classes(file -> true)
                            .filter(name -> !name.contains("$") || is(name, marks::usesTestNg))
                            .toList());
        }
        Predicate<ClassNode> mayRun = mayRun();
        int size =
                (int)
                        (task.forkEvery() > 0
                                ? Math.min(task.forkEvery(), sent.size())
                                : sent.size());
        List<List<String>> jvms = new ArrayList<>();
        for (int from = 0; from < sent.size(); from += size) {
            jvms.add(
                    sent.stream().skip(from).limit(size).filter(name -> is(name, mayRun)).toList());
        }
        jvms.removeIf(List::isEmpty);
        return jvms;
    }

    /**
     * Whether the vintage engine runs just what JUnit 4 alone would. It needs 4.12, and passes over
     * some classes in silence. A library's runner may act on whether it is filtered at all.
     */
    boolean vintageRuns(List<String> classes, boolean filtered) {
        Predicate<String> otherRunner =
                runner ->
                        runner.startsWith("org/junit/platform/")
                                || (filtered && !runner.startsWith("org/junit/"));
        Predicate<ClassNode> plain =
                type ->
                        Modifier.isPublic(type.access)
                                && !Modifier.isAbstract(type.access)
                                && marks.isJUnit4(type)
                                && marks.runnerOf(type).filter(otherRunner).isEmpty();
        return files.find("org/junit/runners/parameterized/TestWithParameters").isPresent()
                && classes.stream().allMatch(name -> is(name, plain));
    }

    /** Every class goes to the Platform. */
    private boolean isDetected(ClassNode type) {
        if (!task.scanForTestClasses() || task.framework() instanceof DescribedTests.Platform) {
            return true;
        }
        return !Modifier.isAbstract(type.access)
                && (task.framework() instanceof DescribedTests.JUnit4
                        ? !TestMarks.isInner(type) && marks.isJUnit4(type)
                        : marks.isTestNg(type));
    }

    /** Leaves out what the JVM would pass over. An engine of another maker may run any class. */
    private Predicate<ClassNode> mayRun() {
        if (task.framework() instanceof DescribedTests.TestNg) {
            return type -> true;
        } else if (task.framework() instanceof DescribedTests.JUnit4) {
            return type -> !marks.isEnclosed(type);
        }
        List<String> engines =
                files.all("META-INF/services/org.junit.platform.engine.TestEngine")
                        .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                        .map(line -> line.replaceFirst("#.*", "").strip())
                        .filter(line -> !line.isEmpty())
                        .toList();
        boolean onlyJUnits = engines.stream().allMatch(JUNITS_ENGINE.asMatchPredicate());
        boolean vintage =
                engines.stream().anyMatch(engine -> engine.startsWith("org.junit.vintage."));
        return type ->
                !TestMarks.isInner(type)
                        && !(vintage && marks.isEnclosed(type))
                        && (!onlyJUnits
                                || (!Modifier.isAbstract(type.access)
                                        && marks.isForJUnitsEngines(type)));
    }

    /** A class that cannot be read stays in, so that the run fails on it as the build does. */
    private boolean is(String name, Predicate<ClassNode> test) {
        return files.find(name.replace('.', '/')).map(test::test).orElse(true);
    }

    private Stream<String> classes(Predicate<Path> wanted) {
        return task.testClassFolders().stream()
                .flatMap(
                        folder ->
                                filesIn(folder).entrySet().stream()
                                        .filter(
                                                file ->
                                                        file.getKey().endsWith(".class")
                                                                && wanted.test(file.getValue()))
                                        .map(Map.Entry::getKey)
                                        .sorted(Comparator.comparing(TestScan::filesBeforeFolders)))
                .map(file -> file.substring(0, file.lastIndexOf('.')))
                .filter(NO_CANDIDATE.asMatchPredicate().negate())
                .map(name -> name.replace('/', '.'))
                .distinct();
    }

    /** A key that sorts each folder's files by name, and then its folders. */
    private static String filesBeforeFolders(String file) {
        int name = file.lastIndexOf('/') + 1;
        return file.substring(0, name).replace('/', '\1') + '\0' + file.substring(name);
    }

    private static Map<String, Path> filesIn(Path folder) {
        try {
            return RootFiles.in(folder);
        } catch (IOException e) {
            throw RootFiles.unreadable(folder, e);
        }
    }
}
