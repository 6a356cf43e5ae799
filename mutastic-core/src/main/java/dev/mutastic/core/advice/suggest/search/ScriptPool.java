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

/** The scripts of one search that others are made from, by how far they got the mutant. */
final class ScriptPool {
    private final Map<ScriptResult.Depth, List<Script>> byDepth =
            new EnumMap<>(ScriptResult.Depth.class);

    /** Each brought the operands of the mutated comparison nearer than those before it. */
    private final List<Script> nearing = new ArrayList<>();

    private final Set<String> fields = new HashSet<>();
    private ScriptResult.Depth depth = ScriptResult.Depth.NOT_REACHED;
    private long gap = Long.MAX_VALUE;

    /** Whether the script got further than any before it. */
    boolean add(Script script, ScriptResult.Effect effect) {
        byDepth.computeIfAbsent(effect.depth(), key -> new ArrayList<>()).add(script);
        boolean deeper = effect.depth().compareTo(depth) > 0;
        boolean nearer =
                depth.compareTo(ScriptResult.Depth.DIFFERED) < 0
                        && effect.gap() != 0
                        && Math.abs(effect.gap()) < gap;
        if (deeper) {
            depth = effect.depth();
        }
        if (nearer) {
            gap = Math.abs(effect.gap());
            nearing.add(0, script);
        }
        return fields.addAll(effect.fields()) || deeper || nearer;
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
            List<Script> scripts = at(depths[i]);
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
