package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.worker.protocol.Experiment;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Inspection;
import dev.mutastic.worker.protocol.Observations;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Rehearsal;
import dev.mutastic.worker.protocol.Sightings;
import dev.mutastic.worker.protocol.Transcript;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/**
 * One worker in which scripts are recorded and run. It is for one thread at a time, and takes none
 * of the settings' slots: whoever opens labs decides how many there are.
 */
public final class Lab implements AutoCloseable {
    private static final int MOST_LOSSES = 2;

    private final ModuleLayout layout;
    private final Optional<TestSetup> setup;
    private final double timeoutFactor;
    private final Workers workers;
    private final Map<String, Integer> numbers = new HashMap<>();
    private List<CompiledClass> main = List.of();
    private BiPredicate<CompiledClass, MethodNode> readable =
            (owner, method) -> (method.access & Opcodes.ACC_PUBLIC) != 0;
    private @Nullable List<String> accessors;
    private @Nullable Instrumenter instrumenter;
    private @Nullable HeldValueHooks heldValues;
    private @Nullable Worker worker;

    private Lab(ModuleLayout layout, List<TestSetup> setups, EngineSettings settings) {
        this.layout = layout;
        this.setup =
                setups.stream()
                        .min(
                                Comparator.comparing(
                                                (TestSetup each) -> each.testClasses().isEmpty())
                                        .thenComparing(TestSetup::isLent));
        this.timeoutFactor = settings.timeoutFactor();
        this.workers = new Workers(layout, setups).endOn(settings.cancellation());
    }

    /**
     * Starts booting the worker. With no setup, nothing is recorded and every script is discarded.
     */
    public static Lab open(ModuleLayout layout, List<TestSetup> setups, EngineSettings settings) {
        Lab lab = new Lab(layout, setups, settings);
        try {
            lab.setup.ifPresent(setup -> lab.worker = lab.workers.start(setup, 1));
            return lab;
        } catch (RuntimeException e) {
            lab.close();
            throw e;
        }
    }

    /** Comes once, before anything is recorded or compared. */
    public void load(List<CompiledClass> classes, List<Mutant> mutants) {
        main = classes;
        for (int i = 0; i < mutants.size(); i++) {
            numbers.put(mutants.get(i).fingerprint(), i);
        }
        Map<String, byte[]> others = ProjectClasses.of(setup.stream().toList(), layout.classes());
        instrumenter = new Instrumenter(classes, mutants, others);
        heldValues = new HeldValueHooks(instrumenter::isMain, others);
        workers.classes().afterSwitches(heldValues::addTo);
        workers.classes().use(instrumenter);
        workers.classes().afterProbes(new RecordingHooks(classes, mutants)::addTo);
        if (worker != null) {
            worker.tell(plan());
        }
    }

    /**
     * Says which of the project's accessors later comparisons may call to read state back. Until
     * then, any public one may be.
     */
    public void readBackWith(BiPredicate<CompiledClass, MethodNode> allowed) {
        readable = allowed;
        accessors = null;
    }

    /** Runs these tests ({@code Class#method}, or a class alone) once, with no mutant in. */
    public Recording record(List<String> tests) {
        Transcript transcript = new Transcript();
        if (!tests.isEmpty()) {
            Rehearsal rehearsal = new Rehearsal();
            rehearsal.tests = tests;
            rehearsal.timeoutFactor = timeoutFactor;
            transcript = ask(rehearsal, Transcript.class).orElse(transcript);
        }
        if (transcript.retire) {
            retire();
        }
        return new Recording(transcript, instrumenter().probes(), numbers);
    }

