package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.equivalent.Branches.Way;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Runs the original and the mutant side by side from a changed instruction, down every way that the
 * facts allow. They agree if on each way they do the same noticeable things in the same order, and
 * then leave the method alike, or meet at one instruction with the same values in use.
 *
 * <p>If they agree from each changed instruction, no whole run can tell them apart either: it is a
 * chain of stretches that are the same code, and stretches that were shown to agree.
 */
final class Lockstep {
    /** Most proofs take under twenty. */
    private static final int MOST_STEPS = 160;

    /** A difference that has lasted through so many instructions seldom dies out. */
    private static final int MOST_STEPS_APART = 10;

    /** For the locals and the stack that a patch may use. */
    private static final int ROOM = 6;

    private static final int ORIGINAL = 0;
    private static final int MUTANT = 1;

    /**
     * @param inPatch how much of the patch of {@code at} has run
     * @param turned whether it has just gone back to the start of a loop
     */
    private record Run(
            Frame<Symbol> frame, AbstractInsnNode at, int inPatch, boolean moved, boolean turned) {
        Run in(Tie.Case tied, Facts facts) {
            return new Run(tied.in(frame, facts), at, inPatch, moved, turned);
        }
    }

    private final Invocation invocation;
    private final Blocks blocks;
    private final Map<AbstractInsnNode, List<AbstractInsnNode>> patches;
    private final Findings findings = new Findings();
    private int steps;
    private int stepsApart;
    private @Nullable Tie tie;
    private @Nullable AbstractInsnNode lastStore;

    /** What a proof went by, for {@link ProofWording}. */
    static final class Findings {
        /** Why a step did nothing, or how two values that count as alike may differ. */
        @Nullable String note;

        /** The name of a local that differed and was not read, or "" if it has none. */
        @Nullable String unread;

        boolean resultDropped;
        boolean onlyReturns = true;
    }

    /**
     * @param patches by the instruction that they replace
     */
    Lockstep(
            Invocation invocation,
            Blocks blocks,
            Map<AbstractInsnNode, List<AbstractInsnNode>> patches) {
        this.invocation = invocation;
        this.blocks = blocks;
        this.patches = patches;
    }

    /**
     * Null unless they agree.
     *
     * @param boundary whether the change only moves the boundary of a comparison
     */
    @Nullable Findings from(AbstractInsnNode changed, PathState state, boolean boundary) {
        tie =
                boundary && !Branches.takesTwo(changed.getOpcode())
                        ? Tie.of(state.peek(0), invocation.trusts(Trust.CUSTOM))
                        : null;
        steps = MOST_STEPS;
        Run original = new Run(state.frame(), changed, 0, false, false);
        Run mutant = new Run(state.withRoom(ROOM).frame(), changed, 0, false, false);
        return agree(new Run[] {original, mutant}, state.facts(), state.memory()) ? findings : null;
    }

    private boolean agree(Run[] runs, Facts known, Memory start) {
        Facts facts = known;
        Memory memory = start;
        @Nullable Evaluation[] waiting = new Evaluation[2];
        while (--steps >= 0 && stepsApart <= MOST_STEPS_APART) {
            if (haveMet(runs[ORIGINAL], runs[MUTANT], facts)) {
                findings.onlyReturns &= Instructions.returnsValue(runs[MUTANT].at.getOpcode());
                return true;
            }
            int turn =
                    waiting[ORIGINAL] != null
                            ? MUTANT
                            : waiting[MUTANT] != null ? ORIGINAL : behind(runs);
            AbstractInsnNode instruction = instruction(runs, turn);
            PathState state = new PathState(runs[turn].frame, facts, memory);
            if (Branches.isBranch(instruction)) {
                return agreeOnEachWay(runs, turn, Branches.of(instruction, state));
            }
            Evaluation step = Evaluation.of(invocation, instruction, state);
            if (!step.isNoticeable()) {
                note(runs[turn], instruction, step);
                facts = step.facts;
                runs[turn] = next(runs, turn, step.after().frame());
                continue;
            }
            waiting[turn] = step;
            Evaluation original = waiting[ORIGINAL];
            Evaluation mutant = waiting[MUTANT];
            if (original == null || mutant == null) {
                continue;
            } else if (!doTheSame(runs, original, mutant, facts)) {
                return false;
            }
            findings.onlyReturns &= Instructions.returnsValue(instruction.getOpcode());
            if (!original.completes()) {
                return true;
            }
            Frame<Symbol> frame = mutant.after().frame();
            int below = runs[MUTANT].frame.getStackSize() - mutant.operands().length;
            if (frame.getStackSize() > below) {
                frame.setStack(below, original.after().peek(0));
            }
            runs[ORIGINAL] = next(runs, ORIGINAL, original.after().frame());
            runs[MUTANT] = next(runs, MUTANT, frame);
            facts = original.facts;
            memory = original.memory;
            Arrays.fill(waiting, null);
        }
        return false;
    }

