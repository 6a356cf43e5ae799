package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the boundary of {@code if (fill > buffer.length - n) flush()} where the change only makes a
 * buffer of bytes or characters go to its stream one step sooner. The change that makes it go too
 * late stays.
 */
final class EarlyFlushRule implements SkipRule {
    private static final int DEEPEST = 2;

    @Override
    public Optional<Skip> check(Site site, Change change) {
        BoundaryWays ways = BoundaryWays.of(site, change);
        return SkipRule.skipIf(
                ways != null && (emptiesSooner(site, ways) || bypassesSooner(site, ways)),
                SkipKind.ARID,
                "a buffer is only written out one step sooner");
    }

    private static boolean emptiesSooner(Site jump, BoundaryWays ways) {
        AbstractInsnNode call = Instructions.next(ways.mutant());
        return call != null
                && ways.mutant().getOpcode() == Opcodes.ALOAD
                && comparesBuffer(jump, call)
                && onlyWrites(call.getNext(), ways.original());
    }

    /** {@code flush(); if (n > buffer.length) { out.write(given); return; }}. */
    private static boolean bypassesSooner(Site jump, BoundaryWays ways) {
        AbstractInsnNode before = Instructions.previous(jump.instruction());
        while (before != null && Purity.isPure(jump.at(before))) {
            before = Instructions.previous(before);
        }
        AbstractInsnNode first = ways.mutant();
        while (first != null && Purity.isPure(jump.at(first))) {
            first = Instructions.next(first);
        }
        return before != null
                && first != null
                && isWrite(first)
                && comparesBuffer(jump, before)
                && onlyWrites(first, ways.original());
    }

    /** Whether the call empties a buffer, and the jump asks for its size or how full it is. */
    private static boolean comparesBuffer(Site jump, AbstractInsnNode call) {
        Set<String> fields = emptiedBy(jump, call, DEEPEST);
        return !fields.isEmpty() && readsAny(jump, fields);
    }

    /** The array that the call writes to a stream, and the counts that it resets; or none. */
    private static Set<String> emptiedBy(Site site, AbstractInsnNode instruction, int depth) {
        CalledMethod callee =
                depth > 0 && instruction instanceof MethodInsnNode call && call.desc.equals("()V")
                        ? CalledMethod.of(site.owner(), call)
                        : null;
        if (callee == null) {
            return Set.of();
        }
        Set<String> fields = new HashSet<>();
        boolean writes = false;
        boolean resets = false;
        for (AbstractInsnNode at : callee.method().instructions) {
            Site inner = callee.start().at(at);
            if (isWrite(at) && inner.operand(1) instanceof FieldInsnNode array) {
                writes = true;
                fields.add(array.name);
            } else if (at.getOpcode() == Opcodes.PUTFIELD
                    && at.getPrevious().getOpcode() == Opcodes.ICONST_0) {
                resets = true;
                fields.add(((FieldInsnNode) at).name);
            } else {
                Set<String> deeper = emptiedBy(inner, at, depth - 1);
                if (!deeper.isEmpty()) {
                    return deeper;
                }
            }
        }
        return writes && resets ? fields : Set.of();
    }

    private static boolean readsAny(Site user, Set<String> fields) {
        for (int i = 0; i < 2; i++) {
            AbstractInsnNode maker = user.operand(i);
            if (maker instanceof FieldInsnNode field
                    ? fields.contains(field.name)
                    : maker != null
                            && !(maker instanceof VarInsnNode)
                            && readsAny(user.at(maker), fields)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the code up to the end does no more than pass what it was given to a stream. */
    private static boolean onlyWrites(AbstractInsnNode from, AbstractInsnNode end) {
        for (AbstractInsnNode at = from; at != null; at = at.getNext()) {
            int opcode = at.getOpcode();
            if (at == end) {
                return true;
            } else if (!(opcode <= Opcodes.SALOAD
                    || Instructions.isConditionalJump(opcode)
                    || opcode == Opcodes.GETFIELD
                    || opcode == Opcodes.ARRAYLENGTH
                    || opcode == Opcodes.RETURN
                    || isWrite(at))) {
                return false;
            }
        }
        return false;
    }

    private static boolean isWrite(AbstractInsnNode at) {
        return at instanceof MethodInsnNode call
                && call.name.equals("write")
                && call.owner.startsWith("java/io/")
                && call.desc.endsWith("II)V");
    }
}
