package dev.mutastic.session.stored;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.described.DescribedTests;
import dev.mutastic.session.described.SourceSetOutput;
import dev.mutastic.session.described.TestTaskRun;
import dev.mutastic.session.project.BuildInputs;
import dev.mutastic.session.project.CompiledModule;
import dev.mutastic.session.stored.CompiledCode.Compilation;
import dev.mutastic.session.stored.LendingModules.Lender;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A described module's classes and tests, as the engine takes them. */
record CompiledDescribedModule(DescribedModule module, CompiledCode code)
        implements CompiledModule {
    /** The build tool passes these on from its own JVM, so they differ between machines. */
    private static final Pattern OF_THIS_MACHINE =
            Pattern.compile("-D(user\\.(country|language|variant)|file\\.encoding)(=.*)?");

    /** A free port, a time or a seed, which differs between the shards of a run. */
    private static final Pattern WORKED_OUT = Pattern.compile("\\d{4,}");

    @Override
    public ModuleLayout layout() {
        return new ModuleLayout(
                module.id(),
                module.name(),
                module.root(),
                module.baseDirectory(),
                module.buildDirectory(),
                built(code.main().folders()),
                built(code.tests().stream().flatMap(Compilation::folders)),
                code.main().sourceRoots().toList(),
                code.tests().stream().flatMap(Compilation::sourceRoots).distinct().toList(),
                module.sourceEncoding(),
                code.main().classPath().stream().filter(Files::exists).toList());
    }

    @Override
    public List<TestSetup> ownTests() {
        return setups(runs(code, code.outputs(), false));
    }

    /**
     * The engine tries the last suite of unit tests first, and a module's own are the likeliest to
     * catch.
     */
    @Override
    public Optional<List<TestSetup>> testsForMutants() {
        LendingModules lending = new LendingModules(module);
        List<Lender> lenders = lending.all();
        if (code.testsOff() && code.testTasks().isEmpty() && lenders.isEmpty()) {
            notices().warn(testsAreOff(module.name()));
            return Optional.empty();
        }
        code.notices().forEach(notices()::info);
        List<TestSetup> tests = new ArrayList<>();
        for (Lender lender : lenders) {
            setups(runs(lender.module().code(), lender.outputs(), true))
                    .forEach(setup -> tests.add(setup.lentBy(lender.module().name(), List.of())));
        }
        tests.addAll(setups(runs(code, code.outputs(), true)));
        if (tests.isEmpty()) {
            lending.hint().ifPresent(notices()::warn);
        }
        return Optional.of(tests);
    }

    @Override
    public List<TestFork> testForks(Predicate<String> selects) {
        return Stream.concat(
                        runs(code, code.outputs(), true),
                        new LendingModules(module)
                                .all().stream()
                                        .flatMap(
                                                lender ->
                                                        runs(
                                                                lender.module().code(),
                                                                lender.outputs(),
                                                                true)))
                .flatMap(run -> run.forks(selects).stream())
                .toList();
    }

    @Override
    public boolean ignoresFailures() {
        return declared().anyMatch(task -> !task.integration() && task.ignoreFailures());
    }

    /** The build compiles other suites only if they count, and names them in its notices. */
    @Override
    public List<String> integrationTestClasses() {
        return List.of();
    }

    @Override
    public List<Path> testLibraries() {
        Set<Path> own =
                code.outputs().stream()
                        .flatMap(
                                output ->
                                        Stream.concat(
                                                output.folders().stream(),
                                                Stream.ofNullable(output.jar())))
                        .collect(Collectors.toSet());
        return Stream.concat(
                        code.tests().stream().flatMap(tests -> tests.classPath().stream()),
                        declared().flatMap(task -> task.classPath().stream()))
                .distinct()
                .filter(entry -> !own.contains(entry) && Files.exists(entry))
                .toList();
    }

    @Override
    public List<String> mainJavacOptions() {
        return code.main().javac();
    }

    @Override
    public SuggestSettings testCompilers(Duration suggestBudget) {
        return new SuggestSettings(suggestBudget, code.tests().get(0)::javac, code::kotlin);
    }

    /** The server's jar does not count, so that it shares the cache with a plain run. */
    @Override
    public BuildInputs inputs() {
        BuildDescription build = module.project().description();
        return new BuildInputs(
                build.engine().version(),
                versioned(
                        build.engine().classPath().stream()
                                .filter(jar -> nameOf(jar).matches("mutastic-(?!server).*"))
                                .sorted(Comparator.comparing(CompiledDescribedModule::nameOf))),
                versioned(testLibraries().stream()),
                declared()
                        .flatMap(CompiledDescribedModule::options)
                        .map(option -> WORKED_OUT.matcher(option).replaceAll("#"))
                        .toList(),
                declared().anyMatch(task -> !task.filter().commandLine().isEmpty()),
                build.repository());
    }

    static String testsAreOff(String module) {
        return "Mutation testing is skipped, because the build turns off the tests of "
                + module
                + ".";
    }

    /** A release is known by its file's name. Anything else may change under its name. */
    private List<BuildInputs.Versioned> versioned(Stream<Path> files) {
        Path repository = module.project().description().repository();
        return files.map(
                        file ->
                                new BuildInputs.Versioned(
                                        nameOf(file),
                                        "file",
                                        file.startsWith(repository)
                                                        && !file.toString().contains("SNAPSHOT")
                                                ? null
                                                : file))
                .toList();
    }

    private Stream<DescribedTests> declared() {
        return code.testTasks().stream().map(CompiledCode.TestTask::declared);
    }

    private Stream<TestTaskRun> runs(
            CompiledCode of, List<SourceSetOutput> outputs, boolean forMutants) {
        boolean integration = forMutants && module.settings().flag("integrationTests");
        return of.testTasks().stream()
                .filter(task -> integration || !task.declared().integration())
                .map(
                        task ->
                                new TestTaskRun(
                                        task.inThisEnvironment(),
                                        outputs,
                                        module.settings().jvmArguments()));
    }

    private List<TestSetup> setups(Stream<TestTaskRun> runs) {
        return runs.flatMap(run -> run.setups(notices()).stream()).toList();
    }

    private Notices notices() {
        return module.project().notices();
    }

    private static Stream<String> options(DescribedTests task) {
        return Stream.of(
                        task.jvmArguments().stream()
                                .filter(OF_THIS_MACHINE.asMatchPredicate().negate()),
                        new TreeMap<>(task.systemProperties()).entrySet().stream(),
                        new TreeMap<>(task.environment()).entrySet().stream())
                .flatMap(options -> options.map(Object::toString));
    }

    /**
     * A language with no sources has no folder. Messages name the first if there is none at all.
     */
    private static List<Path> built(Stream<Path> folders) {
        List<Path> all = folders.distinct().toList();
        List<Path> there = all.stream().filter(Files::isDirectory).toList();
        return there.isEmpty() ? all.subList(0, 1) : there;
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
