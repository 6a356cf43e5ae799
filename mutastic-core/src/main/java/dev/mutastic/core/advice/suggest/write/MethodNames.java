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

    MethodNames(NameStyle style, Predicate<String> inClass) {
        this.style = style;
        this.inClass = inClass;
    }

    /**
     * The first that is free. The same code always gets the same name.
     *
     * @param ways of saying what the test shows, each fuller than the one before
     */
    synchronized Named choose(String code, List<Behaviour> ways) {
        Named named = byCode.get(code);
        Behaviour way = ways.get(0);
        for (int next = 1; named == null; next++) {
            String name = style.name(way);
            if (isFree(name)) {
                named = new Named(name, way);
                byCode.put(code, named);
            }
            way =
                    next < ways.size()
                            ? ways.get(next)
                            : ways.get(0).and(String.valueOf(next - ways.size() + 2));
        }
        return named;
    }

    private boolean isFree(String name) {
        return byCode.values().stream().noneMatch(other -> other.name().equals(name))
                && !inClass.test(name);
    }
}
