package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Small questions that the rules ask of instructions, any of which may be missing. */
final class NearbyCode {
    private NearbyCode() {}

    static boolean is(@Nullable AbstractInsnNode at, int opcode) {
        return at != null && at.getOpcode() == opcode;
    }

    static boolean calls(@Nullable AbstractInsnNode at, String... names) {
        return at instanceof MethodInsnNode call && Arrays.asList(names).contains(call.name);
    }

    static boolean isConstant(AbstractInsnNode at) {
        return at.getOpcode() >= Opcodes.ACONST_NULL && at.getOpcode() <= Opcodes.LDC;
    }

    /** Where a conditional jump leads, whichever way it goes; nowhere for anything else. */
    static List<AbstractInsnNode> ways(AbstractInsnNode at) {
        if (at instanceof JumpInsnNode jump && Instructions.isConditionalJump(at.getOpcode())) {
            return Stream.of(jump, jump.label)
                    .flatMap(from -> Stream.ofNullable(Instructions.next(from)))
                    .toList();
        }
        return List.of();
    }

    /** Whatever may have made any of the instruction's operands. */
    static Stream<AbstractInsnNode> makers(Site site, AbstractInsnNode at) {
        return site.flow().operands(at).stream().flatMap(List::stream);
    }

    /** Whether it reads or writes a local variable that the source has no name for. */
    static boolean isHidden(Site site, @Nullable AbstractInsnNode at) {
        return at instanceof VarInsnNode variable
                && Locals.name(site.method(), variable.var, variable) == null;
    }
}
