package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Blocks.Block;
import dev.mutastic.core.mutants.equivalent.Branches.Way;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * What holds before each instruction of a method, found in one pass along its code.
 *
 * <p>A loop makes unknowns of the locals that it sets. For a number, the pass guesses that it never
 * falls below its first value, or never rises above it. If a turn of the loop may break that, by
 * overflow too, the pass is made again without the guess.
 */
final class MethodFlow {
    /** The last pass makes no guess. */
    private static final int PASSES = 4;

    final Blocks blocks;

    /** The states in which it returns. */
    final List<PathState> exits = new ArrayList<>();

    private final Invocation invocation;
    private final InsnList code;
    private final @Nullable PathState[] states;
    private final Map<Block, List<PathState>> arrivals = new IdentityHashMap<>();
    private final Map<Block, Frame<Symbol>> guesses = new IdentityHashMap<>();

    /** By the loop's rank and the local; null for all. */
    private final @Nullable BitSet wrongGuesses;

    private boolean guessedWrong;
    private boolean noticeable;

    private MethodFlow(Invocation invocation, Blocks blocks, @Nullable BitSet wrongGuesses) {
        this.invocation = invocation;
        this.blocks = blocks;
        this.wrongGuesses = wrongGuesses;
        this.code = invocation.method().instructions;
        this.states = new PathState[code.size()];
    }

    static MethodFlow of(Invocation invocation, Blocks blocks, PathState entry) {
        BitSet wrongGuesses = new BitSet();
        for (int pass = 1; ; pass++) {
            MethodFlow flow =
                    new MethodFlow(invocation, blocks, pass < PASSES ? wrongGuesses : null);
            flow.run(entry);
            if (!flow.guessedWrong) {
                return flow;
            }
        }
    }

    /** Null if the instruction cannot be reached. */
    @Nullable PathState before(AbstractInsnNode instruction) {
        return states[code.indexOf(instruction)];
    }

    /** Whether it may do anything but work out its result. */
    boolean isNoticeable() {
        return noticeable;
    }

    private void run(PathState entry) {
        arrivals.put(blocks.ordered.get(0), List.of(entry));
        for (Block block : blocks.ordered) {
            List<PathState> ways = arrivals.remove(block);
            if (ways == null) {
                continue;
            }
            PathState state = PathState.merged(ways);
            if (block.setInLoop != null) {
                state = inAnyTurn(block, block.setInLoop, state);
            }
            for (TryCatchBlockNode handler : block.handlers) {
                lead(block, handler.handler, state.caught(block.sets));
            }
            // A caller only needs to know that its callee throws, and not what.
            if (invocation.isFollowed() && code.get(block.end - 1).getOpcode() == Opcodes.ATHROW) {
                noticeable = true;
            } else {
                run(block, state);
            }
        }
    }

    private void run(Block block, PathState start) {
        PathState state = start;
        for (int i = block.first; i < block.end; i++) {
            AbstractInsnNode at = code.get(i);
            int opcode = at.getOpcode();
            if (opcode < 0) {
                continue;
            }
            states[i] = state;
            if (Branches.isBranch(at)) {
                for (Way way : Branches.of(at, state)) {
                    lead(block, way.target() == null ? at.getNext() : way.target(), way.state());
                }
                return;
            } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                exits.add(state);
                return;
            }
            Evaluation step = Evaluation.of(invocation, at, state);
            noticeable |= step.isNoticeable();
            if (!step.completes()) {
                return;
            }
            state = step.after();
        }
        lead(block, code.get(block.end), state);
    }

    private void lead(Block from, AbstractInsnNode target, PathState state) {
        Block to = blocks.at(target);
        if (to.rank > from.rank) {
            List<PathState> ways = arrivals.get(to);
            if (ways == null) {
                ways = new ArrayList<>(2);
                arrivals.put(to, ways);
            }
            ways.add(state);
            return;
        }
        Frame<Symbol> guessed = Objects.requireNonNull(guesses.get(to));
        for (int slot = 0; wrongGuesses != null && slot < guessed.getLocals(); slot++) {
            Symbol guess = guessed.getLocal(slot);
            Symbol now = state.frame().getLocal(slot);
            if (now != guess
                    && now != Symbol.UNSET
                    && now.sort == guess.sort
                    && !guess.bounds.contains(state.facts().range(now))) {
                wrongGuesses.set(to.rank * guessed.getLocals() + slot);
                guessedWrong = true;
            }
        }
    }

    private PathState inAnyTurn(Block head, BitSet set, PathState first) {
        PathState state = first.forgetting(set);
        Frame<Symbol> frame = state.frame();
        for (int slot = set.nextSetBit(0); slot >= 0; slot = set.nextSetBit(slot + 1)) {
            Symbol start = first.frame().getLocal(slot);
            if (start != Symbol.UNSET
                    && start.sort.isWhole()
                    && wrongGuesses != null
                    && !wrongGuesses.get(head.rank * frame.getLocals() + slot)) {
                Range range = first.facts().range(start);
                Range all = start.sort.all;
                Range guess =
                        countsDown(slot)
                                ? new Range(all.least(), range.most())
                                : new Range(range.least(), all.most());
                frame.setLocal(slot, Symbol.unknown(start.sort, guess));
            }
        }
        guesses.put(head, frame);
        return state;
    }

    private boolean countsDown(int slot) {
        for (AbstractInsnNode at = code.getFirst(); at != null; at = at.getNext()) {
            if (at instanceof IincInsnNode step && step.var == slot) {
                return step.incr < 0;
            }
        }
        return false;
    }
}
