package dev.mutastic.core.engine.instrument;

import static dev.mutastic.core.engine.instrument.Calls.call;
import static dev.mutastic.core.engine.instrument.Calls.code;
import static dev.mutastic.core.engine.instrument.Calls.push;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Tells the worker of static fields, class initialisers, and calls that vary from run to run. */
final class StateProbes {
    private static final String FIELD_PROBE = "(Ljava/lang/Class;I)V";

    private StateProbes() {}

    /** {@code original} is the method's code as it was before anything was added. */
    static void add(
            ClassNode owner,
            MethodNode method,
            List<AbstractInsnNode> original,
            StaticFields fields) {
        boolean watches = canWatch(owner);
        boolean initialiser = method.name.equals("<clinit>");
        for (AbstractInsnNode instruction : original) {
            if (instruction instanceof MethodInsnNode called) {
                VaryingCalls.describe(called)
                        .ifPresent(
                                words ->
                                        method.instructions.insertBefore(
                                                called,
                                                code(
                                                        new LdcInsnNode(owner.name + ";" + words),
                                                        call(
                                                                Calls.PROBES,
                                                                "mark",
                                                                "(Ljava/lang/String;)V"))));
            } else if (watches
                    && instruction instanceof FieldInsnNode field
                    && field.getOpcode() <= Opcodes.PUTSTATIC
                    && !(initialiser && field.owner.equals(owner.name))) {
                watch(method, field, fields.id(field.owner, field.name));
            }
        }
        int constants = fields.id(owner.name, StaticFields.CONSTANTS);
        if (constants >= 0 && method.name.equals("valueOf") && !original.isEmpty()) {
            // The JDK answers this from a copy of its own.
            method.instructions.insert(
                    code(
                            new LdcInsnNode(Type.getObjectType(owner.name)),
                            push(constants),
                            call(Calls.STATICS, "read", FIELD_PROBE)));
        }
        if (watches && initialiser) {
            bracket(owner, method);
        }
    }

    /** Older class files cannot load a class constant. */
    static boolean canWatch(ClassNode owner) {
        return (owner.version & 0xffff) >= Opcodes.V1_5;
    }

    /** Both probes come after a read, which is what initialises the field's class. */
    private static void watch(MethodNode method, FieldInsnNode field, int id) {
        if (id < 0) {
            return;
        }
        LdcInsnNode owner = new LdcInsnNode(Type.getObjectType(field.owner));
        if (field.getOpcode() == Opcodes.GETSTATIC) {
            method.instructions.insert(
                    field, code(owner, push(id), call(Calls.STATICS, "read", FIELD_PROBE)));
        } else {
            method.instructions.insertBefore(
                    field,
                    code(
                            new FieldInsnNode(
                                    Opcodes.GETSTATIC, field.owner, field.name, field.desc),
                            new InsnNode(
                                    Type.getType(field.desc).getSize() == 2
                                            ? Opcodes.POP2
                                            : Opcodes.POP),
                            owner,
                            push(id),
                            call(Calls.STATICS, "write", FIELD_PROBE)));
        }
    }

    private static void bracket(ClassNode owner, MethodNode method) {
        for (AbstractInsnNode instruction : Calls.real(method)) {
            if (instruction.getOpcode() == Opcodes.RETURN) {
                method.instructions.insertBefore(instruction, leave(owner, false));
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        method.instructions.insert(
                code(
                        new LdcInsnNode(Type.getObjectType(owner.name)),
                        call(Calls.STATICS, "enter", "(Ljava/lang/Class;)V"),
                        start));
        method.instructions.add(handler);
        if (Frames.needed(owner)) {
            method.instructions.add(
                    new FrameNode(
                            Opcodes.F_NEW,
                            0,
                            new Object[0],
                            1,
                            new Object[] {"java/lang/Throwable"}));
        }
        method.instructions.add(leave(owner, true));
        method.instructions.add(new InsnNode(Opcodes.ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    private static InsnList leave(ClassNode owner, boolean threw) {
        return code(
                new LdcInsnNode(Type.getObjectType(owner.name)),
                push(threw ? 1 : 0),
                call(Calls.STATICS, "leave", "(Ljava/lang/Class;Z)V"));
    }
}
