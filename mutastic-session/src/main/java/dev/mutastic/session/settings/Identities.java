package dev.mutastic.session.settings;

import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.request.Since;
import dev.mutastic.core.incremental.cache.Digest;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.source.SourceSkips;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.session.project.BuildInputs;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.Settings;
import java.nio.file.Files;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Says what a run is about to run on, from the compiled module and its settings. All the shards of
 * a run get the identity of the whole, which {@link RunIdentity#stamping} marks as partial.
 */
public final class Identities {
    /** Typed on the command line, each of these makes a run partial. */
    private static final List<String> NARROWING =
            List.of(
                    "includes",
                    "excludes",
                    "excludeMethods",
                    "excludeCalls",
                    "includeTests",
                    "excludeTests");

    private Identities() {}

    public static RunIdentity of(ProjectModule module, BuildInputs inputs, RunRequest request) {
        Settings parameters = module.settings();
        PortablePaths places = new PortablePaths(module.root(), inputs.repository());
        List<String> operators =
                request.selection().operators().stream().map(Operator::id).sorted().toList();
        return new RunIdentity(
                request.layout().id(),
                inputs.version(),
                hash(inputs.ownJars()),
                code(request),
                hash(inputs.libraries()),
                operators,
                settings(parameters, request, places)
                        .add("operators", operators)
                        .add("surefire", places.hide(inputs.testOptions().stream()))
                        .finish(),
                request.narrowing().leavesOut()
                        || inputs.narrowed()
                        || NARROWING.stream()
                                .anyMatch(name -> !parameters.typed(name).orElse("").isBlank()));
    }

    /** With {@code testsFrom}, the other modules' classes, tests and libraries count too. */
    private static String code(RunRequest request) {
        ModuleLayout layout = request.layout();
        Digest digest = new Digest();
        layout.classes().forEach(folder -> digest.addContents("classes", folder));
        layout.testClasses().forEach(folder -> digest.addContents("tests", folder));
        request.testSetups().stream()
                .filter(setup -> !setup.isLent())
                .flatMap(setup -> setup.projectRoots().stream())
                .filter(
                        root ->
                                !layout.classes().contains(root)
                                        && !layout.testClasses().contains(root))
                .distinct()
                .forEach(root -> digest.addContents("resources", root));
        digest.add("markers", SourceSkips.markedLines(layout));
        List<TestSetup> lent = request.testSetups().stream().filter(TestSetup::isLent).toList();
        lent.stream()
                .flatMap(
                        setup ->
                                Stream.concat(
                                        setup.projectRoots().stream(), setup.classPath().stream()))
                .distinct()
                .forEach(
                        entry -> {
                            if (Files.isRegularFile(entry)) {
                                digest.add("library", List.of(String.valueOf(entry.getFileName())));
                            } else {
                                digest.addContents("lent", entry);
                            }
                        });
        return digest.finish();
    }

    /** Not the shard, the workers, the format or the gate, which change no verdict. */
    private static Digest settings(Settings parameters, RunRequest request, PortablePaths places) {
        MutantSelection mutants = request.selection();
        MutantIds only = request.narrowing().only();
        Rechecks rechecks = request.engine().rechecks();
        Digest digest =
                new Digest()
                        .add("includes", sorted(mutants.includes()))
                        .add("excludes", sorted(mutants.excludes()))
                        .add("excludeMethods", sorted(mutants.excludeMethods()))
                        .add("excludeCalls", sorted(mutants.excludeCalls()))
                        .add("arid", List.of(mutants.arid().name()))
                        .add("jvmArgs", places.hide(parameters.jvmArguments().stream()))
                        .add(
                                "since",
                                Stream.ofNullable(request.narrowing().since())
                                        .map(Since::ref)
                                        .toList())
                        .add("only", only == null ? List.of() : sorted(only.ids()))
                        .add("ignores", request.ignores().effectOn(request.layout()))
                        .add("confirmCatches", ifSet(rechecks.confirmCatches()))
                        .add("ghosts", ifSet(RunSettings.seeksGhosts(parameters)))
                        .add("tail", ifSet(rechecks.tail()))
                        .add(
                                "timeoutFactor",
                                List.of(Double.toString(request.engine().timeoutFactor())))
                        .add(
                                "skipFailingTests",
                                List.of(Boolean.toString(request.engine().skipFailingTests())));
        for (TestSetup tests : request.testSetups()) {
            if (tests.rules().integration()) {
                digest.add("integrationTests", List.of(tests.name()));
            }
            digest.add("testClasses", sorted(tests.testClasses()))
                    .add("methodPatterns", sorted(tests.methodPatterns()))
                    .add(
                            "provider",
                            places.hide(
                                    new TreeMap<>(tests.providerProperties())
                                            .entrySet().stream().map(Object::toString)));
        }
        return digest;
    }

    static String hash(List<BuildInputs.Versioned> libraries) {
        Digest digest = new Digest();
        for (BuildInputs.Versioned library : libraries) {
            digest.add(library.name(), List.of(library.version()));
            if (library.changing() != null) {
                digest.addContents("contents", library.changing());
            }
        }
        return digest.finish();
    }

    private static List<String> ifSet(boolean flag) {
        return flag ? List.of("true") : List.of();
    }

    private static List<String> sorted(List<String> words) {
        return words.stream().sorted().distinct().toList();
    }
}