    private boolean agreeOnEachWay(Run[] runs, int turn, List<Way> ways) {
        for (Way way : ways) {
            Run[] after = runs.clone();
            Frame<Symbol> frame = way.state().frame();
            if (way.target() == null) {
                after[turn] = next(runs, turn, frame);
            } else {
                AbstractInsnNode at = Instructions.real(way.target());
                boolean back = blocks.position(at) <= blocks.position(runs[turn].at);
                after[turn] = new Run(frame, at, 0, true, back);
            }
            if (!agreeInEachCase(after, way.state().facts(), way.state().memory())) {
                return false;
            }
        }
        return true;
    }

    /** The way on which the changed comparison ties is taken once for each way to tie. */
    private boolean agreeInEachCase(Run[] runs, Facts facts, Memory memory) {
        Tie met = tie;
        if (met == null || !facts.isZero(met.comparison())) {
            return agree(runs, facts, memory);
        }
        tie = null;
        findings.note = met.custom();
        for (Tie.Case each : met.cases()) {
            Facts more = facts.with(each.value(), Order.EQUAL, each.known());
            Run[] after = {runs[ORIGINAL].in(each, more), runs[MUTANT].in(each, more)};
            if (!agree(after, more, memory)) {
                return false;
            }
        }
        tie = met;
        return true;
    }

    /** Which of the two goes next, so that neither runs past the place where they would meet. */
    private int behind(Run[] runs) {
        Run original = runs[ORIGINAL];
        Run mutant = runs[MUTANT];
        if (!original.moved || !mutant.moved || mutant.inPatch > 0) {
            return original.moved ? MUTANT : ORIGINAL;
        } else if (original.turned != mutant.turned) {
            return original.turned ? MUTANT : ORIGINAL;
        }
        return blocks.position(original.at) <= blocks.position(mutant.at) ? ORIGINAL : MUTANT;
    }

    private AbstractInsnNode instruction(Run[] runs, int turn) {
        Run run = runs[turn];
        List<AbstractInsnNode> patch = turn == MUTANT ? patches.get(run.at) : null;
        return patch == null ? run.at : patch.get(run.inPatch);
    }

    private Run next(Run[] runs, int turn, Frame<Symbol> frame) {
        Run run = runs[turn];
        List<AbstractInsnNode> patch = turn == MUTANT ? patches.get(run.at) : null;
        return patch != null && run.inPatch + 1 < patch.size()
                ? new Run(frame, run.at, run.inPatch + 1, true, false)
                : new Run(frame, Instructions.real(run.at.getNext()), 0, true, false);
    }

    private boolean haveMet(Run original, Run mutant, Facts facts) {
        int size = original.frame.getStackSize();
        if (original.at != mutant.at
                || !original.moved
                || !mutant.moved
                || mutant.inPatch > 0
                || size != mutant.frame.getStackSize()) {
            return false;
        }
        boolean alike = true;
        for (int i = size - 1; alike && i >= 0; i--) {
            alike = areAlike(original.frame.getStack(i), mutant.frame.getStack(i), facts);
        }
        alike = alike && localsAgree(original, mutant, original.at, facts);
        stepsApart += alike ? 0 : 1;
        return alike;
    }

    /** In all that the code from that instruction on may read. */
    private boolean localsAgree(Run original, Run mutant, AbstractInsnNode from, Facts facts) {
        for (int slot = 0; slot < original.frame.getLocals(); slot++) {
            if (!areAlike(original.frame.getLocal(slot), mutant.frame.getLocal(slot), facts)) {
                if (blocks.isRead(slot, from, patches.keySet())) {
                    return false;
                }
                String name =
                        lastStore == null
                                ? null
                                : Locals.name(invocation.method(), slot, lastStore);
                findings.unread = Objects.requireNonNullElse(name, "");
            }
        }
        return true;
    }

