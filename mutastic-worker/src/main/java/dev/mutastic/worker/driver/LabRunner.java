package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.ScriptSandbox;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.agent.UsedLibraries;
import dev.mutastic.worker.lab.Getters;
import dev.mutastic.worker.lab.Inspector;
import dev.mutastic.worker.lab.LabHost;
import dev.mutastic.worker.lab.RecordedCalls;
import dev.mutastic.worker.lab.RunningCall;
import dev.mutastic.worker.lab.ScriptComparer;
import dev.mutastic.worker.lab.StepAllowance;
import dev.mutastic.worker.protocol.Experiment;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Inspection;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.Observations;
import dev.mutastic.worker.protocol.Rehearsal;
import dev.mutastic.worker.protocol.Sightings;
import dev.mutastic.worker.protocol.Transcript;
import dev.mutastic.worker.protocol.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serves the search for suggested tests: rehearses tests, and runs experiments. */
final class LabRunner implements LabHost {
    private static final long SCRIPT_MILLIS = 2_000;
    private static final long VARIATION_MILLIS = 10_000;
    private static final long REHEARSAL_MILLIS = 30_000;

    private final Launch launch;
    private final Transformer transformer;
    private final LabClock clock;
    private final Environment environment;
    private final List<String> readable;
    private final ScriptComparer bench;
    private final Inspector inspector;
    private Getters getters = new Getters(Collections.emptyList());
    private @Nullable TestDriver surefire;

    LabRunner(Launch launch, Transformer transformer, Wire engine) {
        this.launch = launch;
        this.transformer = transformer;
        StandardStreams.install();

        environment = new Environment();
        readable = new ArrayList<>(launch.needed);
        readable.addAll(launch.projectRoots);
        readable.addAll(
                Arrays.asList(System.getProperty("java.home"), "/dev/random", "/dev/urandom"));
        Effects.arm(true);
        UsedLibraries.watch();
        bench = new ScriptComparer(this);
        inspector = new Inspector(this, this::runTests);
        clock = new LabClock(engine);
        clock.start();
    }

    /** The seal stays closed afterwards, for any thread that a script left running. */
    Observations run(Experiment experiment) {
        transformer.changeTo(Form.SWITCHED);
        transformer.single(experiment.singleClasses, experiment.mutant);
        List<Observations.One> seen = Collections.synchronizedList(new ArrayList<>());
        ScriptSandbox.close(readable);
        ScriptSandbox.guard(anyThread -> true);
        UsedLibraries.admit(experiment.libraries);
        clock.watch(() -> observations(seen, true), SCRIPT_MILLIS * experiment.timeoutFactor);
        bench.compare(experiment, getters(experiment.accessors), seen::add);
        clock.watch(null, 0);
        return observations(seen, false);
    }

    Transcript run(Rehearsal rehearsal) throws IOException, ReflectiveOperationException {
        bench.forgetScripts();
        transformer.changeTo(Form.RECORDING);
        transformer.single(Collections.emptyList(), Switch.OFF);
        try (URLClassLoader loader = newLoader()) {
            Thread.currentThread().setContextClassLoader(loader);
            Statics.follow(new Statics.Watch(loader));
            RecordedCalls.start();
            clock.watch(
                    () -> {
                        Transcript soFar = RecordedCalls.stop();
                        soFar.retire = true;
                        return soFar;
                    },
                    REHEARSAL_MILLIS * rehearsal.timeoutFactor);
            runTests(rehearsal.tests, loader, false);
        } finally {
            clock.watch(null, 0);
            environment.restore();
        }
        return RecordedCalls.stop();
    }

    /** A test that runs as it is may reach outside the JVM, as it does in a trial. */
    Sightings run(Inspection inspection) throws ReflectiveOperationException {
        transformer.changeTo(Form.SWITCHED);
        transformer.single(inspection.singleClasses, inspection.mutant);
        Sightings none = new Sightings();
        none.retire = true;
        long millis = inspection.variations.isEmpty() ? REHEARSAL_MILLIS : VARIATION_MILLIS;
        clock.watch(() -> none, millis * inspection.timeoutFactor);
        try {
            return inspector.inspect(inspection, getters(inspection.accessors));
        } finally {
            clock.watch(null, 0);
        }
    }

    private Getters getters(@Nullable List<String> accessors) {
        if (accessors != null) {
            getters = new Getters(accessors);
        }
        return getters;
    }

    private void runTests(List<String> names, ClassLoader loader, boolean sealed)
            throws ReflectiveOperationException {
        ScriptSandbox.guard(null);
        if (sealed) {
            ScriptSandbox.close(readable);
        } else {
            ScriptSandbox.open();
        }
        StepAllowance.reset();
        Switch.stopped = false;
        if (surefire == null) {
            surefire = TestDriver.of(launch, true);
        }
        NamedTests tests = new NamedTests(names);
        surefire.run(
                names.size() == 1 ? tests.narrowSelectors(loader) : tests.selectors(loader),
                tests,
                tests);
    }

    @Override
    public URLClassLoader newLoader() {
        try {
            return ProjectLoader.of(launch);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean restoreEnvironment() {
        boolean changed = !environment.changes().isEmpty();
        environment.restore();
        return changed;
    }

    @Override
    public void startClock() {
        clock.restart();
        Thread.interrupted();
    }

    @Override
    public int clockStops() {
        return clock.stops();
    }

    private static Observations observations(List<Observations.One> seen, boolean retire) {
        Observations observations = new Observations();
        observations.scripts.addAll(seen);
        observations.retire = retire;
        observations.slowCalls = RunningCall.takeTooSlow();
        return observations;
    }
}
