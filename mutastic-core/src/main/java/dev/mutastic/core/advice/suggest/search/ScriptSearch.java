package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.project.Tuning;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/**
 * The search for one mutant. Each batch is made from the scripts that got the mutant furthest, and
 * it gives up once many in a row get it no further.
 */
final class ScriptSearch {
    private static final int RECORDED = 72;
    private static final int FIRST_BATCH = 24;
    private static final int LARGEST_BATCH = 48;
    private static final int MOST_STEPS = 40;
    private static final int WHOLE_STEPS = 3;
    private static final int SWEPT = 3;
    private static final int MOST_SWEPT_CALLS = 5;
    private static final int MOST_OF_A_SWEEP = 60;
    private static final int FIRST_SEEDS = 6;
    private static final int FIRST_SIMPLER = 3;
    private static final int MOST_SIMPLIFICATIONS = 20;

    private final SearchMaterial material;
    private final ScriptChanges moves;
    private final FollowingCalls following;
    private final PrecedingCalls preceding;
    private final Oddness oddness;
    private final Function<List<Script>, List<ScriptResult>> lab;
    private final Predicate<Script> safe;
    private final Predicate<Script> writable;
    private final Set<List<ScriptStep>> tried = new HashSet<>();
    private final ScriptPool pool = new ScriptPool();

    /** What follows from a script that got further, and is tried before anything else. */
    private final Deque<Script> urgent = new ArrayDeque<>();

    /** What is aimed at the mutated code itself, and so does not wait behind the rest. */
    private final Deque<Script> telling = new ArrayDeque<>();

    private final Deque<Script> planned = new ArrayDeque<>();
    private final Set<String> sweptCalls = new HashSet<>();
    private final Set<String> preceded = new HashSet<>();
    private int made;
    private int madeAtProgress;
    private int madeAtNewWay;
    private int tidied;
    private int stopped;
    private boolean completed;
    private @Nullable Difference best;
    private int bestOddness = Integer.MAX_VALUE;

    ScriptSearch(
            SearchMaterial material,
            MethodNode mutated,
            Function<List<Script>, List<ScriptResult>> lab,
            Predicate<Script> safe,
            Predicate<Script> writable) {
        this.material = material;
        this.moves = new ScriptChanges(material);
        this.following = new FollowingCalls(material);
        this.preceding = new PrecedingCalls(material);
        this.oddness = new Oddness(material, mutated);
        this.lab = lab;
        this.safe = safe;
        this.writable = writable;
    }

    Optional<Difference> run(List<Script> recorded, SearchEffort effort) {
        List<Script> seeds = spread(recorded, effort.scaled(RECORDED));
        inGrowingBatches(
                seeds,
                FIRST_SEEDS,
                this::isDone,
                batch -> attempt(batch.stream().filter(writable).toList()));
        urgent.addAll(moves.onConstant());
        seeds.stream()
                .limit(FIRST_SEEDS)
                .forEach(seed -> urgent.addAll(new Functions(material).standIns(seed)));
        if (!isDone()
                && (pool.depth() == ScriptResult.Depth.NOT_REACHED
                        || seeds.stream().noneMatch(moves::isDirect))) {
            hurry(moves.direct());
        }
        int size = FIRST_BATCH;
        while (!isDone()
                && made < effort.scaled(Tuning.MOST_CANDIDATES)
                && (made - madeAtProgress < effort.scaled(patience())
                        || made - madeAtNewWay < effort.scaled(Tuning.CANDIDATES_WITH_NO_NEW_WAY))
                && !effort.isOverdue()) {
            List<Script> batch = batch(size);
            made += countOf(batch);
            attempt(batch);
            size = Math.min(2 * size, LARGEST_BATCH);
        }
        simplify();
        return Optional.ofNullable(best);
    }

    SearchOutcome outcome(Optional<FoundScript> found) {
        List<Script> deepest = pool.furthest(SWEPT, FIRST_BATCH);
        return new SearchOutcome(
                found, found.isPresent() && !isDone(), pool.depth(), completed, made, deepest);
    }

    private boolean isDone() {
        return bestOddness < Oddness.POOR;
    }

    /** A short script costs little, so more of them go to a mutant that computes something else. */
    private int countOf(List<Script> batch) {
        return pool.depth().compareTo(ScriptResult.Depth.DIFFERED) < 0
                ? batch.size()
                : batch.stream()
                                .mapToInt(
                                        each ->
                                                Math.min(
                                                        Math.max(1, each.steps().size()),
                                                        WHOLE_STEPS))
                                .sum()
                        / WHOLE_STEPS;
    }

