package dev.mutastic.core.mutants.ghost;

import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Writes the missing call, after the model of one that the class already makes. */
final class GhostCall {
    private static final String OF_OBJECTS =
            "(Ljava/lang/String;Ljava/lang/Object;Ljava/lang/Object;)V";
    private static final List<Class<?>> PRIMITIVES =
            List.of(
                    boolean.class,
                    char.class,
                    byte.class,
                    short.class,
                    int.class,
                    float.class,
                    long.class,
                    double.class);

    private GhostCall() {}

    /** The write, then the call with the old and the new value. Empty if no model will do. */
    static Optional<Patch> after(Site write, String property, List<Site> models) {
        FieldInsnNode field = (FieldInsnNode) write.instruction();
        String exact = "(Ljava/lang/String;" + field.desc + field.desc + ")V";
        for (Site model : models) {
            MethodInsnNode call = (MethodInsnNode) model.instruction();
            boolean boxed = call.desc.equals(OF_OBJECTS) || call.owner.startsWith("java/beans/");
            if (!call.name.equals(Firings.FIRE) || !(boxed || call.desc.equals(exact))) {
                continue;
            }
            List<AbstractInsnNode> receiver = receiver(model);
            if (receiver.isEmpty()) {
                continue;
            }
            Type type = Type.getType(field.desc);
            int fresh = write.method().maxLocals;
            int old = fresh + type.getSize();
            List<AbstractInsnNode> code = new ArrayList<>();
            code.add(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), fresh));
            code.add(new InsnNode(Opcodes.DUP));
            code.add(new FieldInsnNode(Opcodes.GETFIELD, field.owner, field.name, field.desc));
            code.add(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), old));
            code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), fresh));
            code.add(field.clone(Map.of()));
            code.addAll(receiver);
            code.add(new LdcInsnNode(property));
            for (int local : List.of(old, fresh)) {
                code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local));
                if (boxed && type.getSort() < Type.ARRAY) {
                    code.add(box(type));
                }
            }
            code.add(
                    new MethodInsnNode(
                            call.getOpcode(),
                            call.owner,
                            call.name,
                            boxed ? OF_OBJECTS : exact,
                            call.itf));
            return Optional.of(new Patch(write, List.copyOf(code)));
        }
        return Optional.empty();
    }

    /** Whether the instruction's first operand is {@code this}. */
    static boolean isOnThis(Site site) {
        return !Methods.isStatic(site.method())
                && site.operand(0) instanceof VarInsnNode load
                && load.var == 0;
    }

    /** Code that gets {@code this}, or a field of it that is not made on demand; or none. */
    private static List<AbstractInsnNode> receiver(Site call) {

        if (call.opcode() == Opcodes.INVOKESTATIC) {
            return List.of();
        }
        AbstractInsnNode self = new VarInsnNode(Opcodes.ALOAD, 0);
        if (isOnThis(call)) {
            return List.of(self);
        }
        return call.operand(0) instanceof FieldInsnNode read
                        && isOnThis(call.at(read))
                        && GhostOperator.writes(call.owner()).stream()
                                .noneMatch(write -> GhostOperator.field(write).equals(read.name))
                ? List.of(self, read.clone(Map.of()))
                : List.of();
    }

    private static MethodInsnNode box(Type primitive) {
        Class<?> plain = PRIMITIVES.get(primitive.getSort() - Type.BOOLEAN);
        Type box = Type.getType(MethodType.methodType(plain).wrap().returnType());
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                box.getInternalName(),
                "valueOf",
                Type.getMethodDescriptor(box, primitive),
                false);
    }
}
