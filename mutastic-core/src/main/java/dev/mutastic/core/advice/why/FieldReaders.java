package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds how a test could read a field, since asking for an assertion on any other is no help. */
final class FieldReaders {
    /** A longer method that takes arguments works with the field, and does not hand it out. */
    private static final int LOOK_UP = 12;

    private final List<CompiledClass> classes;
    private final Map<String, Optional<String>> found = new HashMap<>();

    FieldReaders(List<CompiledClass> classes) {
        this.classes = classes;
    }

    /** As in {@code getStatus()}, or the field's own name if it is not private. */
    Optional<String> of(Trace.Field field) {
        return found.computeIfAbsent(
                field.type() + "#" + field.name(),
                unused ->
                        classes.stream()
                                .filter(each -> isNamed(each, field.type()))
                                .flatMap(each -> in(each.node(), field.name()).stream())
                                .findFirst());
    }

    /** Whether a test could call the method. */
    static boolean isOpen(MethodNode method) {
        return (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0;
    }

    private static boolean isNamed(CompiledClass candidate, String type) {
        return ("." + candidate.name()).replace('$', '.').endsWith("." + type.replace('$', '.'));
    }

    private static Optional<String> in(ClassNode type, String name) {
        return type.methods.stream()
                .filter(method -> givesAValue(method) && reads(method, type, name))
                .min(Comparator.comparingLong(FieldReaders::length))
                .map(method -> method.name + (method.desc.startsWith("()") ? "()" : "(...)"))
                .or(
                        () ->
                                type.fields.stream()
                                        .filter(each -> !Modifier.isPrivate(each.access))
                                        .map(each -> each.name)
                                        .filter(name::equals)
                                        .findFirst());
    }

    private static boolean givesAValue(MethodNode method) {
        return isOpen(method)
                && !method.desc.endsWith(")V")
                && !method.name.matches("hashCode|clone")
                && (method.desc.startsWith("()") || length(method) <= LOOK_UP);
    }

    private static long length(MethodNode method) {
        return Instructions.in(method).count();
    }

    /** A method that also sets the field gives no view of what it held. */
    private static boolean reads(MethodNode method, ClassNode type, String name) {
        boolean reads = false;
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof FieldInsnNode use
                    && use.owner.equals(type.name)
                    && use.name.equals(name)) {
                if (use.getOpcode() == Opcodes.PUTFIELD || use.getOpcode() == Opcodes.PUTSTATIC) {
                    return false;
                }
                reads = true;
            }
        }
        return reads;
    }
}
