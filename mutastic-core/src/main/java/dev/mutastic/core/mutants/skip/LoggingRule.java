package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.PackageUses;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Skips logging, the conditions that guard nothing else, and the values made only for it. */
final class LoggingRule extends PatternRule {
    LoggingRule() {
        super(SkipKind.ARID, "logging");
    }

    @Override
    boolean coversHelpers() {
        return true;
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> ends =
                Feeders.calls(
                        site, call -> Loggers.writes(site.owner(), call) || onlyLogs(site, call));
        Site maker = EnclosingCode.lambdaMaker(site);
        boolean suppliesMessage = maker != null && matches(maker);
        for (AbstractInsnNode at : site.method().instructions) {
            int opcode = at.getOpcode();
            AbstractInsnNode before =
                    opcode == Opcodes.IFEQ
                                    || opcode == Opcodes.PUTSTATIC
                                    || opcode == Opcodes.PUTFIELD
                            ? Instructions.previous(at)
                            : null;
            if (opcode == Opcodes.IFEQ
                    && (Loggers.asksLevel(before) || printsIfDebugging(site.at(at)))) {
                ends.addAll(guardedBlock(site.at(at)));
            } else if ((suppliesMessage && opcode == Opcodes.ARETURN)
                    || ((opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD)
                            && Loggers.fetches(before))) {
                ends.add(at);
            }
        }
        return Feeders.of(site, ends, at -> Loggers.prepares(at) || Helpers.isPure(site, at));
    }

    /** Whether the call is to a method that logs, does no more, and is no hook for a subclass. */
    private boolean onlyLogs(Site site, MethodInsnNode call) {
        CalledMethod callee =
                call.desc.endsWith(")V")
                                && (call.getOpcode() == Opcodes.INVOKESTATIC
                                        || call.owner.equals(site.owner().node().name))
                                && !call.name.equals("<init>")
                        ? CalledMethod.of(site.owner(), call)
                        : null;
        return callee != null
                && (PackageUses.isInternal(callee.method().access)
                        || (callee.method().access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) != 0)
                && !Feeders.calls(callee.start(), inner -> Loggers.writes(site.owner(), inner))
                        .isEmpty()
                && matchesAll(callee.start());
    }

    /** {@code if (debug) System.err.println(...)}. */
    private static boolean printsIfDebugging(Site guard) {
        return Loggers.asksForDebugging(Instructions.previous(guard.instruction()))
                && Sequence.through(
                                guard.instruction(),
                                ((JumpInsnNode) guard.instruction()).label::equals)
                        .stream()
                        .anyMatch(at -> Loggers.prints(guard.at(at)));
    }

    /** All of {@code if (log.isDebugEnabled()) { ... }}; or none, if it does more than log. */
    private static List<AbstractInsnNode> guardedBlock(Site guard) {
        LabelNode end = ((JumpInsnNode) guard.instruction()).label;
        List<AbstractInsnNode> block = Sequence.through(guard.instruction(), end::equals);
        Set<AbstractInsnNode> inside = Set.copyOf(block);
        return block.stream().allMatch(at -> staysInside(guard.at(at), inside)) ? block : List.of();
    }

    private static boolean staysInside(Site site, Set<AbstractInsnNode> block) {
        int opcode = site.opcode();
        List<AbstractInsnNode> users = site.flow().users(site.instruction());
        if (!block.containsAll(users)) {
            return false;
        } else if (site.instruction() instanceof MethodInsnNode call) {
            return !users.isEmpty()
                    || Loggers.writes(site.owner(), call)
                    || Loggers.prints(site)
                    || call.name.equals("<init>")
                    || appendsLocally(site, block);
        } else if (site.instruction() instanceof JumpInsnNode jump) {
            return block.contains(jump.label);
        } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            return site.operand(0) instanceof TypeInsnNode made
                    && made.getOpcode() == Opcodes.ANEWARRAY;
        }
        return opcode != Opcodes.PUTFIELD
                && opcode != Opcodes.PUTSTATIC
                && opcode != Opcodes.ATHROW
                && (opcode < Opcodes.IRETURN || opcode > Opcodes.RETURN);
    }

    /** Whether the call adds to a text that was started in the block. */
    private static boolean appendsLocally(Site site, Set<AbstractInsnNode> block) {
        return site.instruction() instanceof MethodInsnNode call
                && Purity.isBuilder(call)
                && site.flow()
                        .alwaysTakes(
                                call,
                                maker ->
                                        block.contains(maker)
                                                && (maker.getOpcode() == Opcodes.NEW
                                                        || (site.at(maker).index() < site.index()
                                                                && appendsLocally(
                                                                        site.at(maker), block))));
    }
}
