package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.SafeText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A merged run's modules, a row each. Of very many, it shows those that most need a look. */
record ModuleTable(Console console) {
    private static final int ALL_UP_TO = 40;
    private static final int WORST_SHOWN = 20;
    private static final List<String> HEADINGS =
            List.of("Module", "Mutants", "Caught", "Missed", "Not covered", "Skipped", "Score");

    List<String> of(RunFinished run) {
        List<ModuleTotals> all = run.get(RunFinished.MODULES);
        if (all == null) {
            return List.of();
        }
        List<ModuleTotals> mutated =
                all.stream()
                        .filter(module -> module.mutants() + module.unjudgedCount() > 0)
                        .toList();
        List<ModuleTotals> shown = mutated.size() <= ALL_UP_TO ? mutated : worst(mutated);
        boolean shortNames =
                all.stream().map(ModuleTable::artifactId).distinct().count() == all.size();
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        shown.forEach(
                module ->
                        rows.add(cells(shortNames ? artifactId(module) : module.module(), module)));
        List<String> lines =
                new ArrayList<>(List.of("", console.paint(Style.STRONG, line(HEADINGS, rows))));
        for (int i = 0; i < shown.size(); i++) {
            int unjudged = shown.get(i).unjudgedCount();
            lines.add(
                    line(rows.get(i + 1), rows)
                            + (unjudged == 0 ? "" : "  " + unjudged + " unjudged")
                            + ownThreshold(shown.get(i)));
        }
        if (shown.size() < mutated.size()) {
            lines.add(
                    "... and "
                            + ConsoleWords.count(mutated.size() - shown.size(), "more module")
                            + " with scores no lower, in "
                            + RunRecorder.FILE_NAME);
        }
        if (mutated.size() < all.size()) {
            lines.add(
                    "... and "
                            + ConsoleWords.count(all.size() - mutated.size(), "module")
                            + " with nothing to mutate");
        }
        return lines;
    }

    /** Every module below its own threshold, and the lowest scores. */
    private static List<ModuleTotals> worst(List<ModuleTotals> modules) {
        List<ModuleTotals> sorted = new ArrayList<>(modules);
        sorted.sort(
                Comparator.comparingDouble(
                        module -> Objects.requireNonNullElse(module.score(), Double.MAX_VALUE)));
        List<ModuleTotals> worst = new ArrayList<>(sorted.subList(0, WORST_SHOWN));
        sorted.stream()
                .skip(WORST_SHOWN)
                .filter(module -> Boolean.FALSE.equals(module.passed()))
                .forEachOrdered(worst::add);
        return worst;
    }

    private static List<String> cells(String name, ModuleTotals module) {
        return List.of(
                SafeText.of(name),
                Integer.toString(module.mutants()),
                Integer.toString(module.tally().caught()),
                Integer.toString(module.survived()),
                Integer.toString(module.noCoverage()),
                Integer.toString(module.ignored()),
                module.score() == null ? "none" : module.score() + "%");
    }

    private static String line(List<String> cells, List<List<String>> rows) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            int column = i;
            int width =
                    rows.stream()
                            .mapToInt(row -> ConsoleWords.width(row.get(column)))
                            .max()
                            .orElse(0);
            String padding = " ".repeat(width - ConsoleWords.width(cells.get(i)));
            line.append(i == 0 ? cells.get(i) + padding : "  " + padding + cells.get(i));
        }
        return line.toString();
    }

    private String ownThreshold(ModuleTotals module) {
        if (module.passed() == null) {
            return "";
        }
        boolean passed = Boolean.TRUE.equals(module.passed());
        return "  "
                + console.paint(
                        passed ? Style.GOOD : Style.BAD,
                        (passed ? "meets" : "below") + " its own " + module.thresholdsInWords());
    }

    private static String artifactId(ModuleTotals module) {
        return module.module().substring(module.module().indexOf(':') + 1);
    }
}
