package dev.mutastic.core.trial;

import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.coverage.Baseline;
import dev.mutastic.core.coverage.Coverage;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.instrument.Instrumenter;
import dev.mutastic.core.setup.TestSetup;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.UniqueIds;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** The tests of one execution of Surefire, and what all workers know of them. Thread-safe. */
public final class Suite {
    private static final long SLOW_NANOS = 2_000_000_000L;

    private final TestSetup setup;
    private final Baseline baseline;
    private final Instrumenter instrumenter;
    private final Budgets budgets;
    private final double timeoutFactor;
    private final Resources resources = new Resources();
    private final Set<String> leftOut = ConcurrentHashMap.newKeySet();
    private final Set<String> shared;
    private final boolean holdsPort;
    private final Leftovers leftovers;
    private volatile boolean loadersWork;

    /** The JVM that ran the coverage pass must still be up. */
    public Suite(
            TestSetup setup, Baseline baseline, Instrumenter instrumenter, double timeoutFactor) {
        this.setup = setup;
        this.baseline = baseline;
        this.instrumenter = instrumenter;
        this.timeoutFactor = timeoutFactor;
        this.leftovers = new Leftovers(instrumenter, baseline.coverage().state());
        this.budgets = new Budgets(baseline.slowestSetUpNanos(), timeoutFactor);
        Stream.concat(baseline.flaky().stream(), baseline.failing().stream())
                .forEach(failure -> leftOut.add(failure.id));
        this.shared = resourcesOf(Selection.SUITE);
        this.holdsPort = Resources.anyPortBound(shared);
        this.loadersWork = !holdsPort && FreshLoaders.suffice(setup);
    }

    public TestSetup setup() {
        return setup;
    }

    public Baseline baseline() {
        return baseline;
    }

    public Coverage coverage() {
        return baseline.coverage();
    }

    public Instrumenter instrumenter() {
        return instrumenter;
    }

    public Leftovers leftovers() {
        return leftovers;
    }

    /** Whether the tests keep a fixed port until their JVM ends, so that only one can be up. */
    public boolean holdsPort() {
        return holdsPort;
    }

    /** Whether a new class loader can stand in for a new JVM. */
    public boolean loadersWork() {
        return loadersWork;
    }

    public void distrustLoaders() {
        loadersWork = false;
    }

    /** From now on, the test's failures mean nothing. */
    public void leaveOut(String id) {
        leftOut.add(id);
    }

    public boolean isLeftOut(String id) {
        for (String at = id; !at.isEmpty() && !leftOut.isEmpty(); at = UniqueIds.parent(at)) {
            if (leftOut.contains(at)) {
                return true;
            }
        }
        return false;
    }

    /** Whether these tests took long on a cold JVM, as those that start an application do. */
    public boolean isSlowToRun(Selection selection) {
        List<TestUnit> units = selection.units(coverage());
        long setUp =
                units.stream().mapToLong(unit -> unit.nanosAlone() - unit.nanos()).max().orElse(0);
        return setUp + units.stream().mapToLong(TestUnit::nanos).sum() > SLOW_NANOS;
    }

    Resources resources() {
        return resources;
    }

    /** Whether two workers must not use this file, port or server at once. */
    boolean isShared(String name) {
        return shared.contains(name) || Resources.isServer(name);
    }

    Set<String> resourcesOf(Selection selection) {
        Set<String> names = new HashSet<>();
        selection
                .units(coverage())
                .forEach(unit -> names.addAll(coverage().state().resources(unit)));
        return names;
    }

    Plan plan(Trial trial) {
        boolean plain = trial.has(Trial.Option.PLAIN);
        Plan plan = instrumenter.plan(plain ? Form.PLAIN : Form.SWITCHED);
        plan.mutant = plain ? trial.mutant() : -1;
        plan.serial = baseline.serial() && !plain;
        return plan;
    }

    Task task(Trial trial) {
        Task task = new Task();
        task.mutant = trial.mutant();
        if (trial.mutant() != Trial.CONTROL && !trial.has(Trial.Option.PLAIN)) {
            task.singleClasses = instrumenter.singleClasses(trial.mutant());
        }
        if (trial.has(Trial.Option.LEAN)) {
            task.singleClasses = instrumenter.mutableClasses();
        }
        for (List<TestUnit> launch : trial.selection().launches()) {
            task.launches.add(launch.stream().map(unit -> selected(unit, trial)).toList());
        }
        task.limits = budgets.of(trial.selection().units(coverage()), trial, isNumeric(trial));
        task.timeoutFactor = timeoutFactor;
        task.stopAtFailure = !trial.has(Trial.Option.ALL_FAILURES);
        task.elsewhere = trial.has(Trial.Option.ELSEWHERE);
        task.leftOut = List.copyOf(leftOut);

        task.inputBlocks = !baseline.readsInput();
        return task;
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
