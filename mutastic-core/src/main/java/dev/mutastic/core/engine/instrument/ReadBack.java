package dev.mutastic.core.engine.instrument;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds commands such as {@code pool.setSize(Math.max(pool.getSize(), needed))}. Their operand may
 * be what an earlier run has set, so it shows nothing that it is the usual one.
 */
final class ReadBack {
    private ReadBack() {}

    /** {@code code} is the method's real instructions. To save a value and put it back is safe. */
    static boolean feeds(AbstractInsnNode command, List<AbstractInsnNode> code) {
        if (command instanceof MethodInsnNode call && !call.name.startsWith("set")) {
            return false;
        }
        int at = code.indexOf(command);
        for (int i = 0; i < at; i++) {
            if (reads(code.get(i), command) && !onlyKeeps(code.subList(i + 1, at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean reads(AbstractInsnNode read, AbstractInsnNode command) {
        if (read instanceof MethodInsnNode getter && command instanceof MethodInsnNode setter) {
            String property = setter.name.substring("set".length());
            return getter.owner.equals(setter.owner)
                    && (getter.name.equals("get" + property)
                            || getter.name.equals("is" + property));
        }
        return read instanceof FieldInsnNode from
                && command instanceof FieldInsnNode to
                && (from.getOpcode() == Opcodes.GETSTATIC || from.getOpcode() == Opcodes.GETFIELD)
                && from.owner.equals(to.owner)
                && from.name.equals(to.name);
    }

    /** Whether the code stores a value first, loads it last, and does not change it in between. */
    private static boolean onlyKeeps(List<AbstractInsnNode> code) {
        return code.size() > 1
                && code.get(0) instanceof VarInsnNode saved
                && code.get(code.size() - 1) instanceof VarInsnNode restored
                && saved.var == restored.var
                && code.stream()
                        .filter(each -> assigns(each, saved.var))
                        .toList()
                        .equals(List.of(saved));
    }

    private static boolean assigns(AbstractInsnNode instruction, int local) {
        return instruction instanceof VarInsnNode store
                ? store.var == local && store.getOpcode() >= Opcodes.ISTORE
                : instruction instanceof IincInsnNode step && step.var == local;
    }
}
