package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.DataFlow;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method of the project, with its class. */
record ProjectMethod(CompiledClass owner, MethodNode method) {
    Site at(AbstractInsnNode instruction) {
        return new Site(owner, method, instruction);
    }

    static ProjectMethod of(Site site) {
        return new ProjectMethod(site.owner(), site.method());
    }

    static List<ProjectMethod> allIn(List<CompiledClass> types) {
        return types.stream()
                .flatMap(
                        type ->
                                type.node().methods.stream()
                                        .map(method -> new ProjectMethod(type, method)))
                .toList();
    }

    boolean hasBody() {
        return method.instructions.size() > 0;
    }

    DataFlow flow() {
        return at(method.instructions.getFirst()).flow();
    }

    int indexOf(AbstractInsnNode instruction) {
        return method.instructions.indexOf(instruction);
    }

    /** Which operand of a call a local variable starts as; the receiver is the first. */
    int parameterIn(int slot) {
        int index = Methods.isStatic(method) ? 0 : 1;
        int next = index;
        for (Type type : Type.getArgumentTypes(method.desc)) {
            if (next == slot) {
                return index;
            }
            next += type.getSize();
            index++;
        }
        return 0;
    }

    boolean isThis(AbstractInsnNode instruction) {
        return instruction instanceof VarInsnNode load
                && load.var == 0
                && !Methods.isStatic(method);
    }

    /** What takes the value, looking through local variables and casts. */
    List<AbstractInsnNode> takers(AbstractInsnNode maker) {
        DataFlow flow = flow();
        List<AbstractInsnNode> takers = new ArrayList<>();
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(flow.users(maker));
        while (!open.isEmpty()) {
            AbstractInsnNode user = open.pop();
            if (!seen.add(user)) {
                continue;
            }
            if (user instanceof VarInsnNode || user.getOpcode() == Opcodes.CHECKCAST) {
                open.addAll(flow.users(user));
            } else {
                takers.add(user);
            }
        }
        return takers;
    }
}
