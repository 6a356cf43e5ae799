package dev.mutastic.core.engine.instrument;

import dev.mutastic.worker.agent.Differs;
import dev.mutastic.worker.agent.Entered;
import dev.mutastic.worker.agent.LibraryCommands;
import dev.mutastic.worker.agent.OutwardCalls;
import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.SharedObjects;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.agent.Switch;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Builds the calls that instrumented code makes to the worker's agent. */
final class Calls {
    static final String SWITCH = Bridges.to(Switch.class);
    static final String STEPS = Bridges.to(Steps.class);
    static final String ENTERED = Bridges.to(Entered.class);
    static final String PROBES = Bridges.to(Probes.class);
    static final String DIFFERS = Bridges.to(Differs.class);
    static final String STATICS = Bridges.to(Statics.class);
    static final String OUTWARD_CALLS = Bridges.to(OutwardCalls.class);

    static final String COMMANDS = Bridges.to(LibraryCommands.class);
    static final String SHARED_OBJECTS = Bridges.to(SharedObjects.class);

    private Calls() {}

    static MethodInsnNode call(String owner, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
    }

    static AbstractInsnNode push(int value) {
        if (value >= -1 && value <= 5) {
            return new InsnNode(Opcodes.ICONST_0 + value);
        }
        if (value == (short) value) {
            return new IntInsnNode(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
        }
        return new LdcInsnNode(value);
    }

    static InsnList code(AbstractInsnNode... instructions) {
        InsnList list = new InsnList();
        for (AbstractInsnNode instruction : instructions) {
            list.add(instruction);
        }
        return list;
    }

    /** The instructions that run, without labels, frames and line numbers. */
    static List<AbstractInsnNode> real(MethodNode method) {
        List<AbstractInsnNode> real = new ArrayList<>(method.instructions.size());
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction.getOpcode() >= 0) {
                real.add(instruction);
            }
        }
        return real;
    }

    static boolean fallsThrough(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return !(opcode == Opcodes.GOTO
                || opcode == Opcodes.ATHROW
                || (opcode >= Opcodes.RET && opcode <= Opcodes.RETURN));
    }
}
