package dev.mutastic.core.incremental.cache;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Numbers inputs as they turn up, after the parts of the code. Thread-safe. */
final class InputParts {
    private final int first;
    private final Inputs today;
    private final List<Input> inputs = new ArrayList<>();
    private final Map<Input, Integer> numbers = new HashMap<>();

    InputParts(int first, Inputs today) {
        this.first = first;
        this.today = today;
    }

    Inputs today() {
        return today;
    }

    /** An input is hashed when it is first named, before a later test or mutant can change it. */
    synchronized int numberOf(Input input) {
        return numbers.computeIfAbsent(
                input,
                unused -> {
                    today.hashOf(input);
                    inputs.add(input);
                    return first + inputs.size() - 1;
                });
    }

    long hashOf(int part) {
        return today.hashOf(get(part));
    }

    /** The names of the parts from this number on. */
    synchronized List<String> namesFrom(int part) {
        return inputs.stream().skip(Math.max(0, part - first)).map(Input::part).toList();
    }

    /** The hashes of the inputs among these parts, by their names. */
    Map<String, Long> hashesIn(BitSet parts) {
        Map<String, Long> hashes = new TreeMap<>();
        among(parts, input -> true).stream()
                .forEach(part -> hashes.put(get(part).part(), hashOf(part)));
        return hashes;
    }

    BitSet among(BitSet parts, Predicate<Input> wanted) {
        BitSet found = new BitSet();
        for (int part = parts.nextSetBit(first); part >= 0; part = parts.nextSetBit(part + 1)) {
            found.set(part, wanted.test(get(part)));
        }
        return found;
    }

    private synchronized Input get(int part) {
        return inputs.get(part - first);
    }
}
