package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.MadeConstants;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A constant that the source has as a literal or by name, with the use that it is put to.
 *
 * @param user the instruction that takes it
 * @param type as the user declares it, since the JVM has booleans and chars for ints
 */
record WrittenConstant(Object value, AbstractInsnNode user, Type type) {
    private static final Type STRING = Type.getType(String.class);

    /** Null for any other instruction, and for the constants that compilers make up. */
    static @Nullable WrittenConstant at(Site site) {
        AbstractInsnNode push = site.instruction();
        Object value = Instructions.constant(push);
        if (!(value instanceof Number || value instanceof String) || MadeConstants.include(push)) {
            return null;
        }
        List<AbstractInsnNode> users = site.flow().users(push);
        if (users.size() != 1 || isInTable(site.at(users.get(0)))) {
            return null;
        }
        Site user = site.at(users.get(0));
        List<List<AbstractInsnNode>> operands = site.flow().operands(user.instruction());
        int position = 0;
        while (!operands.get(position).contains(push)) {
            position++;
        }
        Type plain = value instanceof Number number ? NumberLiterals.typeOf(number) : STRING;
        Type type = declaredType(user, position, plain);
        return type == null ? null : new WrittenConstant(value, user.instruction(), type);
    }

    /** Whether it is all that a {@code return} gives, which is another operator's to change. */
    boolean isReturned(Site site) {
        AbstractInsnNode last = user;
        if (user instanceof MethodInsnNode call
                && call.owner.equals("java/lang/Boolean")
                && call.name.equals("valueOf")) {
            last = Objects.requireNonNullElse(Instructions.next(user), user);
        }
        return Instructions.returnsValue(last.getOpcode())
                && site.flow().operands(user).get(0).size() == 1;
    }

    /** Pushes another value in its place. */
    Change becoming(Site site, Object other, String source) {
        return Change.of(
                "other",
                site,
                List.of(new LdcInsnNode(other)),
                Infection.ALWAYS,
                source,
                new Wording(
                        "a constant becomes `" + source + "`",
                        new SourceChange.ReplaceConstant(other, source)));
    }

    /** A static table is data, and may have thousands of entries. */
    private static boolean isInTable(Site user) {
        return user.method().name.equals("<clinit>") && Instructions.writesElement(user.opcode());
    }

    private static @Nullable Type declaredType(Site user, int position, Type plain) {
        AbstractInsnNode instruction = user.instruction();
        if (instruction instanceof MethodInsnNode call) {
            int argument = call.getOpcode() == Opcodes.INVOKESTATIC ? position : position - 1;
            if (isHiddenArgument(user, call, argument)) {
                return null;
            }
            return argument < 0 ? plain : Type.getArgumentTypes(call.desc)[argument];
        } else if (instruction instanceof FieldInsnNode field) {
            return isInlined(user, field) ? null : Type.getType(field.desc);
        } else if (instruction instanceof VarInsnNode store) {
            // The uses of a final local are compiled as the constant, and never read the variable.
            return user.flow().users(store).isEmpty() ? null : typeOfLocal(user, store);
        } else if (instruction instanceof InvokeDynamicInsnNode) {
            return null;
        } else if (Instructions.returnsValue(user.opcode())) {
            return Type.getReturnType(user.method().desc);
        } else if (position < 2) {
            return plain;
        }
        return switch (user.opcode()) {
            // One instruction serves arrays of bytes and of booleans.
            case Opcodes.BASTORE -> null;
            case Opcodes.CASTORE -> Type.CHAR_TYPE;
            case Opcodes.SASTORE -> Type.SHORT_TYPE;
            default -> plain;
        };
    }

    private static boolean isHiddenArgument(Site user, MethodInsnNode call, int argument) {
        boolean nameOrOrdinal =
                call.name.equals("<init>")
                        && argument < 2
                        && call.desc.startsWith("(Ljava/lang/String;I")
                        && user.method().name.equals("<clinit>")
                        && (user.owner().node().access & Opcodes.ACC_ENUM) != 0
                        && (call.owner + "$").startsWith(user.owner().node().name + "$");
        return nameOrOrdinal
                || SwitchArms.isLabelTest(user)
                || call.owner.startsWith("kotlin/jvm/internal/")
                || call.name.endsWith("$default")
                || call.desc.contains("DefaultConstructorMarker");
    }

    private static boolean isInlined(Site user, FieldInsnNode write) {
        FieldNode field = DeclaredFields.declaration(user, write);
        return write.name.contains("$") || (field != null && field.value != null);
    }

    /** Null for one of the compiler's own, and where the class file names no variables. */
    private static @Nullable Type typeOfLocal(Site site, VarInsnNode store) {
        LocalVariableNode local = Locals.find(site.method(), store.var, store);
        return local == null || local.name.contains("$") ? null : Type.getType(local.desc);
    }
}
