package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method or a constructor, and the class that declares it. */
record Callee(ClassNode owner, MethodNode method, Signature signature, List<Type> parameters) {
    static Callee of(ClassNode owner, MethodNode method) {
        return new Callee(
                owner, method, Signature.of(method), List.of(Type.getArgumentTypes(method.desc)));
    }

    boolean is(int flag) {
        return (method.access & flag) != 0;
    }

    /** Whether the step calls it, or a method that differs only in what it returns. */
    boolean answers(ScriptStep step) {
        return method.desc.regionMatches(
                0, step.descriptor(), 0, step.descriptor().indexOf(')') + 1);
    }

    List<String> parameterNames() {
        return Methods.parameterNames(method);
    }

    /** Whether its result is whatever the caller declares, as for {@code <T> T read()}. */
    boolean givesAnyType() {
        String variable = signature.result().variable();
        return variable != null
                && signature.variables().containsKey(variable)
                && signature.types().stream().noneMatch(SourceType::isOpen);
    }

    /** Whether every way out of it is {@code return this}. */
    boolean returnsThis() {
        boolean found = false;
        for (AbstractInsnNode at : method.instructions) {
            if (at.getOpcode() == Opcodes.ARETURN) {
                // It may hand on to an overload that takes more.
                boolean handsOn =
                        at.getPrevious() instanceof MethodInsnNode call
                                && call.owner.equals(owner.name)
                                && call.getOpcode() == Opcodes.INVOKEVIRTUAL
                                && Instructions.in(method)
                                        .findFirst()
                                        .filter(
                                                first ->
                                                        first instanceof VarInsnNode self
                                                                && self.var == 0)
                                        .isPresent()
                                && call.name.equals(method.name)
                                && Stream.ofNullable(Methods.find(owner, call.name, call.desc))
                                        .anyMatch(
                                                other ->
                                                        Type.getArgumentCount(other.desc)
                                                                        > parameters.size()
                                                                && of(owner, other).returnsThis());
                if (!handsOn && !(at.getPrevious() instanceof VarInsnNode load && load.var == 0)) {
                    return false;
                }
                found = true;
            }
        }
        return found && !is(Opcodes.ACC_STATIC);
    }

    /**
     * The class that every way out of it makes anew, if that says more than its declared result.
     */
    Optional<Type> madeClass() {
        Set<String> made =
                Instructions.in(method)
                        .filter(at -> at.getOpcode() == Opcodes.ARETURN)
                        .map(
                                at ->
                                        Instructions.previous(at) instanceof MethodInsnNode call
                                                        && call.name.equals("<init>")
                                                ? call.owner
                                                : "")
                        .collect(Collectors.toSet());
        return made.stream()
                .filter(name -> made.size() == 1 && !name.isEmpty() && !name.startsWith("java/"))
                .map(Type::getObjectType)
                .filter(type -> !type.equals(Type.getReturnType(method.desc)))
                .findFirst();
    }

    /**
     * Whether it only returns a field of this name, which every constructor's store fills with a
     * parameter.
     */
    boolean givesStored(String field) {
        List<AbstractInsnNode> code = Instructions.in(method).toList();
        return code.size() == 3
                && code.get(1) instanceof FieldInsnNode read
                && read.name.equals(field)
                && owner.methods.stream()
                        .filter(each -> each.name.equals("<init>"))
                        .flatMap(Instructions::in)
                        .filter(
                                at ->
                                        at.getOpcode() == Opcodes.PUTFIELD
                                                && ((FieldInsnNode) at).name.equals(field))
                        .allMatch(at -> Instructions.previous(at) instanceof VarInsnNode);
    }

    boolean mayReturnNull() {
        return has(method.invisibleAnnotations, "/Nullable;")
                || has(method.visibleAnnotations, "/Nullable;");
    }

    boolean refusesNull(int parameter) {
        List<AnnotationNode>[] all = method.invisibleParameterAnnotations;
        return all != null && parameter < all.length && has(all[parameter], "/NotNull;");
    }

    private static boolean has(@Nullable List<AnnotationNode> annotations, String ending) {
        return annotations != null
                && annotations.stream().anyMatch(each -> each.desc.endsWith(ending));
    }
}
