package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Transcript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The static fields, by number, that a script may change without being dropped and without costing
 * new classes. The proof still judges what its test leaves behind.
 *
 * @param caches constants whose contents many tests change
 * @param lazy fields that may change once, as one does that is filled on first use
 */
record HarmlessFields(List<Integer> caches, List<Integer> lazy) {
    static final HarmlessFields NONE = new HarmlessFields(List.of(), List.of());

    /** {@code holders} are the final static fields. */
    static HarmlessFields of(Transcript transcript, int[] holders) {
        Map<Integer, List<String>> changers = new TreeMap<>();
        for (Transcript.Entry entry : transcript.entries) {
            for (int field : entry.changedFields) {
                changers.computeIfAbsent(field, key -> new ArrayList<>()).add(entry.test);
            }
        }
        List<Integer> constants = Arrays.stream(holders).boxed().toList();
        Stream<Integer> setOnce =
                changers.keySet().stream()
                        .filter(field -> changers.getOrDefault(field, List.of()).size() == 1);
        return new HarmlessFields(
                constants.stream()
                        .filter(
                                field ->
                                        Set.copyOf(changers.getOrDefault(field, List.of())).size()
                                                >= Tuning.TESTS_CHANGING_A_CACHE)
                        .toList(),
                Stream.concat(constants.stream(), setOnce).distinct().toList());
    }
}
