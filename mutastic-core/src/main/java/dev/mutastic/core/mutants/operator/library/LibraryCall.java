package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A call, with the questions that operators match it by. */
record LibraryCall(Site site, MethodInsnNode node) {
    /** The internal name of the type that the source calls the method on. */
    String owner() {
        return node.owner;
    }

    String name() {
        return node.name;
    }

    boolean isOn(String... owners) {
        return Arrays.asList(owners).contains(node.owner);
    }

    boolean isNamed(String... names) {
        return Arrays.asList(names).contains(node.name);
    }

    boolean isStatic() {
        return node.getOpcode() == Opcodes.INVOKESTATIC;
    }

    List<Type> parameters() {
        return List.of(Type.getArgumentTypes(node.desc));
    }

    Type result() {
        return Type.getReturnType(node.desc);
    }

    /** Whether the receiver could stand in for the result. {@code super} alone is no value. */
    boolean returnsOwner() {
        return !isStatic()
                && node.getOpcode() != Opcodes.INVOKESPECIAL
                && node.desc.endsWith(")L" + node.owner + ";");
    }

    /** Whether the call has a result, and is a statement all the same. */
    boolean isDiscarded() {
        AbstractInsnNode next = Instructions.next(node);
        return result().getSize() > 0
                && next != null
                && next.getOpcode() == Instructions.pop(result()).getOpcode();
    }

    Argument receiver() {
        return Argument.of(site, 0);
    }

    Argument argument(int index) {
        return Argument.of(site, isStatic() ? index : index + 1);
    }

    /** The type that is called on, if it is in the module. */
    @Nullable CompiledClass calleeClass() {
        return site.owner().neighbour(node.owner);
    }

    /** The method, if that type is in the module and declares it. */
    @Nullable MethodNode callee() {
        CompiledClass type = calleeClass();
        return type == null ? null : Methods.find(type.node(), node.name, node.desc);
    }
}
