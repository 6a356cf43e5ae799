package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.PlainClasses;
import dev.mutastic.core.engine.workers.StandInFolder;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Runs a suite's trials on real workers. */
public final class WorkerJvms implements TestJvms {
    private final Suite suite;
    private final Instrumenter instrumenter;
    private final Workers workers;
    private final Budgets budgets;
    private final double timeoutFactor;
    private final int[] harmlessCommands;

    public WorkerJvms(Suite suite, Workers workers, double timeoutFactor) {
        this.suite = suite;
        this.instrumenter = suite.instrumenter();
        this.workers = workers;
        this.budgets = new Budgets(suite.baseline().slowestSetUpNanos(), timeoutFactor);
        this.timeoutFactor = timeoutFactor;
        this.harmlessCommands = suite.tests().libraries().harmlessCommands();
    }

    @Override
    public Jvm start(int lane) {
        return new WorkerJvm(workers.start(suite.setup(), lane), false);
    }

    @Override
    public Jvm startPlain(int lane) {
        return new WorkerJvm(workers.startPlain(suite.setup(), lane), false);
    }

    @Override
    public Jvm startOptimised(int lane) {
        return new WorkerJvm(workers.startOptimised(suite.setup(), lane), false);
    }

    /** Takes over the worker that ran the coverage pass. */
    public Jvm adopt(Worker recorded) {
        recorded.tell(Form.SWITCHED);
        return adoptSwitched(recorded);
    }

    /** Takes over one whose classes hold the mutants already. */
    public Jvm adoptSwitched(Worker worker) {
        return new WorkerJvm(worker, true);
    }

    @Override
    public void finished(int lane, Trial trial, Outcome outcome, long nanos) {
        suite.leftovers().note(outcome.result());
        TrialLog.note(suite, lane, trial, outcome, nanos);
        if (trial.freshness() != Freshness.WARM) {
            workers.freshStateNanos().add(nanos);
        }
    }

    private final class WorkerJvm implements Jvm {
        private final Worker worker;
        private @Nullable StandInFolder standIns;
        private boolean planned;
        private boolean watchesCommands;
        private boolean endsApplication;

        WorkerJvm(Worker worker, boolean planned) {
            this.worker = worker;
            this.planned = planned;
        }

        @Override
        public Result run(Trial trial, Task.State classes, FileAccess access) throws WorkerLost {
            if (!planned) {
                Plan plan = plan(trial);
                if (trial.has(Trial.Option.PLAIN)) {
                    standIns = workers.write(standInsFor(trial));
                    plan.standIns = standIns.path();
                }
                worker.tell(plan);
                planned = true;
            }
            Task task = task(trial, classes);
            task.endsApplication = endsApplication;
            endsApplication = false;
            // Once the whole suite has run in a JVM of its own, nothing can meet what it left.
            boolean last =
                    trial.selection().isSuite()
                            && trial.needsNewJvm(suite.tests(), suite.state().loadersWork());
            if (task.restarts && trial.mutant() == Trial.CONTROL) {
                // A command that finds nothing to clean up in a new JVM may find something here.
                task.harmlessCommands = new int[0];
                watchesCommands = false;
            } else if (!watchesCommands && !last) {
                task.harmlessCommands = harmlessCommands;
                task.touchingCommands = suite.tests().libraries().touchingCommands();
                watchesCommands = true;
            }

            return worker.run(task, access);
        }

        @Override
        public void endApplication() {
            endsApplication = true;
        }

        @Override
        public Set<String> blockedOn() {
            return worker.blockedOn();
        }

        @Override
        public Optional<Worker> worker() {
            return Optional.of(worker);
        }

        @Override
        public void finish() {
            worker.finish();
        }

        @Override
        public void close() {
            worker.close();
            if (standIns != null) {
                standIns.close();
            }
        }
    }

    private Plan plan(Trial trial) {
        boolean plain = trial.has(Trial.Option.PLAIN);
        Plan plan = instrumenter.plan(plain ? Form.PLAIN : Form.SWITCHED);
        plan.readsAdders = suite.baseline().readsAdders();
        plan.statistics = suite.baseline().statistics();
        plan.mutant = plain ? trial.mutant() : -1;
        plan.serial = suite.baseline().serial() && !plain;
        return plan;
    }

