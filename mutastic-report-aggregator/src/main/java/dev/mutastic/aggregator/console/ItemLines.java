package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.events.MutantResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The source lines of an item, each with its mutants.
 *
 * @param shown the most urgent few, in the order of the source, with the lead's file first
 * @param hidden the mutants of the other lines
 */
record ItemLines(List<List<MutantResult>> shown, List<MutantResult> hidden) {
    private static final int MOST_LINES = 5;

    static ItemLines of(Item item) {
        Map<String, List<MutantResult>> byLine = new LinkedHashMap<>();
        List<MutantResult> hidden = new ArrayList<>();
        for (MutantResult mutant : item.mutants()) {
            String place = mutant.location().file() + ":" + mutant.location().line();
            if (byLine.size() < MOST_LINES || byLine.containsKey(place)) {
                byLine.computeIfAbsent(place, unused -> new ArrayList<>()).add(mutant);
            } else {
                hidden.add(mutant);
            }
        }
        Comparator<MutantResult> inSource =
                Comparator.comparing(
                                (MutantResult mutant) ->
                                        !mutant.location().file().equals(item.location().file()))
                        .thenComparing(mutant -> mutant.location().file())
                        .thenComparingInt(mutant -> mutant.location().line())
                        .thenComparingInt(mutant -> mutant.location().column());
        return new ItemLines(
                byLine.values().stream()
                        .map(line -> line.stream().sorted(inSource).toList())
                        .sorted(Comparator.comparing(line -> line.get(0), inSource))
                        .toList(),
                hidden);
    }

    List<MutantResult> shownMutants() {
        return shown.stream().flatMap(List::stream).toList();
    }
}