    /** One comparison for each script, in their order. The mutant must be one of those loaded. */
    public List<ScriptResult> compare(Mutant mutant, List<Script> scripts) {
        List<ScriptResult> done = new ArrayList<>();
        int losses = mutant.annotation() == null ? 0 : MOST_LOSSES;
        while (done.size() < scripts.size() && losses++ < MOST_LOSSES) {
            Experiment experiment =
                    experiment(mutant, scripts.subList(done.size(), scripts.size()));
            ask(experiment, Observations.class)
                    .ifPresent(
                            observed -> {
                                observed.scripts.forEach(
                                        seen ->
                                                done.add(
                                                        comparison(
                                                                scripts.get(done.size()), seen)));
                                if (observed.retire) {
                                    retire();
                                    scripts.stream()
                                            .skip(done.size())
                                            .findFirst()
                                            .map(ScriptResult::discarded)
                                            .ifPresent(done::add);
                                }
                            });
        }
        scripts.subList(done.size(), scripts.size())
                .forEach(script -> done.add(ScriptResult.discarded(script)));
        return done;
    }

    /**
     * Runs these tests ({@code Class#method}) with and without the mutant, and gives the values
     * within their reach that it changes, and that are otherwise the same from run to run.
     */
    public List<ChangedValue> inspect(Mutant mutant, List<String> tests) {
        Inspection inspection = new Inspection();
        inspection.mutant = numberOf(mutant);
        inspection.singleClasses = instrumenter().singleClasses(inspection.mutant);
        inspection.tests = tests;
        inspection.accessors = accessors();
        inspection.timeoutFactor = timeoutFactor;
        Sightings changes = ask(inspection, Sightings.class).orElseGet(Sightings::new);
        if (changes.retire) {
            retire();
        }
        HeldValueHooks spots = Objects.requireNonNull(heldValues, "load comes first");
        return changes.found.stream()
                .map(
                        one ->
                                new ChangedValue(
                                        one.test,
                                        spots.spot(one.spot),
                                        Terms.difference(
                                                one.path, one.test, one.today, one.withMutant)))
                .toList();
    }

    @Override
    public void close() {
        workers.close();
    }

    private Experiment experiment(Mutant mutant, List<Script> scripts) {
        Experiment experiment = new Experiment();
        experiment.mutant = numberOf(mutant);
        experiment.singleClasses = instrumenter().singleClasses(experiment.mutant);
        experiment.scripts =
                scripts.stream()
                        .map(script -> script.steps().stream().map(Terms::call).toList())
                        .toList();
        experiment.timeoutFactor = timeoutFactor;
        experiment.accessors = accessors();
        return experiment;
    }

    private int numberOf(Mutant mutant) {
        return Objects.requireNonNull(
                numbers.get(mutant.fingerprint()), "the mutant was not loaded");
    }

    private List<String> accessors() {
        if (accessors == null) {
            accessors = StateReaders.in(main, readable);
        }
        return accessors;
    }

    private static ScriptResult comparison(Script script, Observations.One seen) {
        Optional<Difference> difference = Optional.empty();
        if (!seen.telling.isEmpty()) {
            difference =
                    Optional.of(
                            Terms.difference(
                                    seen.telling, script.origin(), seen.today, seen.withMutant));
        }
        return new ScriptResult(
                script, seen.reached, difference, seen.threwAt, seen.discarded, seen.leavesState);
    }

    /** Empty if the worker was lost; the next question starts another. */
    private <T> Optional<T> ask(Object question, Class<T> answer) {
        if (setup.isEmpty()) {
            return Optional.empty();
        }
        if (worker == null) {
            worker = workers.start(setup.get(), 1);
            worker.tell(plan());
        }
        try {
            return Optional.of(worker.ask(question, answer, !(question instanceof Rehearsal)));
        } catch (WorkerLost lost) {
            retire();
            return Optional.empty();
        }
    }

    private void retire() {
        if (worker != null) {
            worker.close();
            worker = null;
        }
    }

    private Plan plan() {
        Plan plan = instrumenter().plan(Form.RECORDING);
        plan.lab = true;
        return plan;
    }

    private Instrumenter instrumenter() {
        return Objects.requireNonNull(instrumenter, "load comes first");
    }
}
