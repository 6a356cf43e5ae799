package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** Guesses which test will catch a mutant soonest, from what caught its neighbours. Thread-safe. */
public final class TestOrder {
    // Weights of the chance that a test catches a mutant. Only their order matters much.
    private static final double UNKNOWN = 0.05;
    private static final double NAMESAKE = 0.15;
    private static final double IN_CLASS = 0.1;
    private static final double IN_METHOD = 1;
    private static final double ON_LINE = 2;

    /** A class, one of its methods, or one of its lines. */
    private record Place(String owner, @Nullable MethodNode method, int line) {
        static List<Place> around(Site site) {
            String owner = site.owner().name();
            return List.of(
                    new Place(owner, null, -1),
                    new Place(owner, site.method(), -1),
                    new Place(owner, site.method(), site.line()));
        }
    }

    private record Ranked(TestUnit unit, double score) {}

    private final Map<Place, Set<TestUnit>> catchers = new ConcurrentHashMap<>();

    public void learn(Site site, TestUnit catcher) {
        for (Place place : Place.around(site)) {
            catchers.computeIfAbsent(place, unused -> ConcurrentHashMap.newKeySet()).add(catcher);
        }
    }

    /** In nanoseconds, with what the framework spends around the test. */
    static long cost(TestUnit unit) {
        return Tuning.LAUNCH_NANOS + unit.warmNanos();
    }

    /** The guesses that cost little beside the run that they hope to save. */
    static List<TestUnit> affordable(List<TestUnit> likeliest, List<TestUnit> all) {
        if (warmNanos(all) < Tuning.NEW_CLASSES_NANOS) {
            return List.of();
        }
        List<TestUnit> guesses = new ArrayList<>();
        long nanosLeft = all.stream().mapToLong(TestOrder::cost).sum() / Tuning.GUESS_SHARE;
        for (TestUnit unit : likeliest) {
            if (!unit.fragile() && !unit.stores() && cost(unit) <= nanosLeft) {
                guesses.add(unit);
                nanosLeft -= cost(unit);
            }
        }
        return guesses;
    }

    static long warmNanos(List<TestUnit> units) {
        return units.stream().mapToLong(TestUnit::warmNanos).sum();
    }

    /** By the chance of a catch for each unit of time. */
    public List<TestUnit> sort(Site site, List<TestUnit> units) {
        List<Set<TestUnit>> nearby =
                Place.around(site).stream()
                        .map(place -> catchers.getOrDefault(place, Set.of()))
                        .toList();
        Set<TestUnit> inClass = nearby.get(0);
        Set<TestUnit> inMethod = nearby.get(1);
        Set<TestUnit> onLine = nearby.get(2);
        String owner = site.owner().name().split("\\$", -1)[0];
        List<Ranked> ranked = new ArrayList<>(units.size());
        for (TestUnit unit : units) {
            double chance =
                    UNKNOWN
                            + (unit.name().startsWith(owner) ? NAMESAKE : 0)
                            + (inClass.contains(unit) ? IN_CLASS : 0)
                            + (inMethod.contains(unit) ? IN_METHOD : 0)
                            + (onLine.contains(unit) ? ON_LINE : 0);
            ranked.add(new Ranked(unit, chance / cost(unit)));
        }
        ranked.sort(Comparator.comparingDouble(Ranked::score).reversed());
        return ranked.stream().map(Ranked::unit).toList();
    }
}
