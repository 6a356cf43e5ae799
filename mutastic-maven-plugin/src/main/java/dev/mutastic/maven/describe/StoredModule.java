package dev.mutastic.maven.describe;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.reactor.TestsFromModules;
import dev.mutastic.maven.recompile.Compilations;
import dev.mutastic.maven.recompile.OtherSteps;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.surefire.SuiteOrigin;
import dev.mutastic.session.described.SourceSetOutput;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.ReadyModule;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks a compiled module all that a session would, for a process that has no Maven. */
final class StoredModule {
    private final CompiledMavenModule module;
    private final Build build;
    private final Parameters parameters;
    private final TestLifecycle lifecycle;
    private final ModuleLayout layout;
    private final OtherSteps others;
    private final List<SuiteOrigin> origins = new ArrayList<>();

    StoredModule(CompiledMavenModule module) {
        this.module = module;
        this.build = module.resolved();
        this.parameters = Parameters.quietly(build);
        this.lifecycle = new TestLifecycle(build);
        this.layout = module.layout();
        this.others = new OtherSteps(lifecycle.stepsBeforeTests(), layout);
        if (!parameters.skipped()) {
            List<Build> testing = new ArrayList<>(List.of(build));
            testing.addAll(TestsFromModules.of(build, parameters).builds());
            for (Build there : testing) {
                origins.addAll(
                        SuiteOrigin.of(
                                there,
                                CompiledMavenModule.executions(
                                        there, new TestLifecycle(there), parameters)));
            }
        }
    }

    /** Besides the poms: the files that Surefire takes settings from, and that generators read. */
    Stream<Path> buildFiles() {
        return Stream.concat(origins.stream().flatMap(SuiteOrigin::settingsFiles), others.inputs());
    }

    CompiledCode code(List<String> notices) {
        Optional<List<TestSetup>> setups =
                parameters.skipped() ? Optional.empty() : module.testsForMutants();
        List<ReadyModule.Suite> suites =
                setups.orElse(List.of()).stream().map(this::stored).toList();
        SuggestSettings compilers = module.testCompilers(Duration.ZERO);
        ReadyModule ready =
                new ReadyModule(
                        layout,
                        suites,
                        listedFolders(suites),
                        module.ignoresFailures(),
                        module.integrationTestClasses(),
                        module.testLibraries(),
                        module.mainJavacOptions(),
                        compilers.javac().get(),
                        module.inputs(),
                        parameters.flag("integrationTests")
                                ? "integration tests may start the packaged jar"
                                : others.rewriter()
                                        .map(step -> step + " may rewrite the classes")
                                        .orElse(null));
        Compilations compilations = new Compilations(build, lifecycle, layout);
        return new CompiledCode(
                compilations.main(ready.mainJavac()),
                List.of(compilations.tests(ready.testJavac(), ready.testLibraries())),
                List.of(
                        new SourceSetOutput(layout.classes(), null),
                        new SourceSetOutput(layout.testClasses(), null)),
                List.of(),
                setups.isEmpty(),
                compilers.kotlin().get(),
                notices,
                ready);
    }

    private ReadyModule.Suite stored(TestSetup setup) {
        return origins.stream()
                .filter(origin -> origin.made(setup))
                .findFirst()
                .orElseThrow()
                .stored(setup);
    }

    /** An execution that has no test yet has no setup that a new class could join. */
    private List<Path> listedFolders(List<ReadyModule.Suite> suites) {
        return origins.stream()
                .filter(
                        origin ->
                                suites.stream()
                                        .filter(suite -> origin.made(suite.setup()))
                                        .map(suite -> suite.patterns() == null)
                                        .reduce(Boolean::logicalOr)
                                        .orElse(true))
                .map(SuiteOrigin::folder)
                .distinct()
                .toList();
    }
}
