package dev.mutastic.core.advice.trace;

import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.oracle.Strictness;
import dev.mutastic.core.engine.SpareJvms;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.trial.FreshLoaders;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.TestTrace;
import dev.mutastic.worker.protocol.TraceRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One worker that runs tests again with tracing: each twice with no mutant in, for all mutants to
 * share, and once with each mutant. It is for one thread at a time, and takes none of the settings'
 * slots. No other worker may run the module's tests meanwhile, as it takes no lock on their files.
 */
public final class Tracer implements AutoCloseable {
    private static final int NO_MUTANT = -1;

    private record Conditions(String test, boolean fresh) {}

    /** A test's trace with no mutant in; {@code doubt} says why it is no evidence. */
    private record Usual(TestTrace trace, Trace.@Nullable Outcome doubt) {}

    private final List<TestSetup> setups;
    private final long millis;
    private final boolean ownsWorkers;
    private final Workers workers;
    private final Sites sites = new Sites();
    private final Map<String, Integer> numbers = new HashMap<>();

    private final Map<Conditions, Usual> usual = new HashMap<>();
    private final Map<Conditions, TestTrace> probes = new HashMap<>();
    private final Instrumenter instrumenter;
    private @Nullable Worker worker;
    private @Nullable Worker lent;
    private @Nullable TestSetup running;

    /** The worker starts with the first trace. */
    public Tracer(
            ModuleLayout layout,
            List<TestSetup> setups,
            EngineSettings settings,
            Assertions assertions,
            List<CompiledClass> classes,
            List<Mutant> mutants) {
        this.setups = setups;
        this.millis = (long) (Tuning.TRACE_MILLIS * settings.timeoutFactor());
        this.ownsWorkers = true;
        for (int i = 0; i < mutants.size(); i++) {
            numbers.put(mutants.get(i).fingerprint(), i);
        }
        instrumenter =
                new Instrumenter(classes, mutants, ProjectClasses.of(setups, layout.classes()));
        workers = new Workers(layout, setups).endOn(settings.cancellation());
        workers.classes().use(instrumenter);
        workers.classes()
                .afterSwitches(new TraceInstrumenter(classes, assertions, sites)::instrument);
    }

    /** For quick tests, on the JVMs of an engine that is done with them. */
    public Tracer(
            SpareJvms spare,
            List<TestSetup> setups,
            Assertions assertions,
            List<CompiledClass> classes,
            List<EarlierVerdicts.Decision> decisions) {
        this.setups = setups;
        this.millis = Tuning.QUICK_TRACE_MILLIS;
        this.ownsWorkers = false;
        decisions.forEach(each -> numbers.put(each.mutant().fingerprint(), each.number()));
        instrumenter = spare.suites().get(0).instrumenter();
        workers = spare.workers();
        workers.classes()
                .afterSwitches(new TraceInstrumenter(classes, assertions, sites)::instrument);
        SpareJvms.Warm warm = spare.warm().orElse(null);
        if (warm != null) {
            worker = warm.worker();
            lent = worker;
            running =
                    setups.stream()
                            .filter(setup -> setup.name().equals(warm.suite().setup().name()))
                            .findFirst()
                            .orElse(null);
        }
    }

    /** Whether a trace of the test would find its JVM started. */
    public boolean isUpFor(String test) {
        return worker != null && setupOf(test).equals(running);
    }

    /**
     * The mutant must be one of the tracer's.
     *
     * @param test {@code Class#method}, or a class alone
     */
    public Trace trace(Mutant mutant, String test) {
        if (mutant.annotation() != null || setups.isEmpty()) {
            return Trace.of(test, Trace.Outcome.UNKNOWN, Strictness.NONE);
        }
        int number = Objects.requireNonNull(numbers.get(mutant.fingerprint()), "an unknown mutant");
        boolean fresh =
                mutant.site().method().name.equals("<clinit>")
                        || !instrumenter.singleClasses(number).isEmpty();
        return trace(number, new Conditions(test, fresh));
    }

    /** Whether a test was traced and, with no mutant in, did not pass: it may need its class. */
    public boolean failsAlone(String test) {
        Usual known = usual.get(new Conditions(test, false));
        return known != null && known.doubt() == Trace.Outcome.UNKNOWN;
    }

