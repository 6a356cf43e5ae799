package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.worker.protocol.Term;
import dev.mutastic.worker.protocol.Transcript;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Cuts out of a transcript the calls that one call depends on. */
final class TranscriptSlicer {
    private static final int MOST_STEPS = 40;

    private final List<Transcript.Entry> entries;
    private final Map<Integer, List<Integer>> changersOfResult = new HashMap<>();
    private final Map<Integer, List<Integer>> changersOfField = new HashMap<>();

    TranscriptSlicer(List<Transcript.Entry> entries) {
        this.entries = entries;
        for (int index = 0; index < entries.size(); index++) {
            Transcript.Entry entry = entries.get(index);
            if (entry.returned) {
                for (int result : entry.changed) {
                    changersOfResult.computeIfAbsent(result, key -> new ArrayList<>()).add(index);
                }
                for (int field : entry.changedFields) {
                    changersOfField.computeIfAbsent(field, key -> new ArrayList<>()).add(index);
                }
            }
        }
    }

    /** With too long a history, it keeps only the running test's changes, or else none. */
    Optional<Script> endingAt(int last) {
        String test = entries.get(last).test;
        return slice(last, entry -> true)
                .or(() -> slice(last, entry -> entry.test.equals(test) || entry.test.isEmpty()))
                .or(() -> slice(last, entry -> false))
                .map(
                        kept ->
                                new Script(
                                        kept.stream()
                                                .map(
                                                        index ->
                                                                Terms.step(
                                                                        entries.get(index).call,
                                                                        kept::indexOf))
                                                .toList(),
                                        test.isEmpty() ? null : test));
    }

    private Optional<List<Integer>> slice(int last, Predicate<Transcript.Entry> matters) {
        Set<Integer> kept = new TreeSet<>();
        Deque<Integer> pending = new ArrayDeque<>(List.of(last));
        while (!pending.isEmpty() && kept.size() <= MOST_STEPS) {
            int index = pending.poll();
            if (!kept.add(index)) {
                continue;
            }
            Transcript.Entry entry = entries.get(index);
            if (entry.call.receiver != null) {
                addResults(entry.call.receiver, pending);
            }
            entry.call.arguments.forEach(argument -> addResults(argument, pending));
            for (int changer : changersOfResult.getOrDefault(index, List.of())) {
                if (changer < last && matters.test(entries.get(changer))) {
                    pending.add(changer);
                }
            }
            for (int field : entry.usedFields) {
                for (int changer : changersOfField.getOrDefault(field, List.of())) {
                    Transcript.Entry earlier = entries.get(changer);
                    if (changer < index
                            && earlier.test.equals(entry.test)
                            && matters.test(earlier)) {
                        pending.add(changer);
                    }
                }
            }
        }
        return kept.size() > MOST_STEPS ? Optional.empty() : Optional.of(List.copyOf(kept));
    }

    private static void addResults(Term term, Deque<Integer> into) {
        if (term.kind == Term.Kind.RESULT) {
            into.add(term.step);
        }
        term.elements.forEach(element -> addResults(element, into));
    }
}
