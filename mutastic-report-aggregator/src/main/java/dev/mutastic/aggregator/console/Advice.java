package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.SafeText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What goes under a card: why its mutants were missed, the inputs, and each test with its proof.
 */
record Advice(Console console, Sources sources) {
    /**
     * @param all the shown mutants and the rest of their item, which a test may catch too
     */
    List<String> of(List<MutantResult> mutants, List<MutantResult> all) {
        List<String> lines = why(mutants);
        lines.addAll(inputs(mutants));
        Set<String> shown = new HashSet<>();
        for (MutantResult mutant : mutants) {
            SuggestedTest test = mutant.get(MutantResult.SUGGESTED_TEST);
            if (test != null && shown.add(test.code())) {
                lines.addAll(test(mutant.id(), test));
                Item.proofOf(mutant, all, console.tool())
                        .ifPresent(proof -> lines.add(row("Prove it", proof)));
            }
        }
        all.stream()
                .filter(mutant -> mutant.get(MutantResult.SUGGESTED_TEST) == null)
                .flatMap(mutant -> Stream.ofNullable(mutant.get(MutantResult.REPRODUCE)))
                .findFirst()
                .ifPresent(command -> lines.add(row("Replay", command)));
        return lines;
    }

    /** Mutants share the rows that they have alike. A row names them unless that is all of them. */
    List<String> why(List<MutantResult> mutants) {
        Map<String, Map<Why, List<String>>> byFix = new LinkedHashMap<>();
        for (MutantResult mutant : mutants) {
            Why why = mutant.get(MutantResult.WHY);
            if (why != null) {
                byFix.computeIfAbsent(why.fix(), unused -> new LinkedHashMap<>())
                        .computeIfAbsent(why.withGap(null), unused -> new ArrayList<>())
                        .add(mutant.id());
            }
        }
        List<String> lines = new ArrayList<>();
        byFix.forEach(
                (fix, whys) -> {
                    whys.forEach(
                            (why, ids) ->
                                    lines.addAll(
                                            reason(
                                                    why,
                                                    ids.size() == mutants.size()
                                                            ? ""
                                                            : String.join(", ", ids) + ": ")));
                    List<String> steps = fix.lines().toList();
                    for (int i = 0; i < steps.size(); i++) {
                        lines.add(row(i == 0 ? "Fix" : "", steps.get(i)));
                    }
                });
        return lines;
    }

    private List<String> reason(Why why, String whose) {
        String hint = why.oracle();
        if (hint == null) {
            return List.of(row("Why", whose + why.explanation()));
        }
        // The events of an earlier release may have a hint and no cause.
        return why.cause() == null
                ? List.of(row("Hint", whose + hint))
                : List.of(row("Why", whose + why.explanation()), row("Hint", hint));
    }

    List<String> inputs(List<MutantResult> mutants) {
        List<String> lines = new ArrayList<>();
        mutants.stream()
                .map(AgentText::inputsOf)
                .filter(inputs -> !inputs.isEmpty())
                .findFirst()
                .ifPresent(inputs -> lines.add(row("Tests passed", inputs)));
        return lines;
    }

    /** The code has no rule in its margin, so that it can be copied as it stands. */
    List<String> test(String id, SuggestedTest test) {
        String file = test.file();
        String where = file == null ? "" : " (" + console.nameOf(sources.pathOf(file)) + ")";
        List<String> lines = new ArrayList<>();
        lines.add(row("Call", test.call()));
        lines.add(row("Today", test.today()));
        lines.add(row("With " + id, test.withMutant()));
        String newFile = test.newFile();
        if (newFile != null) {
            lines.add(row("Create", test.testClass() + where));
            code(newFile, lines);
        }
        if (!test.shownImports().isEmpty()) {
            lines.add(row("Import in", test.testClass()));
            code(String.join("\n", test.shownImports()), lines);
        }
        lines.add(row("Paste into", test.testClass() + where));
        code(test.shownCode(), lines);
        lines.add("  " + console.paint(Style.NOTE, test.caution()));
        return lines;
    }

    String row(String label, String text) {
        return "  "
                + console.paint(Style.FAINT, "%-15s".formatted(label))
                + " "
                + SafeText.of(text);
    }

    private static void code(String code, List<String> lines) {
        lines.add("");
        code.lines().forEach(line -> lines.add(line.isBlank() ? "" : "    " + SafeText.of(line)));
        lines.add("");
    }
}
