package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Script;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The scripts of one search that others are made from, by how far they got the mutant. */
final class ScriptPool {
    private final Map<ScriptResult.Depth, List<Script>> byDepth =
            new EnumMap<>(ScriptResult.Depth.class);

    /** Each brought the operands of the mutated comparison nearer than those before it. */
    private final List<Script> nearing = new ArrayList<>();

    /** At each depth, those that took a way near the mutant that none before them took. */
    private final Map<ScriptResult.Depth, List<Script>> exploring =
            new EnumMap<>(ScriptResult.Depth.class);

    private final Map<ScriptResult.Depth, Set<Integer>> branches =
            new EnumMap<>(ScriptResult.Depth.class);
    private final Set<String> fields = new HashSet<>();
    private ScriptResult.Depth depth = ScriptResult.Depth.NOT_REACHED;
    private double gap = Double.POSITIVE_INFINITY;

    /** Whether the script got further than any before it. */
    boolean add(Script script, ScriptResult.Effect effect) {
        byDepth.computeIfAbsent(effect.depth(), key -> new ArrayList<>()).add(script);
        boolean deeper = effect.depth().compareTo(depth) > 0;
        double apart = effect.apart();
        // Real numbers can creep nearer for ever, so only a clear step counts.
        boolean nearer =
                depth.compareTo(ScriptResult.Depth.DIFFERED) < 0
                        && apart > 0
                        && apart < (effect.compared().isEmpty() ? gap : gap / 2);
        if (deeper) {
            depth = effect.depth();
        }
        if (nearer) {
            gap = apart;
            nearing.add(0, script);
        }
        return fields.addAll(effect.fields()) || deeper || nearer;
    }

    /** Whether the script, which has been added, took a new way and got as far as any. */
    boolean explores(Script script, ScriptResult.Effect effect) {
        boolean fresh =
                branches.computeIfAbsent(effect.depth(), key -> new HashSet<>())
                        .addAll(effect.branches());
        if (fresh) {
            exploring.computeIfAbsent(effect.depth(), key -> new ArrayList<>()).add(script);
        }
        return fresh && effect.depth() == depth;
    }

    /** The first that got furthest, and then those that took other ways there. */
    List<Script> furthest(int first, int most) {
        return Stream.concat(
                        at(depth).stream().limit(first),
                        exploring.getOrDefault(depth, List.of()).stream())
                .distinct()
                .limit(most)
                .toList();
    }

    ScriptResult.Depth depth() {
        return depth;
    }

    List<Script> at(ScriptResult.Depth wanted) {
        return byDepth.getOrDefault(wanted, List.of());
    }

    /** Mostly one that got far; none if a script should be made from nothing. */
    Optional<Script> parent(SeededChoices choices) {
        if (depth == ScriptResult.Depth.REACHED && !nearing.isEmpty() && choices.percent(30)) {
            return Optional.of(choices.pickEarly(nearing));
        }
        ScriptResult.Depth[] depths = ScriptResult.Depth.values();
        for (int i = depth.ordinal(); i >= 0; i--) {
            List<Script> varied = exploring.getOrDefault(depths[i], List.of());
            List<Script> scripts =
                    !varied.isEmpty() && choices.percent(75) ? varied : at(depths[i]);
            if (!scripts.isEmpty() && choices.percent(i == 0 ? 55 : 70)) {
                // Early ones are nearest to the tests' valid inputs; of two, the shorter is better.
                Script one = choices.pickEarly(scripts);
                Script other = choices.pick(scripts);
                return Optional.of(
                        other.steps().size() < one.steps().size() || choices.percent(30)
                                ? other
                                : one);
            }
        }
        return Optional.empty();
    }
}
