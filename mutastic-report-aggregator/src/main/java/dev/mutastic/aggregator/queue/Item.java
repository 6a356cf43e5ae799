package dev.mutastic.aggregator.queue;

import dev.mutastic.events.AgentText;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Rank;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The missed mutants of one gap in the tests, and their place in the queue.
 *
 * @param mutants the lead first
 * @param legacy whether the baseline has them all
 * @param link null if they only share a line
 */
public record Item(List<MutantResult> mutants, boolean legacy, @Nullable Link link, Rank rank) {
    static <T> Item of(MissGroup<T> group, Function<T, MutantResult> result) {
        return new Item(
                group.misses().stream().map(result).toList(),
                group.legacy(),
                group.link(),
                group.rank());
    }

    public MutantResult lead() {
        return mutants.get(0);
    }

    public Location location() {
        return lead().location();
    }

    /** The item after a closer look at its mutants. Those that got a test go first. */
    public Item withTests(UnaryOperator<MutantResult> searched) {
        return new Item(
                mutants.stream()
                        .map(searched)
                        .sorted(Comparator.comparing(mutant -> codeOf(mutant).isEmpty()))
                        .toList(),
                legacy,
                link,
                rank);
    }

    /** The same items, each joined by the later ones whose lead got the same test. */
    public static List<Item> withEachTestOnce(List<Item> items) {
        Map<Object, Item> byTest = new LinkedHashMap<>();
        for (Item item : items) {
            Object test =
                    MissLinks.lacks(item.lead()).stream()
                            .filter(lack -> lack.link() == Link.TEST)
                            .<Object>map(lack -> lack)
                            .findFirst()
                            .orElse(item.rank());
            byTest.merge(
                    test,
                    item,
                    (first, later) ->
                            new Item(
                                    Stream.concat(first.mutants.stream(), later.mutants.stream())
                                            .toList(),
                                    first.legacy,
                                    Objects.requireNonNullElse(
                                            first.link,
                                            Objects.requireNonNullElse(later.link, Link.TEST)),
                                    first.rank));
        }
        return List.copyOf(byTest.values());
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
