package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Agent;
import dev.mutastic.worker.agent.CommandOperands;
import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.Entered;
import dev.mutastic.worker.agent.FileCalls;
import dev.mutastic.worker.agent.FileUses;
import dev.mutastic.worker.agent.LibraryCommands;
import dev.mutastic.worker.agent.LibraryEffects;
import dev.mutastic.worker.agent.MemoryDatabases;
import dev.mutastic.worker.agent.OutwardCalls;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.agent.Transactions;
import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.UniqueIds;
import dev.mutastic.worker.protocol.Wire;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Runs one task at a time, and puts the JVM back as it was after each. */
final class TaskRunner {
    private static final int RESERVE_BYTES = 2 << 20;
    private static final int MOST_THREADS = 400;
    private static final String UNUSUAL_ZONE = "Pacific/Marquesas";

    private final Launch launch;
    private final Plan plan;
    private final Transformer transformer;
    private final TestDriver surefire;
    private final Watchdog watchdog;
    private final StandardStreams streams = StandardStreams.install();
    private final Environment environment = new Environment();
    private final LeftThreads leftThreads = new LeftThreads();
    private ClassLoader warmLoader = ClassLoader.getSystemClassLoader();
    private Statics.Watch warmWatch = new Statics.Watch(warmLoader);

    /** Let go when the heap runs out, so that there is room to say so. */
    private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

    TaskRunner(Launch launch, Plan plan, Transformer transformer, Wire engine) {
        this.launch = launch;
        this.plan = plan;
        this.transformer = transformer;
        this.surefire = TestDriver.of(launch, plan.serial);
        this.watchdog = new Watchdog(engine);
        watchdog.start();
    }

    Result run(Task task) throws IOException, ReflectiveOperationException {
        transformer.single(task.singleClasses, task.mutant);
        if (task.restarts || task.endsApplication) {
            endApplication();
            environment.restore();
            Transactions.expectEmptyDatabases();
        }
        ClassLoader loader = enter(task.state);
        Statics.noteInitialisers(!task.initialise.isEmpty());
        Result result = new Result();
        result.jdk = jdk();

        FileUses.take();
        Entered.take();
        LibraryCommands.take(task.endsApplication);
        if (task.harmlessCommands != null) {
            LibraryCommands.watch(task.harmlessCommands, task.touchingCommands, task.ordinary);
        }
        if (task.restarts) {
            LibraryCommands.applicationRestarts();
        }
        CommandOperands.compare(task.comparedCommands, task.restarts);
        Switch.takeRan();
        Switch.takeDiffered();
        Switch.takeTimes();
        Switch.stopped = false;
        Attempt attempt = new Attempt(task, result, plan);
        PlatformListener.follow(attempt);
        watchdog.watch(attempt);
        // Gradle ends the input of its test JVM, where Surefire leaves it open.
        streams.block(
                task.inputBlocks && !new DirectSettings(launch.providerProperties).isDirect());
        Effects.arm(!task.record && !task.ordinary);
        if (task.elsewhere) {
            TimeZone.setDefault(TimeZone.getTimeZone(UNUSUAL_ZONE));
        }
        Switch.on = task.mutant;
        try {
            execute(task, loader, attempt, result);
        } catch (Throwable thrown) {
            reserve = null;
            attempt.escaped(thrown);
        }
        Switch.on = Switch.OFF;
        result.timesRan = Switch.takeTimes();
        attempt.close();
        result.metEarlierState = Transactions.takeFoundTables();
        if (task.restarts && reserve != null) {
            endApplication();
        }
        watchdog.watch(null);
        Effects.arm(false);
        Steps.forgive();
        result.retire |= reserve == null || transformer.failed();
        if (reserve != null) {
            inspect(result, task);
            if (task.hashesState) {
                result.built = Statics.portableHashes(result.changedFields);
            }
        }
        attempt.noteEntered();
        result.parallel = task.record && !result.failures.isEmpty() && surefire.asksForParallel();
        result.missing |= transformer.failed();
        if (task.record && plan.form == Form.PLAIN) {
            for (Class<?> type : Agent.instrumentation().getAllLoadedClasses()) {
                if (Effects.mayHoldMutant(type.getName())) {
                    result.loadedClasses.add(type.getName());
                }
            }
        }
        if (launch.listsPreloadable && task.record && task.ordinary) {
            result.preloadable = Preloading.loadedSoFar(plan);
        }
        if (loader != warmLoader) {
            ((ProjectLoader) loader).close();
        }
        return result;
    }

