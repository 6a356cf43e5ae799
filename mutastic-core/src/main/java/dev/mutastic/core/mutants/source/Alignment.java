package dev.mutastic.core.mutants.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Pairs a method's instructions with the expected ones, keeping the order of both.
 *
 * <p>Either side may have entries that the other lacks. The heaviest pairing wins, and where
 * several are equally heavy, only the pairs that all of them agree on are kept.
 *
 * @param misfit how much of the two sides stayed unpaired, to choose between candidate bodies
 */
record Alignment(Map<AbstractInsnNode, SourceOrigin> origins, int misfit) {
    /** Bounds time and memory on generated code that repeats one call thousands of times. */
    private static final int MOST_PAIRS = 500_000;

    static Alignment of(List<Instruction> actual, List<Emission> expected) {
        List<Pair> pairs = possiblePairs(actual, expected);
        int[] upTo = heaviestChains(pairs, expected.size(), false);
        int[] onFrom = heaviestChains(pairs, expected.size(), true);
        int best = Arrays.stream(upTo).max().orElse(0);

        // A heaviest chain passes through each level from 1 to best exactly once. So a pair is in
        // all
        // of them if no other pair of any such chain shares a level with it.
        Pair[] holders = new Pair[best];
        BitSet contested = new BitSet(best);
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (upTo[i] + onFrom[i] - pair.weight == best) {
                for (int level = upTo[i] - pair.weight; level < upTo[i]; level++) {
                    if (holders[level] == null) {
                        holders[level] = pair;
                    } else if (!holders[level].agreesWith(pair)) {
                        contested.set(level);
                    }
                }
            }
        }
        Map<AbstractInsnNode, SourceOrigin> origins = new IdentityHashMap<>();
        for (int level = contested.nextClearBit(0);
                level < best;
                level = contested.nextClearBit(level + 1)) {
            origins.put(holders[level].instruction, holders[level].origin);
        }
        int total =
                actual.stream().mapToInt(each -> weight(each.traits())).sum()
                        + expected.stream().mapToInt(each -> weight(each.traits())).sum();
        return new Alignment(origins, total - 2 * best);
    }

    private static int weight(List<InstructionTrait> traits) {
        return traits.get(0).kind().weight;
    }

    /** In order of instruction, and then backwards by emission, so that no chain uses one twice. */
    private static List<Pair> possiblePairs(List<Instruction> actual, List<Emission> expected) {
        Map<InstructionTrait, List<Integer>> byTrait = new HashMap<>();
        for (int i = 0; i < expected.size(); i++) {
            for (InstructionTrait trait : expected.get(i).traits()) {
                byTrait.computeIfAbsent(trait, key -> new ArrayList<>()).add(i);
            }
        }
        List<Pair> pairs = new ArrayList<>();
        for (Instruction instruction : actual) {
            int first = pairs.size();
            for (InstructionTrait trait : instruction.traits()) {
                for (int index : byTrait.getOrDefault(trait, List.of())) {
                    Emission emission = expected.get(index);
                    if (emission.lines().contain(instruction.line())) {
                        pairs.add(
                                new Pair(
                                        instruction.node(),
                                        emission.origin(),
                                        index,
                                        trait.kind().weight));
                    }
                }
            }
            if (pairs.size() > MOST_PAIRS) {
                return List.of();
            }
            pairs.subList(first, pairs.size()).sort((a, b) -> b.emission - a.emission);
        }
        return pairs;
    }

    /**
     * For each pair, the weight of the heaviest chain that ends (or, backwards, starts) with it.
     */
    private static int[] heaviestChains(List<Pair> pairs, int emissions, boolean backwards) {
        int[] chains = new int[pairs.size()];
        int[] fenwickTree = new int[emissions + 1];
        for (int step = 0; step < pairs.size(); step++) {
            int i = backwards ? pairs.size() - 1 - step : step;
            Pair pair = pairs.get(i);
            int position = backwards ? emissions - 1 - pair.emission : pair.emission;
            int before = 0;
            for (int at = position; at > 0; at -= at & -at) {
                before = Math.max(before, fenwickTree[at]);
            }
            chains[i] = before + pair.weight;
            for (int at = position + 1; at <= emissions; at += at & -at) {
                fenwickTree[at] = Math.max(fenwickTree[at], chains[i]);
            }
        }
        return chains;
    }

    private record Pair(
            AbstractInsnNode instruction, SourceOrigin origin, int emission, int weight) {
        boolean agreesWith(Pair other) {
            return instruction == other.instruction && origin.sameAs(other.origin);
        }
    }
}