    /** A control changes no class, but starts the tests' JVMs in the same way. */
    private StandInFiles standInsFor(Trial trial) {
        return StandInFiles.of(
                trial.mutant() == Trial.CONTROL
                        ? Map.of()
                        : new PlainClasses(instrumenter).mutated(trial.mutant()),
                suite.coverage().readers().throughScripts());
    }

    private Task task(Trial trial, Task.State classes) {
        Task task = new Task();
        task.state = classes;
        task.hashesState = trial.has(Trial.Option.HASHES_STATE);
        task.restarts = trial.has(Trial.Option.RESTARTED);
        task.mutant = trial.mutant();
        if (trial.mutant() != Trial.CONTROL && !trial.has(Trial.Option.PLAIN)) {
            task.singleClasses = instrumenter.singleClasses(trial.mutant());
        }
        if (trial.has(Trial.Option.ONLY_THIS_MUTANT)) {
            task.singleClasses = instrumenter.mutableClasses();
        }
        for (List<TestUnit> launch : trial.selection().launches()) {
            task.launches.add(launch.stream().map(unit -> selected(unit, trial)).toList());
        }
        if (trial.has(Trial.Option.INITIALISERS)) {
            task.launches.clear();
            task.initialise = suite.coverage().classesInitialising(trial.mutant());
        }
        task.limits = budgets.of(trial.selection().units(suite.tests()), trial, isNumeric(trial));
        task.timeoutFactor = timeoutFactor;
        task.handsOver = trial.mayHandOver(suite.state());
        task.notesContents =
                trial.freshness() == Freshness.WARM
                        && trial.selection().units(suite.tests()).stream()
                                .anyMatch(TestUnit::changesLibrary);
        task.watchesBeans =
                trial.mutant() != Trial.CONTROL
                        && !trial.needsNewJvm(suite.tests(), suite.state().loadersWork())
                        && trial.selection().units(suite.tests()).stream()
                                .anyMatch(TestUnit::sharesObjects);
        task.comparedCommands =
                suite.tests().libraries().writersOf(trial.selection().units(suite.tests())).stream()
                        .mapToInt(Integer::intValue)
                        .toArray();
        task.testsStandAlone =
                trial.freshness() == Freshness.WARM && !trial.needsNewJvm(suite.tests(), true);
        task.buildSeconds = buildSeconds(trial);
        task.stopAtFailure = !trial.has(Trial.Option.ALL_FAILURES);
        task.elsewhere = trial.has(Trial.Option.OTHER_TIME_ZONE);
        task.leftOut =
                trial.has(Trial.Option.PLAIN)
                        ? suite.tests().leftOut()
                        : suite.tests().leftOutUnlessPlain();

        task.inputBlocks = !suite.baseline().readsInput();
        return task;
    }

    /** The build's limit is only held against a mutant whose tests kept it with our probes in. */
    private int buildSeconds(Trial trial) {
        int seconds = suite.setup().rules().seconds();
        if (seconds == 0 || trial.mutant() == Trial.CONTROL) {
            return 0;
        }
        List<TestUnit> units = trial.selection().units(suite.tests());
        long nanos =
                suite.baseline().slowestSetUpNanos()
                        + units.stream().mapToLong(TestUnit::nanos).sum();
        return TimeUnit.NANOSECONDS.toSeconds(nanos) < seconds ? seconds : 0;
    }

    private Task.Selected selected(TestUnit unit, Trial trial) {
        Task.Selected selected = new Task.Selected();
        selected.id = unit.id();
        selected.limits = budgets.of(List.of(unit), trial, isNumeric(trial));
        return selected;
    }

    private boolean isNumeric(Trial trial) {
        if (trial.mutant() == Trial.CONTROL) {
            return true;
        }
        Site site = instrumenter.probes().placements(trial.mutant()).get(0).copy().site();
        int opcode = site.opcode();
        boolean returnsNumber =
                opcode >= Opcodes.IRETURN
                        && opcode <= Opcodes.DRETURN
                        && !site.method().desc.endsWith(")Z");
        return returnsNumber
                || opcode <= Opcodes.IINC
                || (site.instruction() instanceof MethodInsnNode call
                        && call.desc.matches(".*\\)[IJFD]"));
    }
}
