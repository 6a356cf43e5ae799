package dev.mutastic.core.advice.suggest.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers places in tests, the same each time that a class is loaded. Thread-safe. */
final class SpotNumbers<T> {
    private final List<T> places = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();

    synchronized int of(T place) {
        return numbers.computeIfAbsent(
                place,
                key -> {
                    places.add(key);
                    return places.size() - 1;
                });
    }

    synchronized T place(int number) {
        return places.get(number);
    }
}
