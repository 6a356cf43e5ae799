package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Knows the counters, iterators and tests that {@code for} and {@code repeat} are made of. */
final class ForLoops {
    private ForLoops() {}

    static boolean isPlumbing(Site site) {
        AbstractInsnNode at = site.instruction();
        if (at instanceof IincInsnNode step) {
            return Locals.name(site.method(), step.var, at) == null || counter(site, at) >= 0;
        } else if (NearbyCode.is(at, Opcodes.IADD) || NearbyCode.is(at, Opcodes.LADD)) {
            AbstractInsnNode store =
                    Instructions.step(
                            at, NearbyCode.is(Instructions.step(at, 1), Opcodes.I2C) ? 2 : 1);
            return counter(site, store) >= 0 || countsIndex(site, at) || findsLast(site, at);
        } else if (at instanceof MethodInsnNode) {
            return NearbyCode.calls(at, "getProgressionLastElement")
                    || usesHiddenIterator(site, at);
        } else if (NearbyCode.is(at, Opcodes.ISTORE) && NearbyCode.isHidden(site, at)) {
            return site.flow().users(at).stream().anyMatch(load -> isStepped(site, load));
        }
        return Instructions.isConditionalJump(site.opcode())
                && (usesHiddenIterator(site, Instructions.step(at, -1))
                        || testsCounter(site)
                        || testsHiddenCounter(site));
    }

    private static boolean usesHiddenIterator(Site site, @Nullable AbstractInsnNode at) {
        return (NearbyCode.calls(at, "hasNext", "next")
                        && NearbyCode.isHidden(site, Instructions.step(at, -1)))
                || (NearbyCode.calls(at, "iterator")
                        && NearbyCode.isHidden(site, Instructions.step(at, 1)));
    }

    /** The index of {@code withIndex()}: a hidden variable that is one more than it was. */
    private static boolean countsIndex(Site site, @Nullable AbstractInsnNode add) {
        return NearbyCode.is(add, Opcodes.IADD)
                && NearbyCode.is(Instructions.step(add, -1), Opcodes.ICONST_1)
                && Instructions.step(add, -2) instanceof VarInsnNode load
                && Instructions.step(add, 1) instanceof VarInsnNode store
                && load.var == store.var
                && NearbyCode.isHidden(site, load)
                && NearbyCode.isHidden(site, store);
    }

    /** The last of {@code indices}, or of a range with {@code until}. */
    private static boolean findsLast(Site site, AbstractInsnNode add) {
        return NearbyCode.is(Instructions.step(add, -1), Opcodes.ICONST_M1)
                && NearbyCode.is(Instructions.step(add, 1), Opcodes.ISTORE)
                && NearbyCode.isHidden(site, Instructions.step(add, 1));
    }

    /** Some loops step a hidden counter first, and test it at their end. */
    private static boolean testsHiddenCounter(Site site) {
        return NearbyCode.makers(site, site.instruction())
                .anyMatch(
                        at ->
                                at instanceof VarInsnNode load
                                        && NearbyCode.isHidden(site, load)
                                        && isSteppedOnLine(site, load.var));
    }

    private static boolean isSteppedOnLine(Site site, int slot) {
        return Instructions.in(site.method())
                .anyMatch(
                        at ->
                                at instanceof IincInsnNode step
                                        && step.var == slot
                                        && site.at(step).classLine() == site.classLine());
    }

    private static boolean isStepped(Site site, AbstractInsnNode load) {
        return load instanceof IincInsnNode
                || countsIndex(site, Instructions.step(load, 2))
                || site.flow().operands(load).stream()
                        .flatMap(List::stream)
                        .anyMatch(IincInsnNode.class::isInstance);
    }

    /**
     * The slot that the instruction steps, if it ends a {@code for} loop; otherwise -1. Unlike a
     * {@code while} loop's, that step is on the line where the variable is declared.
     */
    private static int counter(Site site, @Nullable AbstractInsnNode at) {
        if (at == null
                || !(Instructions.step(at, 1) instanceof JumpInsnNode back)
                || back.getOpcode() != Opcodes.GOTO
                || site.at(back.label).index() > site.at(at).index()) {
            return -1;
        }
        int slot =
                at instanceof IincInsnNode step
                        ? step.var
                        : at instanceof VarInsnNode store ? store.var : -1;
        int line = site.at(at).classLine();
        for (AbstractInsnNode before = Instructions.step(back.label, -1);
                before != null && site.at(before).classLine() == line;
                before = Instructions.step(before, -1)) {
            if (before instanceof VarInsnNode store
                    && store.var == slot
                    && store.getOpcode() >= Opcodes.ISTORE) {
                return slot;
            }
        }
        return -1;
    }

    /** Compares the counter with a bound on the loop's own line, to enter or leave the loop. */
    private static boolean testsCounter(Site site) {
        JumpInsnNode test = (JumpInsnNode) site.instruction();
        AbstractInsnNode last = Instructions.step(test.label, -2);
        int slot = counter(site, last);
        if (last == null || slot < 0 || site.at(last).classLine() != site.classLine()) {
            return false;
        }
        return NearbyCode.makers(site, test)
                .flatMap(
                        at ->
                                NearbyCode.is(at, Opcodes.LCMP)
                                        ? NearbyCode.makers(site, at)
                                        : Stream.of(at))
                .anyMatch(
                        at ->
                                at instanceof VarInsnNode load
                                        && (load.var == slot || NearbyCode.isHidden(site, load)));
    }
}
