package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Inspection;
import dev.mutastic.worker.protocol.Sightings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds what tests hold that a mutant changes. A value counts only if the runs with no mutant in
 * agree on it. Each run has a new copy of the project's classes.
 */
public final class Inspector {
    private static final int MOST_OF_A_TEST = 8;
    private static final int MOST_KEPT = 200;

    /** Runs tests, each given as {@code Class#method}. */
    public interface Tests {
        void run(List<String> tests, ClassLoader loader) throws ReflectiveOperationException;
    }

    private final LabHost host;
    private final Tests runner;
    private final Map<String, ReachableValues> plain = new HashMap<>();
    private final Map<String, ReachableValues> control = new HashMap<>();

    public Inspector(LabHost host, Tests runner) {
        this.host = host;
        this.runner = runner;
    }

    public Sightings inspect(Inspection asked) throws ReflectiveOperationException {
        if (plain.size() > MOST_KEPT) {
            plain.clear();
            control.clear();
        }
        Map<String, ReachableValues> mutated = new HashMap<>();
        fill(plain, asked.tests, Switch.OFF, asked);
        fill(mutated, asked.tests, asked.mutant, asked);
        List<String> suspects = differing(asked.tests, plain, mutated);
        fill(control, suspects, Switch.OFF, asked);
        suspects = differing(suspects, control, mutated);
        // What an earlier test left behind is no difference, so both sides get the same company.
        Map<String, ReachableValues> alike = new HashMap<>();
        fill(alike, suspects.isEmpty() ? suspects : asked.tests, Switch.OFF, asked);
        Sightings sightings = new Sightings();
        for (String test : suspects) {
            differences(test, alike, mutated).stream()
                    .sorted(Comparator.comparingInt(one -> one.path.size()))
                    .limit(MOST_OF_A_TEST)
                    .forEach(sightings.found::add);
        }
        return sightings;
    }

    private List<String> differing(
            List<String> tests,
            Map<String, ReachableValues> second,
            Map<String, ReachableValues> mutated) {
        return tests.stream()
                .filter(test -> !differences(test, second, mutated).isEmpty())
                .collect(Collectors.toList());
    }

    /** What the mutant changes, of the values on which the first run and {@code second} agree. */
    private List<Sightings.One> differences(
            String test,
            Map<String, ReachableValues> second,
            Map<String, ReachableValues> mutated) {
        List<Sightings.One> found = new ArrayList<>();
        for (ReachableValues.Reading reading : of(test, plain).readings()) {
            Ending today = of(test, plain).steady(reading.key);
            Ending again = of(test, second).steady(reading.key);
            if (today == null || again == null || !Endings.same(today, again)) {
                continue;
            }
            for (Ending other : of(test, mutated).endings(reading.key)) {
                if (Endings.tellApart(today, other)) {
                    Sightings.One one = new Sightings.One();
                    one.test = test;
                    one.spot = reading.spot;
                    one.path = reading.path;
                    one.today = today;
                    one.withMutant = other;
                    found.add(one);
                    break;
                }
            }
        }
        return found;
    }

    /** Runs those of the tests that {@code known} lacks. */
    private void fill(
            Map<String, ReachableValues> known,
            Collection<String> tests,
            int mutant,
            Inspection asked)
            throws ReflectiveOperationException {
        List<String> lacking =
                tests.stream()
                        .filter(test -> !known.containsKey(test))
                        .collect(Collectors.toList());
        if (lacking.isEmpty()) {
            return;
        }
        ClassesCopy side = new ClassesCopy(host, mutant);
        Thread.currentThread().setContextClassLoader(side.loader);
        Statics.follow(side.watch);
        host.startClock();
        HeldValues.start(new ValueWalk(side, new Getters(asked.accessors)));
        Switch.on = mutant;
        try {
            runner.run(lacking, side.loader);
        } finally {
            Switch.on = Switch.OFF;
            Map<String, ReachableValues> taken = HeldValues.stop();
            lacking.forEach(test -> known.put(test, of(test, taken)));
            host.restoreEnvironment();
            side.close();
        }
    }

    /** Empty for a test that did not run. */
    private static ReachableValues of(String test, Map<String, ReachableValues> run) {
        return run.getOrDefault(test, new ReachableValues());
    }
}
