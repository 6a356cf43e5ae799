package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.ScriptSandbox;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Inspection;
import dev.mutastic.worker.protocol.Sightings;
import dev.mutastic.worker.protocol.Variation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds what tests hold that a mutant changes, as they are or with one input changed. A value
 * counts only if two runs with no mutant in agree on it. The runs share warm classes until a mutant
 * leaves a mark on them.
 */
public final class Inspector {
    private static final int MOST_OF_A_TEST = 8;

    /** A test with more runs than this is too dear to be varied. */
    private static final int MOST_RUNS = 8;

    /** Runs tests, each given as {@code Class#method}. */
    public interface Tests {
        /** While {@code sealed}, nothing outside the JVM may be reached. */
        void run(List<String> tests, ClassLoader loader, boolean sealed)
                throws ReflectiveOperationException;
    }

    private final LabHost host;
    private final Tests runner;
    private final Map<String, ReachableValues> plain = new HashMap<>();

    /** The static fields that tests change with no mutant in. */
    private final Set<Integer> changedAnyway = new HashSet<>();

    private ClassesCopy warm;
    private Getters getters = new Getters(Collections.emptyList());
    private Inspection asked = new Inspection();

    public Inspector(LabHost host, Tests runner) {
        this.host = host;
        this.runner = runner;
        this.warm = new ClassesCopy(host, Switch.OFF);
    }

    public Sightings inspect(Inspection inspection, Getters allowed)
            throws ReflectiveOperationException {
        asked = inspection;
        getters = allowed;
        if (asked.renews) {
            plain.clear();
            changedAnyway.clear();
            warm.dirty = true;
        }
        if (asked.surveys) {
            return survey();
        }
        return asked.variations.isEmpty() ? asTheyAre() : varied();
    }

    private Sightings asTheyAre() throws ReflectiveOperationException {
        runPlain(asked.tests);
        List<String> passing = new ArrayList<>(asked.tests);
        passing.removeIf(test -> !of(test, plain).passed());
        Run mutated = run(passing, asked.mutant, null, false);
        List<String> suspects = new ArrayList<>();
        for (String test : passing) {
            List<Sightings.One> seen = differences(test, plain, plain, mutated.values, false);
            if (!seen.isEmpty()) {
                suspects.add(test);
            }
            renewIfHashes(seen);
        }
        Run control = control(suspects, null);
        Sightings sightings = new Sightings();
        for (String test : suspects) {
            sightings.found.addAll(differences(test, plain, control.values, mutated.values, false));
        }
        return sightings;
    }

    /** Only a test that passes with the JVM sealed may be given other inputs. */
    private Sightings survey() throws ReflectiveOperationException {
        // Libraries may reach outside as they start, which a seal would break for good.
        runPlain(asked.tests);
        Sightings sightings = new Sightings();
        ReachableValues usual = of(asked.tests.get(0), plain);
        if (usual.passed() && usual.runs() <= MOST_RUNS) {
            Switch.takeGap();
            Run run = run(asked.tests, asked.mutant, null, true);
            if (of(asked.tests.get(0), run.values).passed()) {
                sightings.inputs = run.inputs;
                sightings.gap = Switch.takeGap();
            }
        }
        return sightings;
    }

    private Sightings varied() throws ReflectiveOperationException {
        String test = asked.tests.get(0);
        Sightings sightings = new Sightings();
        for (int i = 0; i < asked.variations.size() && host.clockStops() == 0; i++) {
            Variation variation = asked.variations.get(i);
            Map<String, ReachableValues> mutated =
                    run(asked.tests, asked.mutant, variation, true).values;
            if (of(test, mutated).isEmpty()) {
                continue;
            }
            Map<String, ReachableValues> today =
                    run(asked.tests, Switch.OFF, variation, true).values;
            List<Sightings.One> seen = differences(test, today, today, mutated, true);
            if (seen.isEmpty()) {
                continue;
            }
            renewIfHashes(seen);
            Run control = control(asked.tests, variation);
            sightings.found = differences(test, today, control.values, mutated, true);
            sightings.variation = i;
            if (!sightings.found.isEmpty()) {
                break;
            }
        }
        return sightings;
    }

    /** A second run with no mutant in, on another date. */
    private Run control(List<String> tests, @Nullable Variation variation)
            throws ReflectiveOperationException {
        LabDates.jumpFrom(LabDates.OTHERS.get(0));
        try {
            return run(tests, Switch.OFF, variation, variation != null);
        } finally {
            LabDates.release();
        }
    }

    /** A large number may come of a constant's identity hash, which only new classes change. */
    private void renewIfHashes(List<Sightings.One> seen) {
        warm.dirty |= seen.stream().anyMatch(one -> one.today.value.text.matches("-?\\d{7,}"));
    }

