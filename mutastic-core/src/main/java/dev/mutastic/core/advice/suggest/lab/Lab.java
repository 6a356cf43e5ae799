package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.InputChange;
import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.NotedCall;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.TestNames;
import dev.mutastic.worker.protocol.Experiment;
import dev.mutastic.worker.protocol.Inspection;
import dev.mutastic.worker.protocol.Observations;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Rehearsal;
import dev.mutastic.worker.protocol.Sightings;
import dev.mutastic.worker.protocol.Transcript;
import dev.mutastic.worker.protocol.Variation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One worker in which scripts are recorded and run. It is for one thread at a time, and takes none
 * of the settings' slots: whoever opens labs decides how many there are.
 */
public final class Lab implements AutoCloseable {
    private static final int MOST_LOSSES = 2;

    private final Optional<TestSetup> setup;
    private final double timeoutFactor;
    private final Workers workers;
    private @Nullable LabClasses classes;
    private @Nullable Worker worker;
    private @Nullable Recording recording;
    private @Nullable Rehearsal rehearsed;
    private final Map<String, Boolean> inInitialiser = new HashMap<>();
    private SlowCalls slow = new SlowCalls(List.of());
    private HarmlessFields harmless = HarmlessFields.NONE;
    private boolean accessorsSent;
    private boolean newRecording;

    private Lab(ModuleLayout layout, List<TestSetup> setups, EngineSettings settings) {
        this.setup = chosenOf(setups);
        this.timeoutFactor = settings.timeoutFactor();
        this.workers = new Workers(layout, setups).endOn(settings.cancellation());
    }