    /** Whether a test takes so many steps that a trace costs seconds. It is not run to its end. */
    public boolean isHeavy(String test) {
        if (setups.isEmpty()) {
            return false;
        }
        TestTrace probe =
                probes.computeIfAbsent(
                        new Conditions(test, false),
                        warm -> run(warm, NO_MUTANT, null, Tuning.HEAVY_TRACE_STEPS));
        return !probe.passed && Math.max(probe.turns, probe.work) > Tuning.HEAVY_TRACE_STEPS;
    }

    @Override
    public void close() {
        if (ownsWorkers) {
            workers.close();
        } else {
            leave();
        }
    }

    private Trace trace(int mutant, Conditions conditions) {
        String test = conditions.test();
        Usual today = usual.computeIfAbsent(conditions, this::usual);
        Strictness strictest = Strictness.values()[today.trace().strictest];
        if (today.doubt() != null) {
            return Trace.of(test, today.doubt(), strictest);
        }
        TestTrace mutated = run(conditions, mutant, today.trace());
        if (!conditions.fresh() && mutated.passed && (!mutated.reached || mutated.spoiled)) {
            // The mutated code runs once for each copy of its class.
            return trace(mutant, new Conditions(test, true));
        } else if (!mutated.passed || !mutated.reached) {
            return Trace.of(test, Trace.Outcome.UNKNOWN, strictest);
        }
        return mutated.hash == today.trace().hash
                ? Trace.of(test, Trace.Outcome.SAME, strictest)
                : new Contrast(sites, today.trace(), mutated).of(test);
    }

    private Usual usual(Conditions conditions) {
        TestTrace probe = probes.get(conditions);
        TestTrace first = probe != null && probe.passed ? probe : run(conditions, NO_MUTANT, null);
        if (!first.passed) {
            return new Usual(new TestTrace(), Trace.Outcome.UNKNOWN);
        }
        for (int left = first.chanceOrder ? Tuning.TRACE_REPEATS : 1; left > 0; left--) {
            TestTrace again = run(conditions, NO_MUTANT, first);
            if (!again.passed || again.hash != first.hash) {
                return new Usual(again, Trace.Outcome.UNSTEADY);
            }
        }
        return new Usual(first, null);
    }

    private TestTrace run(Conditions conditions, int mutant, @Nullable TestTrace known) {
        return run(conditions, mutant, known, Long.MAX_VALUE);
    }

    private TestTrace run(
            Conditions conditions, int mutant, @Nullable TestTrace known, long steps) {
        TraceRequest request = new TraceRequest();
        request.test = conditions.test();
        request.fresh = conditions.fresh();
        request.mutant = mutant;
        request.knownHash = known == null ? -1 : known.hash;
        request.limits.millis = millis;
        request.limits.turns = steps;
        request.limits.work = steps;
        if (mutant != NO_MUTANT && known != null) {
            request.singleClasses = instrumenter.singleClasses(mutant);
            request.limits.turns = Tuning.STEP_FLOOR + Tuning.STEP_MULTIPLE * known.turns;
            request.limits.work = Tuning.STEP_FLOOR + Tuning.STEP_MULTIPLE * known.work;
        }
        TestSetup setup = setupOf(conditions.test());
        request.inPlace = setup.modular() && !FreshLoaders.suffice(setup);
        if (request.inPlace && request.fresh) {
            retire();
        }
        TestTrace trace = new TestTrace();
        trace.retire = true;
        try {
            trace = workerFor(setup).ask(request, TestTrace.class, request.mutant >= 0);
        } catch (WorkerLost lost) {
            // The test has not passed, and the next one gets another worker.
        }
        if (trace.retire) {
            retire();
        }
        return trace;
    }

    private TestSetup setupOf(String test) {
        String type = test.split("#", 2)[0];
        String top = type.replaceFirst("(?<=[^.])\\$[^.]*$", "");
        return setups.stream()
                .filter(
                        each ->
                                each.testClasses().contains(type)
                                        || each.testClasses().contains(top))
                .findFirst()
                .orElse(setups.get(0));
    }

    private Worker workerFor(TestSetup setup) {
        if (!setup.equals(running)) {
            leave();
        }
        if (worker == null) {
            running = setup;
            worker = workers.start(setup, 1);
            Plan plan = instrumenter.plan(Form.SWITCHED);
            plan.traces = true;
            worker.tell(plan);
        }
        return worker;
    }

    /** A lent JVM is left for its engine to end in order. */
    private void leave() {
        if (worker != null && worker.equals(lent)) {
            worker = null;
        }
        retire();
    }

    private void retire() {
        if (worker != null) {
            worker.close();
            worker = null;
        }
    }
}
