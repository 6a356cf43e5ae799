package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** A lambda or a method reference: the interface and method that it implements, and its code. */
record Lambda(String type, String method, Handle body, List<Type> captured) {
    static @Nullable Lambda madeBy(AbstractInsnNode instruction) {
        Handle body = Instructions.lambdaBody(instruction);
        return body != null && instruction instanceof InvokeDynamicInsnNode call
                ? new Lambda(
                        Type.getReturnType(call.desc).getInternalName(),
                        call.name,
                        body,
                        List.of(Type.getArgumentTypes(call.desc)))
                : null;
    }

    static List<Lambda> allIn(Collection<ClassNode> classes) {
        return classes.stream()
                .flatMap(type -> type.methods.stream())
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .flatMap(instruction -> Stream.ofNullable(madeBy(instruction)))
                .toList();
    }
}
