package dev.mutastic.aggregator.queue;

import dev.mutastic.events.AgentText;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Rank;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One source line's missed mutants, and their place in the queue.
 *
 * @param mutants the lead first
 * @param legacy whether the baseline has them all
 */
public record Item(List<MutantResult> mutants, boolean legacy, Rank rank) {
    public MutantResult lead() {
        return mutants.get(0);
    }

    public Location location() {
        return lead().location();
    }

    /** The item once tests were looked for. Mutants that got one go first. */
    public Item withTests(UnaryOperator<MutantResult> searched) {
        return new Item(
                mutants.stream()
                        .map(searched)
                        .sorted(Comparator.comparing(mutant -> codeOf(mutant).isEmpty()))
                        .toList(),
                legacy,
                rank);
    }

    /** The {@code next-item}: the lead, with a {@code doneWhen} for all that its test catches. */
    public MutantResult event(BuildTool tool) {
        MutantResult event =
                lead().asNextItem()
                        .with(MutantResult.IDS, mutants.stream().map(MutantResult::id).toList())
                        .with(MutantResult.RANK, rank)
                        .with(MutantResult.DONE_WHEN, proofOf(lead(), mutants, tool).orElse(null));
        return event.with(MutantResult.RENDERED, AgentText.entry(event));
    }

    /**
     * The command that proves a mutant caught, together with the others that got the same test.
     * Empty for a mutant with no command.
     */
    public static Optional<String> proofOf(
            MutantResult mutant, List<MutantResult> others, BuildTool tool) {
        Optional<String> code = codeOf(mutant);
        List<String> ids =
                others.stream()
                        .filter(
                                other ->
                                        other.equals(mutant)
                                                || (code.isPresent() && code.equals(codeOf(other))))
                        .flatMap(other -> other.doneWhen(tool).stream())
                        .map(DoneWhen::id)
                        .distinct()
                        .toList();
        return mutant.doneWhen(tool)
                .map(command -> command.verify(ids))
                .or(() -> Optional.ofNullable(mutant.get(MutantResult.DONE_WHEN)));
    }

    private static Optional<String> codeOf(MutantResult mutant) {
        return Optional.ofNullable(mutant.get(MutantResult.SUGGESTED_TEST))
                .map(SuggestedTest::code);
    }
}
