package dev.mutastic.events.model;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Some mutants that {@linkplain Skip#untried could not be tried}, which every gate counts as
 * missed.
 *
 * @param reasons one for each mutant
 */
public record Untried(List<String> reasons) {
    /** For {@link BuildTool#say}. */
    public static final String NEXT_STEP =
            "Remove the cause, or leave such mutants out with mutastic.excludes or the {GOAL} {IGNORE}.";

    private static final int REASONS_NAMED = 3;

    public int count() {
        return reasons.size();
    }

    /** One sentence, with the causes. */
    public String inWords() {
        List<String> causes = reasons.stream().distinct().toList();
        return "%s could not be tried, and a gate counts %s as missed: %s%s."
                .formatted(
                        count() == 1 ? "1 mutant" : count() + " mutants",
                        count() == 1 ? "it" : "them",
                        causes.stream()
                                .limit(REASONS_NAMED)
                                .map(SafeText::of)
                                .collect(Collectors.joining("; ")),
                        causes.size() > REASONS_NAMED ? "; and more" : "");
    }
}
