package dev.mutastic.core.mutants.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Small questions about methods. */
public final class Methods {
    private Methods() {}

    /** Whether the compiler made this method of a lambda's body. */
    public static boolean isLambda(MethodNode method) {
        return (isSynthetic(method) && method.name.startsWith("lambda$"))
                || method.name.contains("$lambda");
    }

    public static boolean isSynthetic(MethodNode method) {
        return (method.access & Opcodes.ACC_SYNTHETIC) != 0;
    }

    public static boolean isStatic(MethodNode method) {
        return (method.access & Opcodes.ACC_STATIC) != 0;
    }

    public static @Nullable MethodNode find(ClassNode owner, String name, String descriptor) {
        for (MethodNode method : owner.methods) {
            if (method.name.equals(name) && method.desc.equals(descriptor)) {
                return method;
            }
        }
        return null;
    }

    /** Whether an exception at the instruction may go to this handler. */
    public static boolean protects(
            MethodNode method, LabelNode handler, AbstractInsnNode instruction) {
        InsnList code = method.instructions;
        int index = code.indexOf(instruction);
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (block.handler == handler
                    && code.indexOf(block.start) < index
                    && index < code.indexOf(block.end)) {
                return true;
            }
        }
        return false;
    }

    /** The method's first instruction; null if it has no code. */
    public static @Nullable AbstractInsnNode first(MethodNode method) {
        AbstractInsnNode first = method.instructions.getFirst();
        return first == null || first.getOpcode() >= 0 ? first : Instructions.next(first);
    }

    /** The line that the method's code starts on, or 0. */
    public static int firstLine(MethodNode method) {
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /** The names of all its parameters; none if the class file lacks any. */
    public static List<String> parameterNames(MethodNode method) {
        Type[] parameters = Type.getArgumentTypes(method.desc);
        if (method.parameters != null && method.parameters.size() == parameters.length) {
            List<String> names = method.parameters.stream().map(each -> each.name).toList();
            if (names.stream().allMatch(Objects::nonNull)) {
                return names;
            }
        }
        List<String> names = new ArrayList<>();
        int slot = isStatic(method) ? 0 : 1;
        for (Type parameter : parameters) {
            int index = slot;
            Stream.ofNullable(method.localVariables)
                    .flatMap(List::stream)
                    .filter(local -> local.index == index)
                    .findFirst()
                    .ifPresent(local -> names.add(local.name));
            slot += parameter.getSize();
        }
        return names.size() == parameters.length ? names : List.of();
    }
}
