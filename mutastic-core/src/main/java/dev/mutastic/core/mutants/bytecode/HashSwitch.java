package dev.mutastic.core.mutants.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Reads {@code switch (text)} as the Eclipse compiler writes it. It has one switch, on the hash,
 * and each {@code equals} after that jumps straight to its arm. javac numbers the cases instead.
 */
public final class HashSwitch {
    private HashSwitch() {}

    /** The jump that is taken if the text is the label. */
    public record LabelTest(String label, JumpInsnNode jump) {}

    /** Empty unless the instruction is such a switch. */
    public static List<LabelTest> testsOf(AbstractInsnNode instruction) {
        List<LabelTest> tests = new ArrayList<>();
        if (!Instructions.isSwitch(instruction)
                || !(Instructions.previous(instruction) instanceof MethodInsnNode hash)
                || !hash.name.equals("hashCode")
                || !(Instructions.step(instruction, -2) instanceof VarInsnNode copy)
                || copy.getOpcode() != Opcodes.ASTORE) {
            return tests;
        }
        AbstractInsnNode at = Instructions.next(instruction);
        while (at instanceof VarInsnNode load
                && load.var == copy.var
                && Instructions.constant(Instructions.step(load, 1)) instanceof String label
                && Instructions.step(load, 2) instanceof MethodInsnNode call
                && call.name.equals("equals")
                && Instructions.step(load, 3) instanceof JumpInsnNode jump
                && jump.getOpcode() == Opcodes.IFNE) {
            tests.add(new LabelTest(label, jump));
            at = Instructions.next(jump);
            if (at != null && at.getOpcode() == Opcodes.GOTO) {
                at = Instructions.next(at);
            }
        }
        return tests;
    }
}
