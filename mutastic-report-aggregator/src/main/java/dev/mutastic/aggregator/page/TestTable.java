package dev.mutastic.aggregator.page;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the tests that the page names, since a miss can list thousands and they recur. */
final class TestTable {
    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    int numberOf(String test) {
        return numbers.computeIfAbsent(test, unused -> numbers.size());
    }

    /** The tests in their order, as ranges of numbers: each one's first, and one past its last. */
    List<int[]> rangesOf(List<String> tests) {
        List<int[]> ranges = new ArrayList<>();
        for (String test : tests) {
            int number = numberOf(test);
            if (ranges.isEmpty() || ranges.get(ranges.size() - 1)[1] != number) {
                ranges.add(new int[] {number, number});
            }
            ranges.get(ranges.size() - 1)[1]++;
        }
        return ranges;
    }

    List<String> names() {
        return List.copyOf(numbers.keySet());
    }
}
