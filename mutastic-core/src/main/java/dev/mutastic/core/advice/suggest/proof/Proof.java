package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.advice.suggest.write.Framework;
import dev.mutastic.core.advice.suggest.write.Target;
import dev.mutastic.core.engine.NewTestChecker;
import dev.mutastic.core.engine.NewTestChecker.Claim;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.SuggestedTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proves the drafts for one execution of Surefire, in one JVM. It is used once, by one thread at a
 * time, and its caller holds a slot for it.
 */
public final class Proof implements AutoCloseable {
    /**
     * Each draft has a limit of its own. This one is for an existing test that a draft keeps from
     * ending.
     */
    private static final long PATIENCE_SECONDS = 300;

    private static final long SECONDS_PER_DRAFT = 5;

    /** A draft, and the mutant that it should catch. */
    public record Candidate(Mutant mutant, Draft draft) {}

    private final ModuleLayout layout;
    private final TestSetup setup;
    private final EngineSettings engine;
    private final SuggestSettings settings;
    private final ProofFolder bench;
    private final Map<Boolean, SourceCompiler> compilers = new HashMap<>();
    private @Nullable NewTestChecker checker;

    public Proof(
            ModuleLayout layout, TestSetup setup, EngineSettings engine, SuggestSettings settings)
            throws IOException {
        this.layout = layout;
        this.setup = setup;
        this.engine = engine;
        this.settings = settings;
        this.bench = new ProofFolder(layout, setup);
    }

    /** Starts the JVM and warms the compiler on a class as it stands, ahead of the drafts. */
    public void prepare(Target likely) throws IOException {
        checker();
        PastedClass copy = pasted(likely, List.of(), false);
        copy.write();
        compiler(likely.kotlin())
                .compile(List.of(copy.file()), Files.createTempDirectory(bench.folder(), "warm"));
    }

    /**
     * Compiles and runs the drafts.
     *
     * @param selection finds the candidates' mutants
     * @param heavy existing tests, as {@code Class#method}, that are too long to run beside the
     *     drafts
     * @return what came of each candidate, by its identity
     */
    public Map<Candidate, ProofResult> prove(
            List<CompiledClass> main,
            MutantSelection selection,
            List<Candidate> candidates,
            List<String> heavy)
            throws IOException {
        NewTestChecker started = checker();
        Path compiled = Files.createTempDirectory(bench.folder(), "drafts");
        Map<Target, PastedClass> pasted = pasted(candidates, false);
        Map<Compilation.Method, String> rejected = compile(pasted, compiled);
        bench.install(compiled);
        List<Candidate> tidy =
                candidates.stream()
                        .filter(each -> each.draft().test().tidyCode() != null)
                        .filter(each -> errorIn(each.draft(), false, rejected) == null)
                        .toList();
        // The two forms differ only in how names are spelled, so one of them is run.
        Map<Compilation.Method, String> untidy =
                compile(pasted(tidy, true), Files.createTempDirectory(bench.folder(), "tidy"));
        Map<String, Mutant> refound =
                candidates.stream().anyMatch(each -> each.draft().target().kotlin())
                        ? withInlinedCopies(main, selection)
                        : Map.of();
        Map<Claim, Candidate> claimed = new IdentityHashMap<>();
        List<Claim> claims = new ArrayList<>();
        Map<Candidate, ProofResult> results = new IdentityHashMap<>();
        for (Candidate candidate : candidates) {
            Draft draft = candidate.draft();
            String type = draft.target().className();
            String error = errorIn(draft, false, rejected);
            if (error == null) {
                Claim claim =
                        new Claim(
                                refound.getOrDefault(
                                        candidate.mutant().fingerprint(), candidate.mutant()),
                                type + "#" + draft.test().name().replace("`", ""));
                claims.add(claim);
                claimed.put(claim, candidate);
            } else {
                results.put(candidate, new ProofResult.Failed("did not compile: " + error));
            }
        }
        if (claims.isEmpty()) {
            return results;
        }
        List<String> failures =
                check(
                        started,
                        main,
                        claims,
                        // In TestNG one test may depend on another, and the project's own provider
                        // may know no patterns.
                        setup.rules().ownProvider()
                                        || pasted.keySet().stream()
                                                .anyMatch(
                                                        target ->
                                                                target.framework()
                                                                        == Framework.TESTNG)
                                ? List.of()
                                : heavy,
                        (claim, fault) -> {
                            Candidate candidate = Objects.requireNonNull(claimed.get(claim));
                            Draft draft = candidate.draft();
                            if (fault.isPresent()) {
                                results.put(candidate, new ProofResult.Failed(fault.get()));
                            } else if (errorIn(draft, true, untidy) == null) {
                                results.put(candidate, new ProofResult.Proved(draft));
                            } else {
                                results.put(
                                        candidate,
                                        new ProofResult.Proved(
                                                draft.withTest(
                                                        draft.test()
                                                                .withTidy(
                                                                        draft.test().code(),
                                                                        List.of()))));
                            }
                        });
        if (results.values().stream()
                .anyMatch(new ProofResult.Failed(NewTestChecker.STUCK)::equals)) {
            results.replaceAll(
                    (candidate, result) ->
                            result.equals(new ProofResult.Failed(NewTestChecker.NOT_RUN))
                                    ? new ProofResult.Again(candidate.draft())
                                    : result);
        }
        UnusedStubs stubs = new UnusedStubs(failures);
        pasted.values().forEach(ran -> stubs.revise(ran, results));
        return results;
    }

