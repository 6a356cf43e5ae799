package dev.mutastic.server.live;

import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.build.StoredBuild;
import dev.mutastic.server.compile.CurrentClasses;
import dev.mutastic.server.saved.FileContents;
import dev.mutastic.session.Session;
import dev.mutastic.session.project.Output;
import dev.mutastic.session.project.Settings;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.BuildDescription.TypedProperty;
import dev.mutastic.session.stored.DescribedProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A build that is being edited. Thread-safe. */
public final class LiveBuild implements AutoCloseable {
    private static final int MOST_ATTEMPTS = 4;

    private final StoredBuild stored;
    private final Notices notices;
    private final CurrentClasses classes;
    private final WorkerPool workers = new WorkerPool(true, () -> () -> {});
    private final Object turn = new Object();

    /** Of the call that runs, and of those that wait for it. */
    private final Set<Cancellation> calls = ConcurrentHashMap.newKeySet();

    private volatile @Nullable BuildDescription description;
    private volatile boolean closed;
    private boolean noticesGiven;

    public LiveBuild(StoredBuild stored, Notices notices) {
        this.stored = stored;
        this.notices = notices;
        this.classes = new CurrentClasses(stored, notices);
    }

    /**
     * Brings the classes up to date with what is saved, and runs the goal on the calling thread.
     * Calls take turns. If another build rewrites the classes meanwhile, the goal runs again, with
     * a new output.
     *
     * @param parameters as if typed, by their short names, such as {@code includes}
     * @param goal may use the session until it returns
     * @throws CompileFailure if the code does not compile
     * @throws SetupException if the goal cannot be done
     * @throws CancellationException if it was cancelled, or this is closed
     */
    public <T> T ask(
            Map<String, String> parameters,
            Function<BuildTool, Output> output,
            Function<Session, T> goal) {
        Cancellation call = new Cancellation();
        calls.add(call);
        try {
            if (closed) {
                call.cancel();
            }
            synchronized (turn) {
                return askInTurn(parameters, output, goal, call);
            }
        } finally {
            calls.remove(call);
        }
    }

    /** As of the last call. Before the first, the build tool may have to describe the build. */
    public BuildDescription description() {
        BuildDescription known = description;
        if (known == null) {
            known = stored.current();
            description = known;
        }
        return known;
    }

    /** See {@link CurrentClasses#compiled}. */
    public Optional<FileContents> compiled() {
        return classes.compiled();
    }

    public Notices notices() {
        return notices;
    }

    /** Stops the call that runs and those that wait. Later calls are not affected. */
    public void cancel() {
        calls.forEach(Cancellation::cancel);
    }

    public boolean isClosed() {
        return closed;
    }

    /** Cancels, waits for the call to return, and ends the JVMs that were kept. */
    @Override
    public void close() {
        closed = true;
        cancel();
        synchronized (turn) {
            try (classes) {
                workers.close();
            }
        }
    }

    private <T> T askInTurn(
            Map<String, String> parameters,
            Function<BuildTool, Output> output,
            Function<Session, T> goal,
            Cancellation call) {
        for (int attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
            call.check();
            BuildDescription build = classes.update(call);
            description = build;
            Cancellation attempt = new Cancellation();
            Runnable unregister = call.register(attempt::cancel);
            try (OtherBuilds others =
                    new OtherBuilds(classes.disturbance(), build.root(), attempt::cancel)) {
                Supplier<T> outcome =
                        outcomeOf(() -> run(typed(build, parameters), output, goal, attempt));
                if (!others.voidGoal()) {
                    classes.acceptOutput();
                    return outcome.get();
                }
            } finally {
                unregister.run();
            }
            notices.info("Another build is changing the classes. Waiting for it to end.");
            OtherBuilds.awaitEnd(classes::outputMark, call);
        }
        throw new SetupException(
                "Another program keeps changing the compiled classes, so no verdict can be trusted.\nStop the other build, or have your IDE compile into a folder of its own.");
    }

    private <T> T run(
            BuildDescription build,
            Function<BuildTool, Output> output,
            Function<Session, T> goal,
            Cancellation cancellation) {
        Output shown = output.apply(build.spelling());
        DescribedProject project = new DescribedProject(build, shown.notices());
        if (!noticesGiven) {
            noticesGiven = true;
            project.giveNotices();
        }
        try (Session session = Session.openOn(project, shown, workers, cancellation)) {
            return goal.apply(session);
        }
    }

    /** Gives what the work gave, or throws what it threw. */
    private static <T> Supplier<T> outcomeOf(Supplier<T> work) {
        try {
            T answer = work.get();
            return () -> answer;
        } catch (RuntimeException failure) {
            return () -> {
                throw failure;
            };
        }
    }

    /** The build as if its command were given now, with these parameters added. */
    private static BuildDescription typed(BuildDescription build, Map<String, String> parameters) {
        String flag = build.spelling().word(BuildTool.Term.SET);
        List<TypedProperty> typed = new ArrayList<>(build.typed());
        parameters.forEach(
                (name, value) -> typed.add(new TypedProperty(flag, Settings.PREFIX + name, value)));
        return new BuildDescription(
                build.engine(),
                build.root(),
                build.top(),
                build.modules(),
                build.selected(),
                build.compiled(),
                typed,
                build.parameters(),
                System.currentTimeMillis(),
                build.spelling(),
                build.fileNames(),
                build.buildFiles(),
                build.repository(),
                build.pitAlternatives());
    }
}
