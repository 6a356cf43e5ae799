package dev.mutastic.core.verdict;

import dev.mutastic.core.coverage.Baseline;
import dev.mutastic.core.coverage.CoveragePass;
import dev.mutastic.core.fork.Worker;
import dev.mutastic.core.fork.WorkerLost;
import dev.mutastic.core.fork.Workers;
import dev.mutastic.core.instrument.Instrumenter;
import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.setup.EngineSettings;
import dev.mutastic.core.setup.TestSetup;
import dev.mutastic.core.trial.Suite;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * Turns Surefire's executions into suites, each of which is one JVM's life, and runs them
 * unmutated.
 */
final class Suites {
    private static final int MOST_LOSSES = 5;

    /** A suite, and the worker that ran it if that can go on to the mutants. */
    record Recorded(Suite suite, Optional<Worker> worker) {}

    private Suites() {}

    /**
     * With {@code reuseForks=false} no state passes between classes, so each is a suite of its own.
     */
    static List<TestSetup> split(List<TestSetup> setups) {
        List<TestSetup> split = new ArrayList<>();
        for (TestSetup setup : setups) {
            if (setup.reuseForks() && !setup.testClasses().isEmpty()) {
                split.add(setup);
            } else {
                setup.testClasses()
                        .forEach(name -> split.add(setup.withTestClasses(List.of(name))));
            }
        }
        return split;
    }

    static Recorded record(
            TestSetup setup,
            Worker first,
            Workers workers,
            Instrumenter instrumenter,
            EngineSettings settings,
            Path project) {
        Worker worker = first;
        boolean serial = true;
        for (int losses = 0; ; worker = workers.start(setup, 1)) {
            try {
                CoveragePass pass = new CoveragePass(worker, instrumenter, project, serial);
                Optional<Baseline> baseline = pass.run(settings.skipFailingTests());
                if (baseline.isPresent()) {
                    Suite suite =
                            new Suite(
                                    setup, baseline.get(), instrumenter, settings.timeoutFactor());
                    if (pass.spentWorker()) {
                        worker.close();
                    }
                    return new Recorded(
                            suite, pass.spentWorker() ? Optional.empty() : Optional.of(worker));
                }
                worker.close();
                serial = false;
            } catch (WorkerLost lost) {
                if (!lost.fromOutside() || ++losses == MOST_LOSSES) {
                    throw lost.explained();
                }
            }
        }
    }

    /** The classes in the suites' project folders, by binary name. */
    static Map<String, byte[]> projectClasses(List<TestSetup> setups, Path except) {
        Map<String, byte[]> classes = new HashMap<>();
        for (Path root :
                setups.stream()
                        .flatMap(setup -> setup.projectRoots().stream())
                        .distinct()
                        .toList()) {
            if (Files.isDirectory(root) && !root.equals(except)) {
                read(root, classes);
            }
        }
        return classes;
    }

    private static void read(Path root, Map<String, byte[]> into) {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
                byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
                String name =
                        root.relativize(file)
                                .toString()
                                .replace(File.separatorChar, '/')
                                .replaceAll("\\.class$", "");
                if (isClassNamed(name, bytes) && !name.equals("module-info")) {
                    into.putIfAbsent(name.replace('/', '.'), bytes);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new SetupException(
                    "Cannot read the classes in "
                            + root
                            + ": "
                            + e.getMessage()
                            + "\nRun `mvn clean test-compile` and try again.",
                    e);
        }
    }

    /** Test resources may be class files too, of any age and in any state. */
    private static boolean isClassNamed(String name, byte[] bytes) {
        try {
            return new ClassReader(bytes).getClassName().equals(name);
        } catch (RuntimeException notAClass) {
            return false;
        }
    }
}