    private boolean doTheSame(Run[] runs, Evaluation original, Evaluation mutant, Facts facts) {
        AbstractInsnNode instruction = instruction(runs, ORIGINAL);
        if (!areAlike(instruction, instruction(runs, MUTANT))) {
            return false;
        }
        for (int i = 0; i < original.operands().length; i++) {
            if (!areAlike(original.operands()[i], mutant.operands()[i], facts)
                    && !returnsNoElements(instruction, original, mutant, facts)) {
                findings.resultDropped =
                        Instructions.returnsValue(instruction.getOpcode()) && isResultDropped();
                return findings.resultDropped;
            }
        }
        if (instruction.getOpcode() >= Opcodes.IRETURN
                && instruction.getOpcode() <= Opcodes.RETURN) {
            return true;
        }
        // It may throw, and the same handlers must then find the same values.
        List<TryCatchBlockNode> handlers = blocks.at(runs[ORIGINAL].at).handlers;
        if (!handlers.equals(blocks.at(runs[MUTANT].at).handlers)) {
            return false;
        }
        for (TryCatchBlockNode handler : handlers) {
            if (!localsAgree(runs[ORIGINAL], runs[MUTANT], handler.handler, facts)) {
                return false;
            }
        }
        return true;
    }

    private boolean returnsNoElements(
            AbstractInsnNode instruction, Evaluation original, Evaluation mutant, Facts facts) {
        boolean empty =
                instruction.getOpcode() == Opcodes.ARETURN
                        && invocation.trusts(Trust.CUSTOM)
                        && JdkCalls.isEmptyCollection(mutant.operands()[0])
                        && facts.isZero(JdkCalls.size(original.memory, original.operands()[0]));
        if (empty) {
            findings.note = "one empty collection is as good as another";
        }
        return empty;
    }

    private boolean isResultDropped() {
        List<Site> calls =
                invocation.trusts(Trust.HELPERS)
                        ? invocation.owner().privateCalls(invocation.method())
                        : List.of();
        for (Site call : calls) {
            int next = Instructions.real(call.instruction().getNext()).getOpcode();
            if (next != Opcodes.POP && next != Opcodes.POP2) {
                return false;
            }
        }
        return !calls.isEmpty();
    }

    private static boolean areAlike(AbstractInsnNode a, AbstractInsnNode b) {
        if (a == b || a.getOpcode() != b.getOpcode()) {
            return a == b;
        } else if (a instanceof MethodInsnNode x && b instanceof MethodInsnNode y) {
            return x.name.equals(y.name) && x.desc.equals(y.desc) && x.owner.equals(y.owner);
        } else if (a instanceof FieldInsnNode x && b instanceof FieldInsnNode y) {
            return x.name.equals(y.name) && x.desc.equals(y.desc) && x.owner.equals(y.owner);
        } else if (a instanceof TypeInsnNode x && b instanceof TypeInsnNode y) {
            return x.desc.equals(y.desc);
        } else if (a instanceof IntInsnNode x && b instanceof IntInsnNode y) {
            return x.operand == y.operand;
        }
        return a instanceof InsnNode;
    }

    private boolean areAlike(Symbol original, Symbol mutant, Facts facts) {
        if (facts.areSame(original, mutant)) {
            return true;
        }
        if (!invocation.trusts(Trust.CUSTOM)) {
            return false;
        } else if (Floats.isZero(original) && Floats.isZero(mutant)) {
            findings.note = "only the sign of a zero can differ";
            return true;
        }
        boolean empty = TextCalls.isEmpty(original, facts) && TextCalls.isEmpty(mutant, facts);
        if (empty) {
            findings.note = "only `==` can tell one empty string from another";
        }
        return empty;
    }

    private void note(Run run, AbstractInsnNode instruction, Evaluation step) {
        int opcode = instruction.getOpcode();
        if (step.note != null
                && (findings.note == null || !(instruction instanceof FieldInsnNode))) {
            findings.note = step.note;
        }
        if ((opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE) || opcode == Opcodes.IINC) {
            lastStore = run.at;
        }
    }
}
