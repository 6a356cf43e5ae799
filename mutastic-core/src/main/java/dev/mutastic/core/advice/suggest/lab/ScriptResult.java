package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import java.util.List;
import java.util.Optional;

/**
 * What came of a script, with and without a mutant.
 *
 * @param difference its script is cut short at a step that throws, or ends in added accessors
 * @param threwAt the step that threw with no mutant in, or -1
 * @param discarded whether it could not be run, hung with no mutant in, or tried to reach outside
 *     the JVM
 * @param leavesState whether it left static fields or JVM-wide settings changed, with no mutant in,
 *     so that as a test it could break its neighbours
 */
public record ScriptResult(
        Script script,
        Effect effect,
        Optional<Difference> difference,
        int threwAt,
        boolean discarded,
        boolean leavesState) {
    /** How far the mutant got, each further than the one before. */
    public enum Depth {
        NOT_REACHED,
        REACHED,
        /** It computed something else than the real code. */
        DIFFERED,
        /** That was still in a field when the script ended. */
        STORED
    }

    /**
     * What the mutant did.
     *
     * @param gap how near the operands of the mutated comparison came; 0 if that is not known
     * @param compared the two operands instead, if they are longs or floating-point numbers
     * @param fields those that end up different, as {@code com.example.Cart#total}
     * @param branches numbers that stand for the ways that it took near the mutant
     */
    public record Effect(
            Depth depth,
            long gap,
            List<Number> compared,
            List<String> fields,
            List<Integer> branches) {
        /** How far the operands of the mutated comparison stayed apart; 0 if that is not known. */
        public double apart() {
            return Math.abs(
                    compared.isEmpty()
                            ? gap
                            : compared.get(0).doubleValue() - compared.get(1).doubleValue());
        }

        public static Effect of(Depth depth) {
            return new Effect(depth, 0, List.of(), List.of(), List.of());
        }
    }

    static ScriptResult discarded(Script script) {
        return new ScriptResult(
                script, Effect.of(Depth.NOT_REACHED), Optional.empty(), -1, true, false);
    }

    /** Whether the mutated code ran. */
    public boolean reached() {
        return effect.depth() != Depth.NOT_REACHED;
    }
}
