package dev.mutastic.core.verdict;

import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.coverage.TestUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.tree.MethodNode;

/** Guesses which test will catch a mutant soonest, from what caught its neighbours. Thread-safe. */
final class TestOrder {
    private static final long LAUNCH_NANOS = 1_000_000;
    private static final double UNKNOWN = 0.05;
    private static final double NAMESAKE = 0.15;
    private static final double IN_CLASS = 0.1;
    private static final double IN_METHOD = 1;
    private static final double ON_LINE = 2;

    private record Line(MethodNode method, int number) {}

    private record Ranked(TestUnit unit, double score) {}

    private final Map<Object, Set<TestUnit>> catchers = new ConcurrentHashMap<>();

    void learn(Site site, TestUnit catcher) {
        for (Object place :
                List.of(site.owner(), site.method(), new Line(site.method(), site.line()))) {
            catchers.computeIfAbsent(place, unused -> ConcurrentHashMap.newKeySet()).add(catcher);
        }
    }

    /** In nanoseconds, with what the framework spends around the test. */
    static long cost(TestUnit unit) {
        return LAUNCH_NANOS + unit.warmNanos();
    }

    /** By the chance of a catch for each unit of time. */
    List<TestUnit> sort(Site site, List<TestUnit> units) {
        Set<TestUnit> inClass = catchers.getOrDefault(site.owner(), Set.of());
        Set<TestUnit> inMethod = catchers.getOrDefault(site.method(), Set.of());
        Set<TestUnit> onLine =
                catchers.getOrDefault(new Line(site.method(), site.line()), Set.of());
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
