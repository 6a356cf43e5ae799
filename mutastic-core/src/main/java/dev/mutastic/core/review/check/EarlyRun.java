package dev.mutastic.core.review.check;

import dev.mutastic.core.project.FirstRunListener;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.Background;
import dev.mutastic.worker.protocol.Result;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A mutation run that starts during the stage Test, and waits once it has run its tests with no
 * mutant in. That pass then serves both stages.
 *
 * @param <R> what the run gives
 */
public final class EarlyRun<R> implements AutoCloseable {
    private final CompletableFuture<Optional<Pass>> pass = new CompletableFuture<>();
    private final CompletableFuture<Boolean> wanted = new CompletableFuture<>();
    private final CompletableFuture<R> run;

    /** The test classes that need no other run, and their counts. */
    public record Passed(Set<String> classes, Result counts) {
        public static Passed none() {
            return new Passed(Set.of(), new Result());
        }
    }

    private record Pass(TestSetup setup, Result result) {}

    public EarlyRun(Function<FirstRunListener, R> work) {
        run =
                CompletableFuture.supplyAsync(
                        () -> work.apply(this::hold),
                        task -> new Thread(task, "mutastic-early-run").start());
        run.whenComplete((result, failure) -> pass.complete(Optional.empty()));
    }

    /** Those of the chosen classes that passed. A failure is left for an ordinary run to judge. */
    public Passed passedAmong(List<String> chosen) {
        return pass.join().map(seen -> passedAmong(chosen, seen)).orElseGet(Passed::none);
    }

    /** Lets the run go on to its end. */
    public R finish() {
        wanted.complete(true);
        return Background.await(run);
    }

    /** Ends a run that is still waiting, and its JVM. */
    @Override
    public void close() {
        wanted.complete(false);
        run.handle((result, failure) -> true).join();
    }

    private void hold(TestSetup setup, Result result) {
        pass.complete(Optional.of(new Pass(setup, result)));
        if (!wanted.join()) {
            throw new CancellationException("the stage Mutation does not run");
        }
    }

    private static Passed passedAmong(List<String> chosen, Pass seen) {
        Set<String> ran = Set.copyOf(seen.setup.testClasses());
        List<String> failed =
                seen.result.failures.stream()
                        .map(failure -> outermost(TestNames.classOf(failure.test)))
                        .toList();
        // A suite reports tests under other classes' names, so its results cannot be assigned.
        if (!ran.containsAll(failed)
                || !seen.result.passedIn.stream()
                        .map(EarlyRun::outermost)
                        .allMatch(ran::contains)) {
            return Passed.none();
        }
        Set<String> classes = new HashSet<>(chosen);
        classes.retainAll(ran);
        classes.removeIf(name -> failed.contains(outermost(name)));
        Predicate<String> counts =
                name -> classes.contains(name) || classes.contains(outermost(name));
        Result result = new Result();
        result.passedIn = seen.result.passedIn.stream().filter(counts).toList();
        result.skippedIn = seen.result.skippedIn.stream().filter(counts).toList();
        return new Passed(classes, result);
    }

    private static String outermost(String className) {
        return className.split("\\$", 2)[0];
    }
}
