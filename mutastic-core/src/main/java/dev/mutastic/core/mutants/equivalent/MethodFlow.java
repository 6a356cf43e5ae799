package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.Instructions;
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
    private final Map<Block, List<Guess>> guesses = new IdentityHashMap<>();

    /** By their numbers; null for all. */
    private final @Nullable BitSet wrongGuesses;

    private boolean guessedWrong;
    private boolean noticeable;

    /** That a local stands in this order to the limit, at the start of each turn of a loop. */
    private record Guess(int number, int slot, int order, Symbol limit) {
        boolean holdsIn(PathState state) {
            Symbol now = state.frame().getLocal(slot);
            return now == Symbol.UNSET
                    || now.sort != limit.sort
                    || !Order.allows(state.facts().order(now, limit), Order.not(order));
        }
    }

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

    /** The same for each way that leads to it, if several meet there. It must be reachable. */
    List<PathState> waysTo(AbstractInsnNode instruction) {
        Block block = blocks.at(instruction);
        boolean meet =
                block.setInLoop == null && Instructions.real(code.get(block.first)) == instruction;
        return Objects.requireNonNull(
                meet ? arrivals.get(block) : List.of(Objects.requireNonNull(before(instruction))));
    }

    /** Whether it may do anything but work out its result. */
    boolean isNoticeable() {
        return noticeable;
    }

    private void run(PathState entry) {
        arrivals.put(blocks.ordered.get(0), List.of(entry));
        for (Block block : blocks.ordered) {
            List<PathState> ways = arrivals.get(block);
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
        for (Guess guess : Objects.requireNonNull(guesses.get(to))) {
            if (wrongGuesses != null && !guess.holdsIn(state)) {
                wrongGuesses.set(guess.number);
                guessedWrong = true;
            }
        }
    }

    private PathState inAnyTurn(Block head, BitSet set, PathState first) {
        PathState state = first.forgetting(set);
        Frame<Symbol> frame = state.frame();
        Facts facts = state.facts();
        List<Guess> made = new ArrayList<>(2);
        for (int slot = set.nextSetBit(0); slot >= 0; slot = set.nextSetBit(slot + 1)) {
            Symbol start = first.frame().getLocal(slot);
            int number = 2 * (head.rank * frame.getLocals() + slot);
            if (start == Symbol.UNSET
                    || !start.sort.isWhole()
                    || wrongGuesses == null
                    || wrongGuesses.get(number)) {
                continue;
            }
            Range range = first.facts().range(start);
            boolean down = countsDown(slot);
            int order = down ? Order.AT_MOST : Order.AT_LEAST;
            Symbol limit = Symbol.whole(start.sort, down ? range.most() : range.least());
            Symbol value = Symbol.unknown(start.sort, start.sort.all.where(order, limit.bounds));
            frame.setLocal(slot, value);
            made.add(new Guess(number, slot, order, limit));
            // As in trimming a text, whose end is then compared with the length that it came from.
            if (down && !range.isSingle() && !wrongGuesses.get(number + 1)) {
                facts = facts.with(value, order, start);
                made.add(new Guess(number + 1, slot, order, start));
            }
        }
        guesses.put(head, made);
        return state.given(facts);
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