    /** The execution whose tests a lab runs. */
    static Optional<TestSetup> chosenOf(List<TestSetup> setups) {
        return setups.stream()
                .min(
                        Comparator.comparing((TestSetup each) -> each.testClasses().isEmpty())
                                .thenComparing(TestSetup::isLent));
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
    public void load(LabClasses loaded) {
        classes = loaded;
        loaded.serveThrough(workers.classes());
        if (worker != null) {
            worker.tell(plan());
        }
    }

    /**
     * Runs these tests ({@code Class#method}, or a class alone) once, with no mutant in. Later
     * inspections meet nothing that earlier ones left.
     */
    public Recording record(List<String> tests) {
        newRecording = true;
        Transcript transcript = new Transcript();
        if (!tests.isEmpty()) {
            Rehearsal rehearsal = new Rehearsal();
            rehearsal.tests = tests;
            rehearsal.timeoutFactor = timeoutFactor;
            transcript = ask(rehearsal, Transcript.class).orElse(transcript);
            rehearsed = transcript.retire ? null : rehearsal;
        }
        if (transcript.retire) {
            retire();
        }
        inInitialiser.clear();
        recording = new Recording(transcript, instrumenter().probes(), classes().numbers());
        slow = new SlowCalls(recording.steps());
        harmless = recording.harmlessFields(instrumenter().holderFields());
        return recording;
    }

    /** One comparison for each script, in their order. The mutant must be one of those loaded. */
    public List<ScriptResult> compare(Mutant mutant, List<Script> scripts) {
        return compare(mutant, scripts, null);
    }

    /**
     * The same; with {@code noted}, a script that ends normally ends in the list of those calls.
     */
    public List<ScriptResult> compare(
            Mutant mutant, List<Script> scripts, @Nullable NotedCall noted) {

        List<String> waysIn = classes().methodsAround(mutant);
        Map<Script, ScriptResult> results = new IdentityHashMap<>();
        List<Script> left = mutant.annotation() == null ? scripts : List.of();
        for (int losses = 0; losses < MOST_LOSSES; losses++) {
            left =
                    left.stream()
                            .filter(
                                    script ->
                                            !results.containsKey(script)
                                                    && !slow.ruleOut(script, waysIn))
                            .toList();
            if (left.isEmpty()) {
                break;
            }
            Experiment experiment = experiment(mutant, left);
            experiment.noting = noted == null ? null : NotingClass.of(noted, left);
            Observations observed =
                    ask(experiment, Observations.class).orElseGet(Observations::new);
            observed.slowCalls.forEach(
                    calls ->
                            slow.add(
                                    calls.stream()
                                            .map(call -> Terms.step(call, step -> step))
                                            .toList()));
            for (int i = 0; i < observed.scripts.size(); i++) {
                results.put(left.get(i), Terms.result(left.get(i), observed.scripts.get(i)));
            }
            if (observed.retire) {
                retire();
                left.stream()
                        .skip(observed.scripts.size())
                        .limit(1)
                        .forEach(script -> results.put(script, ScriptResult.discarded(script)));
            }
        }
        return scripts.stream()
                .map(script -> results.getOrDefault(script, ScriptResult.discarded(script)))
                .toList();
    }

    /**
     * Runs these tests ({@code Class#method}) with and without the mutant, and gives the values
     * within their reach that it changes, and that are otherwise the same from run to run.
     */
    public List<ChangedValue> inspect(Mutant mutant, List<String> tests) {
        return changes(sightings(inspection(mutant, tests)), null);
    }

    /** What this test gives before the mutant runs. */
    public Survey survey(Mutant mutant, String test) {
        Inspection inspection = inspection(mutant, List.of(test));
        inspection.surveys = true;
        Sightings seen = sightings(inspection);
        return new Survey(seen.inputs.stream().map(this::input).toList(), seen.gap);
    }

    /** Whether the class of this test uses Mockito. */
    public boolean usesMocks(String test) {
        return classes().heldValues().usesMocks(TestNames.classOf(test));
    }

    /**
     * Runs a surveyed test with each of these changes in turn, and gives what the mutant changes
     * with the first that shows anything. Nothing outside the JVM can be reached meanwhile.
     */
    public List<ChangedValue> vary(Mutant mutant, String test, List<InputChange> changes) {
        if (changes.isEmpty()) {
            return List.of();
        }
        Inspection inspection = inspection(mutant, List.of(test));
        inspection.variations = changes.stream().map(this::variation).toList();
        Sightings seen = sightings(inspection);
        return changes(seen, changes.get(seen.variation));
    }

    @Override
    public void close() {
        workers.close();
    }

    private Experiment experiment(Mutant mutant, List<Script> scripts) {
        Experiment experiment = new Experiment();
        experiment.mutant = classes().numberOf(mutant);
        experiment.inInitialiser = runsInInitialiser(mutant);
        experiment.singleClasses = instrumenter().singleClasses(experiment.mutant);
        experiment.scripts = Terms.calls(scripts);
        experiment.timeoutFactor = timeoutFactor;
        experiment.accessors = accessors();
        experiment.followed =
                classes().methodsAround(mutant).stream().map(BranchHooks::numberOf).toList();
        experiment.comparesWide = BranchHooks.comparesWide(mutant.site().instruction());
        if (recording != null) {
            experiment.libraries = recording.libraries();
            experiment.readers = recording.readers();
            experiment.caches = harmless.caches();
            experiment.lazy = harmless.lazy();
        }
        return experiment;
    }

    private boolean runsInInitialiser(Mutant mutant) {
        return inInitialiser.computeIfAbsent(
                mutant.fingerprint(),
                key ->
                        classes().runsInInitialiser(mutant)
                                && (recording == null
                                        || !recording.reachedOnlyAfterInitialisers(mutant)));
    }

    private Inspection inspection(Mutant mutant, List<String> tests) {
        Inspection inspection = new Inspection();
        inspection.mutant = classes().numberOf(mutant);
        inspection.inInitialiser = runsInInitialiser(mutant);
        inspection.singleClasses = instrumenter().singleClasses(inspection.mutant);
        inspection.tests = tests;
        inspection.accessors = accessors();
        inspection.renews = newRecording;
        inspection.timeoutFactor = timeoutFactor;
        newRecording = false;
        return inspection;
    }

    private Survey.Input input(Variation seen) {
        InputPlace place = classes().heldValues().inputs().place(seen.spot);
        if (seen.stubbed == null) {
            return new Survey.Input(
                    place, seen.value == null ? null : Terms.value(seen.value, step -> step));
        }
        ScriptStep call = Terms.step(seen.stubbed, step -> step);
        return new Survey.Input(
                new InputPlace(place.kind(), place.name(), 0, 0, call.result(), call), null);
    }

    private Variation variation(InputChange change) {
        Variation variation = new Variation();
        InputPlace place = change.place();
        ScriptStep call = place.call();
        if (place.kind() == InputPlace.Kind.ANSWER && call != null) {
            variation.stubbed = Terms.call(call);
            place = InputPlace.ofMock(place.name());
        }
        variation.spot = classes().heldValues().inputs().of(place);
        if (change.value() != null) {
            variation.value = Terms.term(change.value());
        } else if (call != null) {
            variation.repeated = Terms.call(call);
        }
        return variation;
    }

    private Sightings sightings(Inspection inspection) {
        Sightings seen = ask(inspection, Sightings.class).orElseGet(Sightings::new);
        if (seen.retire) {
            retire();
        }
        return seen;
    }

    private List<ChangedValue> changes(Sightings seen, @Nullable InputChange input) {
        return seen.found.stream()
                .map(
                        one ->
                                new ChangedValue(
                                        one.test,
                                        classes().heldValues().spots().place(one.spot),
                                        Terms.difference(
                                                one.path, one.test, one.today, one.withMutant),
                                        one.countsCalls,
                                        input))
                .toList();
    }

    /** Null if the worker has them. */
    private @Nullable List<String> accessors() {
        boolean known = accessorsSent;
        accessorsSent = true;
        return known ? null : classes().accessors();
    }

    /** Empty if the worker was lost; the next question starts another. */
    private <T> Optional<T> ask(Object question, Class<T> answer) {
        if (setup.isEmpty()) {
            return Optional.empty();
        }
        boolean fresh = worker == null;
        if (worker == null) {
            worker = workers.start(setup.get(), 1);
            worker.tell(plan());
        }
        try {
            // Libraries may reach outside as they start, which a seal would break for good.
            if (fresh
                    && question instanceof Experiment asked
                    && !asked.libraries.isEmpty()
                    && rehearsed != null) {
                worker.ask(rehearsed, Transcript.class, false);
            }
            return Optional.of(worker.ask(question, answer, !(question instanceof Rehearsal)));
        } catch (WorkerLost lost) {
            retire();
            return Optional.empty();
        }
    }

    private void retire() {
        accessorsSent = false;
        if (worker != null) {
            worker.close();
            worker = null;
        }
    }

    private Plan plan() {
        return classes().plan();
    }

    private Instrumenter instrumenter() {
        return classes().instrumenter();
    }

    private LabClasses classes() {
        return Objects.requireNonNull(classes, "load comes first");
    }
}