    private int patience() {
        return best == null && pool.depth() != ScriptResult.Depth.NOT_REACHED
                ? Tuning.CANDIDATES_WITH_NO_PROGRESS
                : Tuning.CANDIDATES_WITH_NO_PROGRESS / 2;
    }

    /** The first, and an even sample of the rest. */
    private static List<Script> spread(List<Script> recorded, int most) {
        int stride = 2 * recorded.size() / Math.max(1, most) + 1;
        return IntStream.range(0, recorded.size())
                .filter(i -> recorded.size() <= most || i <= most / 2 || i % stride == 0)
                .mapToObj(recorded::get)
                .toList();
    }

    private List<Script> batch(int size) {
        List<Script> batch = new ArrayList<>();
        while (batch.size() < size / 2 && !telling.isEmpty()) {
            batch.add(telling.remove());
        }
        while (batch.size() < size * 2 / 3 && !urgent.isEmpty()) {
            batch.add(urgent.remove());
        }
        while (batch.size() < size * 5 / 6 && !planned.isEmpty()) {
            batch.add(planned.remove());
        }
        while (batch.size() < size) {
            batch.add(pool.parent(material.choices()).map(this::child).orElseGet(moves::fresh));
        }
        return batch;
    }

    private Script child(Script parent) {
        boolean look = pool.depth() == ScriptResult.Depth.STORED && material.choices().percent(35);
        if (look) {
            return following.someReader(parent);
        }
        // Where the calls are right, it is their values that keep the mutant from showing.
        boolean reached = pool.depth() != ScriptResult.Depth.NOT_REACHED;
        return reached && material.choices().percent(35)
                ? moves.withOtherValues(parent)
                : moves.change(parent);
    }

    /** Takes the plainest neighbour that still tells the mutant apart, until there is none. */
    private void simplify() {
        if (best != null && best.today() instanceof StepOutcome.Threw) {
            attempt(NearbyScripts.withNullForObject(best.script()));
        }
        for (int round = 0; round < MOST_SIMPLIFICATIONS && best != null; round++) {
            int toBeat = bestOddness;
            int own = oddness.of(best.script());
            List<Script> simpler =
                    new PlainerScripts(material)
                            .of(best.script()).stream()
                                    .filter(script -> !tried.contains(script.steps()))
                                    .distinct()
                                    .map(script -> Map.entry(script, oddness.of(script)))
                                    .filter(rated -> rated.getValue() < own)
                                    .sorted(Map.Entry.comparingByValue())
                                    .map(Map.Entry::getKey)
                                    .limit(2L * LARGEST_BATCH)
                                    .toList();
            inGrowingBatches(simpler, FIRST_SIMPLER, () -> bestOddness < toBeat, this::attempt);
            if (bestOddness == toBeat) {
                return;
            }
        }
    }

    /** Each script that tells the mutant apart is run many times to be sure, and one will do. */
    private static void inGrowingBatches(
            List<Script> scripts, int first, BooleanSupplier done, Consumer<List<Script>> action) {
        for (int from = 0, size = first;
                from < scripts.size() && !done.getAsBoolean();
                from += size, size *= 2) {
            action.accept(scripts.subList(from, Math.min(scripts.size(), from + size)));
        }
    }

    private void attempt(List<Script> candidates) {
        List<Script> batch =
                candidates.stream()
                        .filter(
                                each ->
                                        !each.steps().isEmpty()
                                                && each.steps().size() <= MOST_STEPS)
                        .filter(
                                each ->
                                        tried.add(each.steps())
                                                && material.isModest(each)
                                                && safe.test(each))
                        .toList();
        if (!batch.isEmpty()) {
            List<ScriptResult> all = lab.apply(batch);
            // With null or nothing for an argument, it may turn back before it has to be stopped.
            all.stream()
                    .filter(
                            each ->
                                    each.discarded()
                                            && each.reached()
                                            && !completed
                                            && stopped++ < SWEPT)
                    .forEach(each -> urgent.addAll(NearbyScripts.atExtremes(each.script())));
            List<ScriptResult> results = all.stream().filter(each -> !each.discarded()).toList();
            results.forEach(this::consider);
            if (!isDone()) {
                results.forEach(this::learn);
            }
        }
    }