    TestDriver driver() {
        return surefire;
    }

    void close() {
        surefire.close();
    }

    private ClassLoader enter(Task.State state) throws IOException, ReflectiveOperationException {
        ClassLoader loader =
                state == Task.State.WARM ? warmLoader : ProjectLoader.withModules(launch);
        Statics.Watch watch = state == Task.State.WARM ? warmWatch : new Statics.Watch(loader);
        if (state == Task.State.RENEWED) {
            warmLoader = loader;
            warmWatch = watch;
        }
        Statics.follow(watch);
        Thread.currentThread().setContextClassLoader(loader);
        return loader;
    }

    private void execute(Task task, ClassLoader loader, Attempt attempt, Result result)
            throws Exception {
        try {
            for (String name : task.initialise) {
                Class.forName(name, true, loader);
            }
        } catch (LinkageError | AssertionError initialiserThrew) {
            result.missing = true;
        }
        if (task.launches.isEmpty() && task.initialise.isEmpty()) {
            surefire.runSuite(loader);
        }
        for (List<Task.Selected> tests : task.launches) {
            if (!attempt.over()) {
                Thread.currentThread().setContextClassLoader(loader);
                attempt.expect(tests);
                result.missing |= !launch(tests, attempt);
            }
        }
    }

    /**
     * An id that no longer exists runs nothing and looks green, so its whole class runs instead.
     */
    private boolean launch(List<Task.Selected> tests, Attempt attempt)
            throws ReflectiveOperationException {
        List<String> ids = new ArrayList<>();
        for (Task.Selected test : tests) {
            ids.add(test.id);
        }
        surefire.run(ids);
        Map<String, Task.Selected> classes = new LinkedHashMap<>();
        for (Task.Selected test : tests) {
            if (!attempt.over() && !attempt.isAccountedFor(test.id)) {
                Task.Selected whole = new Task.Selected();
                whole.id = UniqueIds.topLevel(test.id);
                if (whole.id.equals(test.id)) {
                    return false;
                }
                whole.limits = attempt.limits();
                classes.put(whole.id, whole);
            }
        }
        if (classes.isEmpty()) {
            return true;
        }
        List<Task.Selected> wider = new ArrayList<>(classes.values());
        attempt.expect(wider);
        return launch(wider, attempt);
    }

    private void inspect(Result result, Task task) {
        // First, since a thread that is about to end may still change something.
        leftThreads.noteIn(result);
        result.changedEnvironment = environment.changes();
        environment.restore();
        Statics.Taken statics = Statics.take();
        result.changedFields = statics.changed;
        result.assignedFields = statics.written;
        result.disturbedFields = statics.disturbed;
        result.spoiledClass = statics.spoiled;
        statics.initialised.forEach(each -> result.built.putAll(each.built));
        result.readAdders = statics.readAdders;
        result.calledOutward = OutwardCalls.take() || !result.spans.isEmpty();
        noteLibraries(result, task);
        result.retire |= Threads.OURS.activeCount() > MOST_THREADS;
        result.readInput = streams.wasRead();
        FileCalls.removeTemporaryFiles();
    }

    private static void noteLibraries(Result result, Task task) {
        LibraryEffects commands =
                LibraryCommands.take(
                        task.restarts || (task.watchesBeans && result.failures.isEmpty()));
        CommandOperands.Taken operands = CommandOperands.take();
        if (task.restarts) {
            result.metEarlierState |= commands.writing.length > 0;
            result.storedContents.put("", commands.contents);
        }
        if (task.restarts
                && task.mutant
                        == Switch.OFF) { // Those did their work anew, in the new application.
            operands.hashes.keySet().removeAll(commands.working);
        }
        result.commands = commands.given;
        result.operands = operands.hashes;
        result.commandsAfterDifference = operands.afterDifference;
        result.beanFields = commands.beanFields;
        result.libraryFields = task.watchesBeans ? commands.libraryFields : null;
        result.committed = commands.committed && result.mutantRan;
        result.writingCommands = commands.writing;
        result.storingCommands = commands.storing;
        result.writtenInLibraries = commands.written;
        result.storedBesideDatabase = commands.storedBesideDatabase;
    }

    private static int jdk() {
        String version = System.getProperty("java.specification.version");
        return Integer.parseInt(version.substring(version.indexOf('.') + 1));
    }

    private static void endApplication() {
        MemoryDatabases.endWithLastConnection();

        SpringContexts.closeAll();
    }
}
