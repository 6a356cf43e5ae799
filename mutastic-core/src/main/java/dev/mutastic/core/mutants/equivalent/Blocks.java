package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method's straight stretches of code, in an order in which only loops lead back. */
final class Blocks {
    /** Larger methods are tables or generated, and would take long. */
    private static final int LARGEST = 5_000;

    /**
     * The instructions from {@code first} to before {@code end}. One set of handlers has them all.
     */
    static final class Block {
        final int first;
        int end;
        int rank = -1;
        final List<TryCatchBlockNode> handlers = new ArrayList<>(0);
        final BitSet sets = new BitSet();

        /** The locals that are set in the loop which starts here; null if none starts here. */
        @Nullable BitSet setInLoop;

        private final List<Block> next = new ArrayList<>(2);
        private final List<Block> before = new ArrayList<>(2);

        private Block(int first) {
            this.first = first;
        }
    }

    /** Those that can be reached. */
    final List<Block> ordered = new ArrayList<>();

    private final InsnList code;
    private final Block[] byIndex;

    private Blocks(MethodNode method) {
        code = method.instructions;
        byIndex = new Block[code.size()];
    }

    /** Null if the method is too large, has a subroutine, or has a loop with two ways in. */
    static @Nullable Blocks of(MethodNode method) {
        if (method.instructions.size() == 0 || method.instructions.size() > LARGEST) {
            return null;
        }
        Blocks blocks = new Blocks(method);
        if (!blocks.cut(method)) {
            return null;
        }
        blocks.visit(blocks.byIndex[0]);
        Collections.reverse(blocks.ordered);
        for (int rank = 0; rank < blocks.ordered.size(); rank++) {
            blocks.ordered.get(rank).rank = rank;
        }
        return blocks.findLoops() ? blocks : null;
    }

    Block at(AbstractInsnNode instruction) {
        return byIndex[code.indexOf(instruction)];
    }

    /** Grows along the code, except where a loop leads back. */
    int position(AbstractInsnNode instruction) {
        return at(instruction).rank * LARGEST + code.indexOf(instruction);
    }

    boolean hasLoop() {
        for (Block block : ordered) {
            if (block.setInLoop != null) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether the local may be read from here on, before it is set. To count it up is no reading.
     *
     * @param changed instructions that may do nothing, and go on to the next
     */
    boolean isRead(int slot, AbstractInsnNode from, Set<AbstractInsnNode> changed) {
        BitSet seen = new BitSet();
        Deque<AbstractInsnNode> open = new ArrayDeque<>();
        open.push(from);
        while (!open.isEmpty()) {
            for (AbstractInsnNode at = open.pop();
                    at != null && !seen.get(code.indexOf(at));
                    at = at.getNext()) {
                seen.set(code.indexOf(at));
                for (TryCatchBlockNode handler : at(at).handlers) {
                    open.push(handler.handler);
                }
                boolean goesOn = Instructions.fallsThrough(at.getOpcode());
                if (at instanceof VarInsnNode access && access.var == slot) {
                    if (at.getOpcode() <= Opcodes.ALOAD) {
                        return true;
                    }
                    goesOn = false;
                }
                open.addAll(Instructions.targets(at));
                if (!goesOn && !changed.contains(at)) {
                    break;
                }
            }
        }
        return false;
    }

    private boolean cut(MethodNode method) {
        BitSet starts = new BitSet();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            starts.set(code.indexOf(block.start));
            starts.set(code.indexOf(block.end));
            starts.set(code.indexOf(block.handler));
        }
        for (int i = 0; i < byIndex.length; i++) {
            AbstractInsnNode at = code.get(i);
            if (at.getOpcode() == Opcodes.JSR) {
                return false;
            } else if (Branches.isBranch(at) || !Instructions.fallsThrough(at.getOpcode())) {
                starts.set(i + 1);
                for (LabelNode target : Instructions.targets(at)) {
                    starts.set(code.indexOf(target));
                }
            }
        }
        for (int i = 0; i < byIndex.length; i++) {
            Block block = i == 0 || starts.get(i) ? new Block(i) : byIndex[i - 1];
            byIndex[i] = block;
            block.end = i + 1;
            AbstractInsnNode at = code.get(i);
            if (at instanceof IincInsnNode step) {
                block.sets.set(step.var);
            } else if (at instanceof VarInsnNode store && at.getOpcode() >= Opcodes.ISTORE) {
                block.sets.set(store.var);
            }
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            for (int i = code.indexOf(block.start);
                    i < code.indexOf(block.end);
                    i = byIndex[i].end) {
                byIndex[i].handlers.add(block);
            }
        }
        return true;
    }

    /** Visits what comes later in the source first, so that the order is mostly the source's. */
    private void visit(Block block) {
        block.rank = 0;
        for (AbstractInsnNode next : Instructions.successors(code.get(block.end - 1))) {
            block.next.add(at(next));
        }
        for (TryCatchBlockNode handler : block.handlers) {
            block.next.add(at(handler.handler));
        }
        for (int i = block.next.size() - 1; i >= 0; i--) {
            Block next = block.next.get(i);
            next.before.add(block);
            if (next.rank < 0) {
                visit(next);
            }
        }
        ordered.add(block);
    }

    private boolean findLoops() {
        for (Block head : ordered) {
            Deque<Block> open = new ArrayDeque<>(0);
            for (Block before : head.before) {
                if (before.rank >= head.rank) {
                    open.push(before);
                }
            }
            if (!open.isEmpty() && !findLoop(head, open)) {
                return false;
            }
        }
        return true;
    }

    private static boolean findLoop(Block head, Deque<Block> open) {
        BitSet sets = (BitSet) head.sets.clone();
        BitSet seen = new BitSet();
        seen.set(head.rank);
        while (!open.isEmpty()) {
            Block block = open.pop();
            if (block.rank < head.rank) {
                return false;
            } else if (!seen.get(block.rank)) {
                seen.set(block.rank);
                sets.or(block.sets);
                open.addAll(block.before);
            }
        }
        head.setInLoop = sets;
        return true;
    }
}