    private void consider(ScriptResult result) {
        Difference difference = result.difference().orElse(null);
        if (difference == null || result.leavesState()) {
            return;
        }
        int odd = oddness.of(difference);
        if (odd < bestOddness
                && !oddness.rulesOut(difference)
                && safe.test(difference.script())
                && writable.test(difference.script())) {
            best = difference;
            bestOddness = odd;
        }
    }

    private void learn(ScriptResult result) {
        Script script = result.script();
        if (result.leavesState()) {
            if (result.reached() && tidied++ < 3) {
                hurry(moves.tidied(script));
            }
            return;
        }
        // A script that throws early is still of use up to there, if it came to the mutant.
        if (result.threwAt() >= 0) {
            if (!result.reached()) {
                return;
            }
            script = Scripts.head(script, result.threwAt() + 1);
        }
        completed |= result.reached() && result.threwAt() < 0;
        ScriptResult.Effect effect = result.effect();
        boolean further = pool.add(script, effect);
        if (further) {
            madeAtProgress = made;
        }
        if (pool.explores(script, effect)) {
            madeAtNewWay = made;
            if (preceded.size() < MOST_SWEPT_CALLS
                    && result.threwAt() < 0
                    && preceded.add(
                            effect.depth() + script.last().name() + script.steps().size())) {
                (result.reached() ? telling : planned).addAll(preceding.of(script));
            }
            planned.addAll(
                    TextInputs.edited(
                            script, text -> TextEdits.branching(text, material.nearby())));
            if (result.reached()) {
                telling.addAll(
                        TextInputs.edited(
                                script, text -> TextEdits.telling(text, material.nearby())));
            } else {
                planned.addAll(TextInputs.tried(script, material.nearby()));
                hurry(
                        NearbyScripts.withConstants(script, material.nearby()).stream()
                                .limit(MOST_OF_A_SWEEP)
                                .toList());
            }
        }
        // Each way in has its own arguments, and its own checks of them.
        boolean early =
                pool.at(effect.depth()).size() <= SWEPT
                        || (result.reached()
                                && sweptCalls.size() < MOST_SWEPT_CALLS
                                && sweptCalls.add(
                                        script.last().name() + script.last().descriptor()));
        if (!result.reached() || !(further || early)) {
            return;
        }
        NearbyScripts.atEdges(script, material.nearby()).stream()
                .limit(MOST_OF_A_SWEEP)
                .forEach(planned::add);
        if (early) {
            urgent.addAll(NearbyScripts.atExtremes(script));
            urgent.addAll(NearbyScripts.withTwins(script));
            urgent.addAll(moves.questioned(script));
            urgent.addAll(TextInputs.tried(script, material.nearby()));
            urgent.addAll(KeptArguments.of(script));
            urgent.addAll(new LowLimits(material).of(script));
            planned.addAll(SplitInputs.of(script));
        }
        closeGap(script, effect);
        if (effect.depth() == ScriptResult.Depth.STORED) {
            if (result.threwAt() < 0) {
                hurry(following.sequelsOf(script, effect.fields()));
            }
            hurry(following.readersOf(script, effect.fields()));
        } else if (effect.depth() == ScriptResult.Depth.DIFFERED && early && result.threwAt() < 0) {
            // The mark may be in a field that a library's class declares, where it is not seen.
            planned.addAll(following.sequelsOf(script, List.of()));
        }
    }

    /** Tries what may bring the operands of the mutated comparison together. */
    private void closeGap(Script script, ScriptResult.Effect effect) {
        if (effect.gap() != 0) {
            hurry(
                    ClosingScripts.closing(script, effect.gap()).stream()
                            .limit(MOST_OF_A_SWEEP / 2)
                            .toList());
            hurry(ClosingScripts.atConstant(script, effect.gap(), material.nearby()));
        }
        if (!effect.compared().isEmpty()) {
            hurry(
                    ClosingScripts.meeting(
                                    script, effect.compared().get(0), effect.compared().get(1))
                            .stream()
                            .limit(MOST_OF_A_SWEEP / 2)
                            .toList());
        }
    }

    private void hurry(List<Script> scripts) {
        for (int i = scripts.size() - 1; i >= 0; i--) {
            urgent.addFirst(scripts.get(i));
        }
    }
}
