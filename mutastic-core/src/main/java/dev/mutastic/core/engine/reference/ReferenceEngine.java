package dev.mutastic.core.engine.reference;

import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.workers.GuardedJvms;
import dev.mutastic.core.engine.workers.Slots;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.events.FlakyEvidence;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Notices;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gives each mutant the verdict of the project's own test run on its class files.
 *
 * @param forks the JVMs of that run, in their order
 */
public record ReferenceEngine(
        EngineSettings settings, ModuleLayout layout, List<TestFork> forks, Notices notices) {

    /** No JVM outlives this call. */
    public EngineSummary run(List<Mutant> mutants, EngineListener listener) {
        try (Slots slots = new Slots(settings.slots());
                GuardedJvms jvms = new GuardedJvms(layout, forks, settings.cancellation())) {
            return run(mutants, listener, slots, jvms);
        } catch (IOException e) {
            throw ForkedTests.cannotRun(e);
        }
    }

    private EngineSummary run(
            List<Mutant> mutants, EngineListener listener, Slots slots, GuardedJvms jvms)
            throws IOException {
        long start = System.nanoTime();
        List<Path> folders = classFolders(mutants);
        Path forMarker = folders.isEmpty() ? layout.buildDirectory() : folders.get(0);
        ForkedTests tests = new ForkedTests(forks, jvms, folders, this::originOf);
        ForkedTests.OnCopy first = tests.runner(1);
        UnmutatedTests baseline =
                new UnmutatedTests(
                        first.first(compiled(mutants), settings.timeoutFactor()),
                        () -> first.all(Map.of(), test -> {}),
                        settings.skipFailingTests());
        baseline.failing()
                .forEach(test -> notices.warn(test + " fails with no mutant in, and is left out."));
        long firstRunMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        listener.testsPassed(baseline.tests().size(), firstRunMs);

        UnseenMutants unseen = new UnseenMutants(jvms.copies());
        if (!tests.throughScripts() && !mutants.isEmpty()) {
            unseen.findInScripts(mutants, first, forMarker);
        }
        List<TestRuns> runners = new ArrayList<>(List.of(first));
        int width = tests.reachOutside() ? 1 : Math.min(settings.workers(), mutants.size());
        while (runners.size() < width) {
            runners.add(tests.runner(runners.size() + 1));
        }
        Map<String, Long> tailNanos =
                new ReferenceRun(
                                runners,
                                slots,
                                baseline,
                                settings.rechecks(),
                                listener,
                                unseen::obstacle)
                        .decide(mutants, forMarker);
        if (tests.reachOutside()) {
            first.last();
        }
        return new EngineSummary(
                tests.jdk(),
                baseline.tests().size(),
                runners.size(),
                jvms.started(),
                firstRunMs,
                baseline.failing(),
                baseline.flaky().stream().map(FlakyEvidence::test).toList(),
                baseline.flaky(),
                tailNanos);
    }

    private static Map<Path, byte[]> compiled(List<Mutant> mutants) {
        return mutants.stream()
                .flatMap(mutant -> mutant.copies().stream())
                .map(copy -> copy.site().owner())
                .distinct()
                .collect(Collectors.toMap(CompiledClass::file, CompiledClass::bytes));
    }

    /** Kotlin and AspectJ copy inlined code, and so its mutants, into other folders of classes. */
    private List<Path> classFolders(List<Mutant> mutants) {
        Stream<Path> others =
                mutants.stream()
                        .flatMap(mutant -> mutant.copies().stream())
                        .map(copy -> copy.site().owner())
                        .filter(
                                owner ->
                                        layout.classes().stream()
                                                .noneMatch(owner.file()::startsWith))
                        .map(ReferenceEngine::folderOf);
        return Stream.concat(layout.classes().stream().filter(Files::isDirectory), others)
                .distinct()
                .toList();
    }

    private static Path folderOf(CompiledClass compiled) {
        long names = compiled.name().chars().filter(c -> c == '.').count() + 1;
        return compiled.file().resolve("../".repeat((int) names)).normalize();
    }

    private FailureOrigin originOf(String className) {
        String file = className.replace('.', '/') + ".class";
        if (isIn(layout.classes(), file)) {
            return FailureOrigin.CODE;
        }
        return isIn(layout.testClasses(), file) ? FailureOrigin.TEST : FailureOrigin.UNKNOWN;
    }

    private static boolean isIn(List<Path> folders, String file) {
        return folders.stream().anyMatch(folder -> new File(folder.toFile(), file).exists());
    }
}
