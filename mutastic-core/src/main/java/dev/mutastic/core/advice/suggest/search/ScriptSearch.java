package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.project.Tuning;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** The search for one mutant. Each batch is made from the scripts that reached it. */
final class ScriptSearch {

    private static final int RECORDED = 150;
    private static final int FIRST_BATCH = 24;
    private static final int LARGEST_BATCH = 300;
    private static final int MOST_STEPS = 40;
    private static final int SWEPT = 8;
    private static final int MOST_SIMPLIFICATIONS = 12;
    private static final int CANDIDATES_PAST_POOR = 1_000;

    private final SearchMaterial material;
    private final ScriptChanges moves;
    private final Oddness oddness;
    private final Function<List<Script>, List<ScriptResult>> lab;
    private final Predicate<Script> allowed;
    private final long deadline;
    private final Set<List<ScriptStep>> tried = new HashSet<>();
    private final Deque<Script> planned = new ArrayDeque<>();
    private final List<Script> reaching = new ArrayList<>();
    private final List<Script> close = new ArrayList<>();
    private final Set<Script> seeds = new LinkedHashSet<>();

    /** Recorded scripts that reach the mutant, whose edges are tried when nothing else is due. */
    private final List<Script> unswept = new ArrayList<>();

    private int swept;
    private int tidied;
    private @Nullable Difference best;
    private int bestOddness = Integer.MAX_VALUE;

    ScriptSearch(
            SearchMaterial material,
            MethodNode mutated,
            Function<List<Script>, List<ScriptResult>> lab,
            Predicate<Script> allowed,
            long deadline) {
        this.material = material;
        this.moves = new ScriptChanges(material);
        this.oddness = new Oddness(material, mutated);
        this.lab = lab;
        this.allowed = allowed;
        this.deadline = deadline;
    }

    Optional<Difference> run(List<Script> recorded) {
        seeds.addAll(spread(recorded));
        close.addAll(seeds);
        planned.addAll(seeds);
        int limit = Tuning.MOST_CANDIDATES;
        int size = FIRST_BATCH;
        for (int made = 0; made < limit && bestOddness >= Oddness.POOR; made += size) {
            size = made == 0 ? size : Math.min(2 * size, LARGEST_BATCH);
            attempt(batch(size));
            if (best != null) {
                limit = Math.min(limit, made + CANDIDATES_PAST_POOR);
            }
            if (made + size >= Tuning.LEAST_CANDIDATES && System.nanoTime() - deadline > 0) {
                break;
            }
        }
        simplify();
        return Optional.ofNullable(best);
    }

    /** The shortest, and an even sample of the rest. */
    private static List<Script> spread(List<Script> recorded) {
        int stride = recorded.size() / RECORDED + 1;
        return IntStream.range(0, recorded.size())
                .filter(i -> i < FIRST_BATCH || i % stride == 0)
                .mapToObj(recorded::get)
                .toList();
    }

    private List<Script> batch(int size) {
        List<Script> batch = new ArrayList<>();
        while (planned.size() < size / 3 && !unswept.isEmpty()) {
            sweep(unswept.remove(material.choices().below(unswept.size())));
        }
        while (batch.size() < size * 2 / 3 && !planned.isEmpty()) {
            batch.add(planned.remove());
        }
        SeededChoices choices = material.choices();
        while (batch.size() < size) {
            List<Script> parents = !reaching.isEmpty() && choices.percent(85) ? reaching : close;
            boolean fresh = parents.isEmpty() || choices.percent(reaching.isEmpty() ? 40 : 15);
            batch.add(fresh ? moves.fresh() : moves.change(parent(parents)));
        }
        return batch.stream()
                .filter(script -> !script.steps().isEmpty())
                .flatMap(
                        each ->
                                Stream.concat(
                                        Stream.of(each), JdkRecipes.readingOutput(each).stream()))
                .toList();
    }

    /** Early ones are nearest to the tests' valid inputs; of two, the shorter is preferred. */
    private Script parent(List<Script> parents) {
        Script one = material.choices().pickEarly(parents);
        Script other = material.choices().pick(parents);
        return other.steps().size() < one.steps().size() || material.choices().percent(30)
                ? other
                : one;
    }

    /** Takes the plainest neighbour that still tells the mutant apart, until there is none. */
    private void simplify() {
        for (int round = 0; round < MOST_SIMPLIFICATIONS && best != null; round++) {
            Difference before = best;
            int toBeat = bestOddness;
            attempt(
                    NearbyScripts.simpler(before.script(), material.nearby()).stream()
                            .filter(script -> oddness.of(script) < toBeat)
                            .sorted(Comparator.comparingInt(oddness::of))
                            .limit(LARGEST_BATCH)
                            .toList());
            // A finding in hand gets a few rounds even when time is up, so that it is readable.
            if (bestOddness == toBeat || (round >= 5 && System.nanoTime() - deadline > 0)) {
                return;
            }
        }
    }

    private void attempt(List<Script> candidates) {
        List<Script> batch =
                candidates.stream()
                        .filter(
                                each ->
                                        !each.steps().isEmpty()
                                                && each.steps().size() <= MOST_STEPS)
                        .filter(each -> tried.add(each.steps()) && allowed.test(each))
                        .toList();
        if (!batch.isEmpty()) {
            lab.apply(batch).stream().filter(each -> !each.discarded()).forEach(this::learn);
        }
    }

    private void learn(ScriptResult comparison) {
        Script script = comparison.script();
        Difference difference = comparison.difference().orElse(null);
        if (comparison.leavesState()) {
            if (comparison.reached() && tidied++ < 3) {
                List<Script> tidy = moves.tidied(script);
                for (int i = tidy.size() - 1; i >= 0; i--) {
                    planned.addFirst(tidy.get(i));
                }
            }
            return;
        }
        if (difference != null) {
            int odd = oddness.of(difference);
            if (odd < bestOddness
                    && !oddness.rulesOut(difference)
                    && allowed.test(difference.script())) {
                best = difference;
                bestOddness = odd;
            }
        }
        int threwAt = comparison.threwAt();
        boolean ranToItsEnd = threwAt < 0 || threwAt == script.steps().size() - 1;
        if (!ranToItsEnd || JdkRecipes.readsOutput(script.last())) {
            return;
        }
        if (comparison.reached()) {
            reaching.add(script);
            if (swept++ < SWEPT) {
                sweep(script);
            } else if (seeds.contains(script)) {
                unswept.add(script);
            }
        } else if (threwAt < 0) {
            close.add(script);
        }
    }

    private void sweep(Script script) {
        moves.questioned(script).forEach(planned::addFirst);
        NearbyScripts.atEdges(script, material.nearby()).stream().limit(120).forEach(planned::add);
    }
}