    private List<String> check(
            NewTestChecker started,
            List<CompiledClass> main,
            List<Claim> claims,
            List<String> leftOut,
            BiConsumer<Claim, Optional<String>> checked) {
        double seconds =
                (PATIENCE_SECONDS + SECONDS_PER_DRAFT * claims.size()) * engine.timeoutFactor();
        CompletableFuture<Boolean> tooLong =
                new CompletableFuture<Boolean>()
                        .completeOnTimeout(true, (long) seconds, TimeUnit.SECONDS);
        CompletableFuture<Void> stop = tooLong.thenRun(started::close);
        try {
            return started.check(main, claims, leftOut, checked);
        } finally {
            stop.cancel(false);
            tooLong.cancel(false);
        }
    }

    @Override
    public void close() throws IOException {
        try (bench) {
            if (checker != null) {
                checker.close();
            }
            for (SourceCompiler compiler : compilers.values()) {
                compiler.close();
            }
        }
    }

    private static @Nullable String errorIn(
            Draft draft, boolean tidy, Map<Compilation.Method, String> rejected) {
        String code = tidy ? draft.test().shownCode() : draft.test().code();
        return rejected.get(new Compilation.Method(draft.target().className(), code));
    }

    private Map<Target, PastedClass> pasted(List<Candidate> candidates, boolean tidy)
            throws IOException {
        Map<Target, List<SuggestedTest>> methods = new LinkedHashMap<>();
        for (Candidate candidate : candidates) {
            methods.computeIfAbsent(candidate.draft().target(), unused -> new ArrayList<>())
                    .add(candidate.draft().test());
        }
        Map<Target, PastedClass> classes = new LinkedHashMap<>();
        for (Map.Entry<Target, List<SuggestedTest>> target : methods.entrySet()) {
            classes.put(target.getKey(), pasted(target.getKey(), target.getValue(), tidy));
        }
        return classes;
    }

    private Map<Compilation.Method, String> compile(Map<Target, PastedClass> classes, Path output)
            throws IOException {
        Map<Boolean, List<PastedClass>> byLanguage =
                classes.values().stream()
                        .collect(Collectors.groupingBy(each -> each.target().kotlin()));
        Map<Compilation.Method, String> rejected = new HashMap<>();
        for (Map.Entry<Boolean, List<PastedClass>> language : byLanguage.entrySet()) {
            rejected.putAll(
                    Compilation.run(compiler(language.getKey()), language.getValue(), output));
        }
        return rejected;
    }

    /** Kotlin copies an inline function into the draft that calls it, and its mutants with it. */
    private Map<String, Mutant> withInlinedCopies(
            List<CompiledClass> main, MutantSelection selection) {
        List<Path> callers =
                bench.moved(setup.projectRoots()).stream()
                        .filter(root -> !layout.classes().contains(root))
                        .toList();
        Map<String, Mutant> found = new HashMap<>();
        MutantFinder.find(main, () -> Callers.read(callers, main), selection)
                .forEach(mutant -> found.put(mutant.fingerprint(), mutant));
        return found;
    }

    private PastedClass pasted(Target target, List<SuggestedTest> tests, boolean tidy)
            throws IOException {
        return new PastedClass(
                target,
                tests.stream().map(tidy ? SuggestedTest::shownCode : SuggestedTest::code).toList(),
                tests.stream()
                        .filter(test -> tidy)
                        .flatMap(test -> test.shownImports().stream())
                        .distinct()
                        .toList(),
                bench.folder(),
                layout.sourceEncoding());
    }

    private NewTestChecker checker() throws IOException {
        if (checker == null) {
            checker = new NewTestChecker(engine, layout, bench.copyTests());
        }
        return checker;
    }

    private SourceCompiler compiler(boolean kotlin) throws IOException {
        SourceCompiler compiler = compilers.get(kotlin);
        if (compiler == null) {
            compiler =
                    kotlin
                            ? new Kotlinc(settings.kotlin().get(), classPath(), layout)
                            : new Javac(
                                    settings.javac().get(), classPath(), layout.sourceEncoding());
            compilers.put(kotlin, compiler);
        }
        return compiler;
    }

    private List<Path> classPath() {
        return Stream.of(
                        layout.testClasses().stream(),
                        layout.classes().stream(),
                        setup.modulePath().stream(),
                        setup.classPath().stream(),
                        layout.dependencies().stream())
                .flatMap(paths -> paths)
                .distinct()
                .filter(Files::exists)
                .toList();
    }
}
