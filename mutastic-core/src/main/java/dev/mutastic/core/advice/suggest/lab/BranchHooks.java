package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.worker.lab.TakenBranches;
import dev.mutastic.worker.lab.WideComparisons;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Has the main code tell the worker which branches it takes, and which wide numbers it compares.
 */
final class BranchHooks {
    private static final int PLACES = 1 << TakenBranches.PLACE_BITS;

    private BranchHooks() {}

    /** Two methods seldom share one, and then only blur what is followed. */
    static int numberOf(String method) {
        return method.hashCode() & 0xffff;
    }

    static String nameOf(ClassNode owner, MethodNode method) {
        return owner.name + "." + method.name + method.desc;
    }

    static void addTo(ClassNode owner, MethodNode method) {
        int first = numberOf(nameOf(owner, method)) * PLACES;
        int place = nameOf(owner, method).hashCode();
        for (AbstractInsnNode at : method.instructions.toArray()) {
            // A jump's target has a frame, which may name a new object by the label before it.
            boolean target = at instanceof FrameNode && at.getNext().getOpcode() != Opcodes.NEW;
            if (target || Instructions.isConditionalJump(at.getOpcode())) {
                place = place * 1_103_515_245 + 12_345;
                method.instructions.insert(at, pass(first + Math.floorMod(place >> 8, PLACES)));
            } else if (isWide(at)) {
                method.instructions.insertBefore(at, comparison(at.getOpcode()));
                method.instructions.remove(at);
            }
        }
        method.instructions.insert(pass(first + Math.floorMod(place, PLACES)));
    }

    /** Whether it is a jump on a comparison of longs or of floating-point numbers. */
    static boolean comparesWide(AbstractInsnNode jump) {
        AbstractInsnNode before = Instructions.previous(jump);
        return before != null && isWide(before) && Instructions.isConditionalJump(jump.getOpcode());
    }

    private static boolean isWide(AbstractInsnNode at) {
        return at.getOpcode() >= Opcodes.LCMP && at.getOpcode() <= Opcodes.DCMPG;
    }

    private static InsnList comparison(int opcode) {
        InsnList code = new InsnList();
        String owner = Type.getInternalName(WideComparisons.class);
        if (opcode == Opcodes.LCMP) {
            code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, owner, "longs", "(JJ)I"));
            return code;
        }
        code.add(new LdcInsnNode(opcode == Opcodes.FCMPL || opcode == Opcodes.DCMPL ? -1 : 1));
        code.add(
                opcode >= Opcodes.DCMPL
                        ? new MethodInsnNode(Opcodes.INVOKESTATIC, owner, "doubles", "(DDI)I")
                        : new MethodInsnNode(Opcodes.INVOKESTATIC, owner, "floats", "(FFI)I"));
        return code;
    }

    private static InsnList pass(int place) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(place));
        code.add(
                new MethodInsnNode(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(TakenBranches.class),
                        "pass",
                        "(I)V"));
        return code;
    }
}
