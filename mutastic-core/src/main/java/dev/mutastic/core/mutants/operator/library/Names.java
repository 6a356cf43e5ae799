package dev.mutastic.core.mutants.operator.library;

import java.util.HashMap;
import java.util.Map;

/** Tables of method names. */
final class Names {
    private Names() {}

    /** The first name and the second stand for each other, then the third and fourth, and so on. */
    static Map<String, String> pairs(String... names) {
        Map<String, String> swaps = new HashMap<>();
        for (int i = 0; i < names.length; i++) {
            swaps.put(names[i], names[i ^ 1]);
        }
        return Map.copyOf(swaps);
    }
}
