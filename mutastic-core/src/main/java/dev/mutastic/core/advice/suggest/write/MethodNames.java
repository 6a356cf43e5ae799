package dev.mutastic.core.advice.suggest.write;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Gives each test that is written for one class a name that no other has. Threads may share it. */
final class MethodNames {
    /** A name, and the words that it was made from. */
    record Named(String name, Behaviour behaviour) {}

    private final NameStyle style;
    private final Predicate<String> inClass;
    private final Map<String, Named> byCode = new HashMap<>();

    /** Those of tests that stand by in case another fails its proof. Few are ever offered. */
    private final Map<String, Named> standingBy = new HashMap<>();

    MethodNames(NameStyle style, Predicate<String> inClass) {
        this.style = style;
        this.inClass = inClass;
    }

    /**
     * The first that is free. The same code always gets the same name.
     *
     * @param ways of saying what the test shows, each fuller than the one before
     */
    Named choose(String code, List<Behaviour> ways) {
        return choose(code, ways, false);
    }

    /** A test that only stands by keeps no name from one that does not. */
    synchronized Named choose(String code, List<Behaviour> ways, boolean standsBy) {
        Named named = byCode.getOrDefault(code, standsBy ? standingBy.get(code) : null);
        Behaviour way = ways.get(0);
        for (int next = 1; named == null; next++) {
            String name = style.name(way);
            if (isFree(name, byCode) && (!standsBy || isFree(name, standingBy))) {
                named = new Named(name, way);
                (standsBy ? standingBy : byCode).put(code, named);
            }
            way =
                    next < ways.size()
                            ? ways.get(next)
                            : ways.get(0).and(String.valueOf(next - ways.size() + 2));
        }
        return named;
    }

    private boolean isFree(String name, Map<String, Named> given) {
        return given.values().stream().noneMatch(other -> other.name().equals(name))
                && !inClass.test(name);
    }
}