    /** What the mutant changes, of the values on which two runs without it agree; nearest first. */
    private static List<Sightings.One> differences(
            String test,
            Map<String, ReachableValues> first,
            Map<String, ReachableValues> second,
            Map<String, ReachableValues> mutated,
            boolean cut) {
        Map<String, ReachableValues.Way> ways = new LinkedHashMap<>();
        of(test, first).ways().forEach(way -> ways.put(way.key, way));
        of(test, mutated).ways().forEach(way -> ways.putIfAbsent(way.key, way));
        List<Sightings.One> found = new ArrayList<>();
        for (ReachableValues.Way way : ways.values()) {
            Ending today = of(test, first).steady(way, cut);
            Ending again = of(test, second).steady(way, cut);
            if (today == null || again == null || !Endings.same(today, again)) {
                continue;
            }
            for (Ending other : of(test, mutated).endings(way)) {
                if (Endings.tellApart(today, other)) {
                    Sightings.One one = new Sightings.One();
                    one.test = test;
                    one.spot = way.spot;
                    one.path = way.path;
                    one.countsCalls = way.countsCalls;
                    one.today = today;
                    one.withMutant = other;
                    found.add(one);
                    break;
                }
            }
        }
        return found.stream()
                .sorted(Comparator.comparingInt(one -> one.path.size()))
                .limit(MOST_OF_A_TEST)
                .collect(Collectors.toList());
    }

    /** Runs those of the tests that have not yet run as they are. */
    private void runPlain(List<String> tests) throws ReflectiveOperationException {
        List<String> lacking = new ArrayList<>(tests);
        lacking.removeAll(plain.keySet());
        Run run = run(lacking, Switch.OFF, null, false);
        lacking.forEach(test -> plain.put(test, of(test, run.values)));
    }

    private static final class Run {
        Map<String, ReachableValues> values = Collections.emptyMap();
        List<Variation> inputs = new ArrayList<>();
    }

    private Run run(List<String> tests, int mutant, @Nullable Variation variation, boolean sealed)
            throws ReflectiveOperationException {
        Run run = new Run();
        if (tests.isEmpty()) {
            return run;
        }
        boolean apart =
                mutant != Switch.OFF && (asked.inInitialiser || !asked.singleClasses.isEmpty());
        warm = warm.clean(host);
        ClassesCopy side = apart ? new ClassesCopy(host, mutant) : warm;
        Thread.currentThread().setContextClassLoader(side.loader);
        Statics.follow(side.watch);
        host.startClock();
        Effects.forgive();
        ScriptSandbox.takeBroken();
        TestInputs inputs = new TestInputs(side, variation);
        HeldValues.start(new ValueWalk(side, getters), inputs, reads(mutant));
        Switch.on = mutant;
        Probes.record(true);
        try {
            runner.run(tests, side.loader, sealed);
        } finally {
            Switch.on = Switch.OFF;
            Probes.record(false);
            run.values = HeldValues.stop();
            run.inputs = inputs.bearingOnMutant();
            if (asked.surveys) {
                run.inputs.addAll(inputs.unanswered());
            }
            if (ScriptSandbox.takeBroken() || Effects.exit() != null) {
                run.values.values().forEach(ReachableValues::spoil);
            }
            host.restoreEnvironment();
            noteMarks(side, mutant == Switch.OFF && variation == null);
            if (apart) {
                side.close();
            }
        }
        return run;
    }

    private HeldValues.Reads reads(int mutant) {
        if (mutant == Switch.OFF) {
            return HeldValues.Reads.ALWAYS;
        } else if (asked.surveys) {
            return HeldValues.Reads.NEVER;
        }
        return asked.inInitialiser
                ? HeldValues.Reads.ALWAYS
                : HeldValues.Reads.ONCE_THE_MUTANT_DIFFERED;
    }

    private void noteMarks(ClassesCopy side, boolean usual) {
        Statics.Taken statics = Statics.take();
        List<Integer> changed = Arrays.stream(statics.changed).boxed().collect(Collectors.toList());
        if (usual) {
            changedAnyway.addAll(changed);
        }
        boolean stopped = StepAllowance.reset();
        // A class that is first loaded now holds no other mutant.
        boolean narrow = !asked.singleClasses.isEmpty();
        side.dirty |= stopped || narrow || statics.spoiled || !changedAnyway.containsAll(changed);
    }

    /** Empty for a test that did not run. */
    private static ReachableValues of(String test, Map<String, ReachableValues> run) {
        return run.getOrDefault(test, new ReachableValues());
    }
}
