package dev.mutastic.aggregator.gate;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.core.event.MutantResult;
import dev.mutastic.core.model.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Every mutant that was asked for must be there, and be caught. A skipped one is not. */
record OnlyRule(List<String> ids) implements Rule {
    @Override
    public Outcome judge(RecordedRun run) throws IOException {
        List<MutantResult> mutants = new ArrayList<>();
        for (String file : run.files()) {
            mutants.addAll(run.mutantsIn(file, status -> true));
        }
        List<String> unknown = new ArrayList<>();
        Set<String> uncaught = new LinkedHashSet<>();
        for (String id : ids) {
            List<MutantResult> named = mutants.stream().filter(mutant -> names(id, mutant)).toList();
            if (named.isEmpty()) {
                unknown.add(id);
            }
            named.stream()
                    .filter(mutant -> !mutant.status().caught())
                    .forEach(mutant -> uncaught.add(mutant.id() + " (" + inWords(mutant.status()) + ")"));
        }
        List<String> failures = new ArrayList<>();
        if (!uncaught.isEmpty()) {
            failures.add("Not every mutant in mutastic.only is caught: " + String.join(", ", uncaught) + ".");
        }
        if (!unknown.isEmpty()) {
            failures.add(
                    "No mutant has the id %s. Its code may have changed, or these settings leave it out. Run without mutastic.only to see today's ids."
                            .formatted(String.join(" or ", unknown)));
        }
        return new Outcome(
                run.finished(),
                failures.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", failures)),
                failures.isEmpty() ? List.of("Every mutant asked for is caught.") : List.of());
    }

    private static boolean names(String id, MutantResult mutant) {
        String digits = id.strip().toLowerCase(Locale.ROOT);
        return mutant.get(MutantResult.FINGERPRINT).startsWith(digits.startsWith("m") ? digits.substring(1) : digits);
    }

    private static String inWords(Status status) {
        return switch (status) {
            case NO_COVERAGE -> "not covered";
            case IGNORED -> "skipped";
            default -> "missed";
        };
    }
}
