package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;

/** Puts a loop's condition back before its body: the Eclipse compiler jumps to it at the bottom. */
record LoopOrder(InsnList code) {

    /** The indexes of the first instruction of a body, and of the last jump back to it. */
    private record Loop(int start, int end) {
        boolean holds(int index) {
            return start <= index && index <= end;
        }
    }

    /** The same instructions in the order of the source. */
    List<Instruction> restore(List<Instruction> found) {
        List<Instruction> ordered = new ArrayList<>(found);
        List<Loop> turned = new ArrayList<>();
        for (Loop loop : loopsIn(found)) {
            // A body that starts with a loop starts at that loop's condition, below its body.
            Loop whole =
                    new Loop(
                            turned.stream()
                                    .filter(inner -> inner.holds(loop.start))
                                    .mapToInt(Loop::start)
                                    .min()
                                    .orElse(loop.start),
                            loop.end);
            Loop condition = new Loop(entryInto(whole), loop.end);
            if (condition.start > loop.start) {
                int top = ordered.indexOf(within(whole, ordered).get(0));
                List<Instruction> moved = within(condition, ordered);
                ordered.removeAll(moved);
                ordered.addAll(top, moved);
                turned.add(whole);
            }
        }
        return ordered;
    }

    /** Inner loops come first. */
    private List<Loop> loopsIn(List<Instruction> found) {
        Map<Integer, Loop> byStart = new HashMap<>();
        for (Instruction each : found) {
            if (each.node() instanceof JumpInsnNode jump
                    && code.indexOf(jump.label) < code.indexOf(jump)) {
                int start = code.indexOf(jump.label);
                byStart.put(start, new Loop(start, code.indexOf(jump)));
            }
        }
        return byStart.values().stream().sorted(Comparator.comparingInt(Loop::end)).toList();
    }

    /** The first place at which the loop is entered from outside. */
    private int entryInto(Loop loop) {
        AbstractInsnNode before = Instructions.previous(code.get(loop.start));
        if (before == null || Instructions.fallsThrough(before.getOpcode())) {
            return loop.start;
        }
        return IntStream.range(0, code.size())
                .filter(index -> !loop.holds(index))
                .mapToObj(code::get)
                .flatMap(at -> Instructions.targets(at).stream())
                .mapToInt(code::indexOf)
                .filter(loop::holds)
                .min()
                .orElse(loop.start);
    }

    private List<Instruction> within(Loop range, List<Instruction> all) {
        return all.stream().filter(each -> range.holds(code.indexOf(each.node()))).toList();
    }
}
