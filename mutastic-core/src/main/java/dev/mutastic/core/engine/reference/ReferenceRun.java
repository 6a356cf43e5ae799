package dev.mutastic.core.engine.reference;

import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.engine.workers.Slots;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.Tuning;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes the mutants of one module to their verdicts, once the tests have passed without them. */
final class ReferenceRun {

    private final List<TestRuns> runners;
    private final Slots slots;
    private final UnmutatedTests baseline;
    private final Rechecks rechecks;
    private final EngineListener listener;
    private final ReferenceVerdicts verdicts;
    private final Map<Mutant, Judgement> judged = new IdentityHashMap<>();
    private final Map<Mutant, String> falseCatches = new IdentityHashMap<>();
    private final Map<String, Long> tailNanos = new HashMap<>();

    ReferenceRun(
            List<TestRuns> runners,
            Slots slots,
            UnmutatedTests baseline,
            Rechecks rechecks,
            EngineListener listener,
            Function<Mutant, Optional<String>> obstacles) {
        this.runners = runners;
        this.slots = slots;
        this.baseline = baseline;
        this.rechecks = rechecks;
        this.listener = listener;
        this.verdicts = new ReferenceVerdicts(baseline, rechecks.killMatrix(), obstacles);
    }

    /**
     * A catch is told at once. A mutant that passes waits until the one run that shows which tests
     * reach it.
     *
     * @param classes one of the module's folders of classes
     * @return what each mutant took in the survivor tail, by fingerprint
     */
    Map<String, Long> decide(List<Mutant> mutants, Path classes) throws IOException {
        long start = System.nanoTime();
        judge(
                mutants,
                (mutant, judgement) -> {
                    if (!judgement.failures().isEmpty()) {
                        listener.decided(
                                mutant, verdicts.of(mutant, judgement, List.of(), null, false));
                    }
                });
        if (mutants.stream().anyMatch(mutant -> catcher(mutant) != null)) {
            runControls(System.nanoTime() - start);
        }
        withdrawFalseCatches(mutants);

        List<Mutant> passed = mutants.stream().filter(mutant -> catcher(mutant) == null).toList();
        Map<Mutant, List<String>> reaching = reaching(passed, classes);
        for (Mutant mutant : passed) {
            if (!falseCatches.containsKey(mutant)) {
                listener.decided(mutant, verdict(mutant, reaching, false));
            }
        }
        for (Mutant mutant : mutants) {
            boolean missed =
                    !baseline.leftOut().containsAll(reaching.getOrDefault(mutant, List.of()));
            boolean caughtInTail = rechecks.tail() && missed && isCaughtInTail(mutant);
            if (caughtInTail || falseCatches.containsKey(mutant)) {
                listener.revised(mutant, verdict(mutant, reaching, caughtInTail));
            }
        }
        return tailNanos;
    }

    /** Every catching test must pass once more with no mutant in, and more often in a long run. */
    private void runControls(long mutantsNanos) {
        long start = System.nanoTime();
        for (int done = 0; done < Tuning.FLAKY_REPEATS; done++) {
            if (done > 0 && System.nanoTime() - start > mutantsNanos / Tuning.AUDIT_SHARE) {
                return;
            }
            baseline.hear(runners.get(0).all(Map.of(), test -> {}));
        }
    }

    private void withdrawFalseCatches(List<Mutant> mutants) {
        Predicate<String> isLeftOut = baseline.leftOut()::contains;
        for (Mutant mutant : mutants) {
            judgementOf(mutant).failures().stream()
                    .filter(failure -> failure.kind() == TestFailure.Kind.THREW)
                    .map(TestFailure::test)
                    .filter(isLeftOut)
                    .findFirst()
                    .ifPresent(test -> falseCatches.put(mutant, test));
        }
        judge(mutants.stream().filter(falseCatches::containsKey).toList(), (mutant, again) -> {});
    }

    private Map<Mutant, List<String>> reaching(List<Mutant> passed, Path classes)
            throws IOException {
        Map<Mutant, List<String>> reaching = new IdentityHashMap<>();
        if (passed.isEmpty()) {
            return reaching;
        }
        TestRuns runner = runners.get(0);
        SiteMarks marks = new SiteMarks(passed, runner.ownFolder().resolve("marks"));
        TestRuns.RunResults ending = runner.all(marks.classFiles(classes), marks::creditTo);
        if (!ending.tests().isEmpty()) {
            marks.creditTo(ending.tests().get(ending.tests().size() - 1));
        }
        boolean ranToTheEnd =
                ending.failures().stream().allMatch(each -> each.kind() == TestFailure.Kind.THREW);
        for (int number = 0; number < passed.size(); number++) {
            // Without evidence that no test reaches it, any may.
            var tests =
                    ranToTheEnd && marks.isMarked(number)
                            ? marks.testsThatReach(number)
                            : baseline.tests();
            reaching.put(passed.get(number), tests.stream().distinct().toList());
        }
        return reaching;
    }

    /** A mutant that is caught keeps the time of its first judgement. */
    private boolean isCaughtInTail(Mutant mutant) {
        Judgement first = judgementOf(mutant);
        Judgement second = judge(mutant, runners.get(0));
        tailNanos.put(mutant.fingerprint(), second.nanos());
        if (second.failures().isEmpty()) {
            return false;
        }
        int testsRun = first.testsRun() + second.testsRun();
        judged.put(
                mutant,
                new Judgement(second.failures(), first.unconfirmed(), testsRun, first.nanos()));
        return true;
    }

    /** Every runner but the first joins in once it has a slot. */
    private void judge(List<Mutant> mutants, BiConsumer<Mutant, Judgement> done) {
        Queue<Mutant> queue = new ConcurrentLinkedQueue<>(mutants);
        List<CompletableFuture<Void>> working = new ArrayList<>();
        for (TestRuns runner : runners) {
            working.add(
                    CompletableFuture.runAsync(
                            () -> workThrough(queue, runner, done),
                            work -> new Thread(work, "mutastic-reference").start()));
        }
        try {
            CompletableFuture.allOf(working.toArray(CompletableFuture<?>[]::new)).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void workThrough(
            Queue<Mutant> queue, TestRuns runner, BiConsumer<Mutant, Judgement> done) {
        if (runner != runners.get(0) && !slots.take(runner, () -> !queue.isEmpty())) {
            return;
        }
        try {
            for (Mutant mutant = queue.poll(); mutant != null; mutant = queue.poll()) {
                Judgement judgement = judge(mutant, runner);
                synchronized (judged) {
                    judged.put(mutant, judgement);
                    done.accept(mutant, judgement);
                }
            }
        } finally {
            queue.clear();
            slots.giveBack(runner);
        }
    }

    private Judgement judge(Mutant mutant, TestRuns runs) {
        return Judgement.of(MutatedClasses.of(mutant), runs, baseline.leftOut(), rechecks);
    }

    private Verdict verdict(Mutant mutant, Map<Mutant, List<String>> reaching, boolean inTail) {
        return verdicts.of(
                mutant,
                judgementOf(mutant),
                reaching.getOrDefault(mutant, List.of()),
                falseCatches.get(mutant),
                inTail);
    }

    private @Nullable TestFailure catcher(Mutant mutant) {
        return judgementOf(mutant).failures().stream().findFirst().orElse(null);
    }

    private Judgement judgementOf(Mutant mutant) {
        return Objects.requireNonNull(judged.get(mutant));
    }
}
