package dev.mutastic.session;

import dev.mutastic.core.engine.files.Recovery;
import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.run.ListedMutant;
import dev.mutastic.core.run.MutantSearch;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.session.goal.AggregateGoal;
import dev.mutastic.session.goal.BaselineGoal;
import dev.mutastic.session.goal.EstimateGoal;
import dev.mutastic.session.goal.ExplainGoal;
import dev.mutastic.session.goal.IgnoreGoal;
import dev.mutastic.session.goal.NextGoal;
import dev.mutastic.session.goal.OraclesGoal;
import dev.mutastic.session.goal.RunGoal;
import dev.mutastic.session.goal.VerifyGoal;
import dev.mutastic.session.job.ChosenMutants;
import dev.mutastic.session.project.Output;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.review.ReviewGoal;
import dev.mutastic.session.settings.GoalContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The one way in for a front end. Each goal runs on the calling thread, one at a time. Those that
 * judge give the line to fail the build with, or nothing if they pass.
 *
 * <p>A goal that cannot be done throws {@link SetupException}, whose message is for the user. One
 * that is cancelled throws {@link CancellationException}. After either, the session can go on.
 */
public final class Session implements AutoCloseable {
    private final Project project;
    private final Output output;
    private final WorkerPool pool;
    private final boolean ownsPool;
    private final Cancellation caller;
    private final Object turn = new Object();

    /** Of the goal that runs, and of those that wait for it. */
    private final Set<Cancellation> calls = ConcurrentHashMap.newKeySet();

    private volatile boolean closed;

    private Session(
            Project project,
            Output output,
            WorkerPool pool,
            boolean ownsPool,
            Cancellation caller) {
        this.project = project;
        this.output = output;
        this.pool = pool;
        this.ownsPool = ownsPool;
        this.caller = caller;
    }

    private Session(Project project, Output output, boolean keepsWorkers) {
        this(
                project,
                output,
                new WorkerPool(keepsWorkers, project::yieldCores),
                true,
                new Cancellation());
    }

    /** No JVM of this session outlives the goal that started it. */
    public static Session open(Project project, Output output) {
        return new Session(project, output, false);
    }

    /**
     * After each run, a started JVM waits for the module's next one. It is used only if the
     * libraries and the settings of the tests are still the same.
     */
    public static Session openKeepingWorkers(Project project, Output output) {
        return new Session(project, output, true);
    }

    /**
     * For a caller that describes the build anew for each goal, and keeps the workers itself.
     *
     * @param cancellation stops every goal of this session, also one that is asked for later
     */
    public static Session openOn(
            Project project, Output output, WorkerPool pool, Cancellation cancellation) {
        return new Session(project, output, pool, false, cancellation);
    }

    /** The mutants that {@link #run} would take. Starts no JVM. */
    public List<ListedMutant> list() {
        return ask(context -> new ChosenMutants(context).list(MutantSearch::list));
    }

    /** The same in some source files, which the predicate gets by their absolute paths. */
    public List<ListedMutant> list(Predicate<Path> files) {
        return ask(context -> new ChosenMutants(context).list(search -> search.listIn(files)));
    }

    /**
     * Runs some of the listed mutants. No gate applies, and the results of the last run stay.
     *
     * @param results gets each as soon as it is known, with its file named as {@link #next} names
     *     it. A later result of one mutant replaces the earlier.
     */
    public void run(List<ListedMutant> mutants, Consumer<MutantResult> results) {
        tell(context -> new ChosenMutants(context).run(mutants, results));
    }

    /** Runs the mutants of every module, writes the reports and applies the gates. */
    public Optional<String> run() {
        return ask(context -> new RunGoal(context).whole());
    }

    /** The same, for a build tool that comes to each module in its own time. */
    public RunSteps runInSteps() {
        return new RunSteps(this);
    }

    /**
     * Says how long {@link #run} would take. Runs the tests once and a few mutants, and stores
     * nothing.
     */
    public void estimate() {
        tell(context -> new EstimateGoal(context).run());
    }

    /** Replays one mutant alone, and says how the tests answer it. */
    public Optional<String> explain(List<String> ids) {
        return ask(context -> new ExplainGoal(context).run(ids));
    }

    /** Passes only if the tests catch every one of the mutants, repeatably. */
    public Optional<String> verify(List<String> ids) {
        return ask(context -> new VerifyGoal(context).run(ids));
    }

    /** Shows the most useful tests to write. Runs first if the results are missing or stale. */
    public void next(int count) {
        tell(context -> new NextGoal(context).run(count));
    }

    /**
     * Records why no test need catch the mutants; or proposes that, or accepts a proposal.
     *
     * @return the lines that it showed, of which the first says what became of the first mutant
     */
    public List<String> ignore(List<String> ids, String reason, boolean propose, boolean accept) {
        return ask(context -> new IgnoreGoal(context).run(ids, reason, propose, accept));
    }

    /** Records today's misses. Runs first if the results are missing or stale. */
    public void baseline() {
        tell(context -> new BaselineGoal(context).run());
    }

    /** Grades every test's assertions, and runs none. */
    public void oracles() {
        tell(context -> new OraclesGoal(context).run());
    }

    /** Merges and judges the modules' results, or those of the shards in a folder. */
    public Optional<String> aggregate(Optional<String> shardFolder) {
        return ask(context -> new AggregateGoal(context).run(shardFolder));
    }

    /** Says whether a change is done. Empty if the settings skip it. */
    public Optional<ReviewReport> review() {
        return ask(context -> new ReviewGoal(context).run());
    }

    /** The line to fail the build with, if the review is blocked. */
    public static Optional<String> failureOf(ReviewReport review) {
        return ReviewGoal.failure(review);
    }

    /**
     * Stops the goals that have been asked for so far, from any thread. When this returns, their
     * test JVMs have ended and the files that those changed are put back.
     */
    public void cancel() {
        calls.forEach(Cancellation::cancel);
    }

    /** Cancels, waits for the goal to return, and ends the JVMs that were kept. */
    @Override
    public void close() {
        closed = true;
        cancel();
        synchronized (turn) {
            if (ownsPool) {
                pool.close();
            }
        }
    }

    void tell(Consumer<GoalContext> goal) {
        ask(
                context -> {
                    goal.accept(context);
                    return true;
                });
    }

    <T> T ask(Function<GoalContext, T> goal) {
        Cancellation cancellation = new Cancellation();
        calls.add(cancellation);
        Runnable unregister = caller.register(cancellation::cancel);
        try {
            synchronized (turn) {
                cancellation.check();
                if (closed) {
                    throw new IllegalStateException("The session is closed");
                }
                T answer =
                        withFilesWhole(goal, new GoalContext(project, output, cancellation, pool));
                cancellation.check();
                return answer;
            }
        } catch (RuntimeException e) {
            // Work that was stopped midway fails in ways that say nothing of the project.
            cancellation.check();
            throw e instanceof BuildProblem problem
                    ? new SetupException(project.tool().explain(problem), e)
                    : e;
        } finally {
            unregister.run();
            calls.remove(cancellation);
        }
    }

    /**
     * Puts files back before anything is compiled or tested, and again for what this goal could
     * not.
     */
    private static <T> T withFilesWhole(Function<GoalContext, T> goal, GoalContext context) {
        Path root = context.root();
        Recovery.run(root, context.notices());
        try {
            return goal.apply(context);
        } finally {
            Recovery.run(root, context.notices());
        }
    }
}
