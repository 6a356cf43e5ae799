package dev.mutastic.core.mutants.bytecode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds all calls to a class's private methods. */
final class PrivateCalls {
    private final CompiledClass owner;
    private final Map<MethodNode, List<Site>> calls = new IdentityHashMap<>();

    /** The names in method references and in strings, by which other code may get to a method. */
    private final Set<String> named = new HashSet<>();

    private PrivateCalls(CompiledClass owner) {
        this.owner = owner;
    }

    /** Without the methods that may have further callers. */
    static Map<MethodNode, List<Site>> of(CompiledClass owner) {
        PrivateCalls found = new PrivateCalls(owner);
        for (String name : nest(owner)) {
            CompiledClass member = owner.neighbour(name);
            if (member == null || member.isInOtherLanguage()) {
                return Map.of();
            }
            for (MethodNode method : member.node().methods) {
                found.search(member, method);
            }
        }
        // A framework may find an annotated method, or a constructor, by reflection.
        found.calls
                .keySet()
                .removeIf(
                        method ->
                                found.named.contains(method.name)
                                        || method.visibleAnnotations != null
                                        || method.name.equals("<init>"));
        return found.calls;
    }

    private void search(CompiledClass member, MethodNode method) {
        for (AbstractInsnNode at = method.instructions.getFirst(); at != null; at = at.getNext()) {
            if (at instanceof MethodInsnNode call && call.owner.equals(owner.node().name)) {
                MethodNode callee = Methods.find(owner.node(), call.name, call.desc);
                if (callee != null && (callee.access & Opcodes.ACC_PRIVATE) != 0) {
                    calls.computeIfAbsent(callee, key -> new ArrayList<>())
                            .add(new Site(member, method, at));
                }
            } else if (at instanceof InvokeDynamicInsnNode call) {
                for (Object argument : call.bsmArgs) {
                    note(argument);
                }
            } else if (at instanceof LdcInsnNode constant) {
                note(constant.cst);
            }
        }
    }

    private void note(Object constant) {
        if (constant instanceof Handle handle && handle.getOwner().equals(owner.node().name)) {
            named.add(handle.getName());
        } else if (constant instanceof String text) {
            named.add(text);
        }
    }

    /** The classes that may call the class's private methods. */
    private static List<String> nest(CompiledClass type) {
        String hostName = Objects.requireNonNullElse(type.node().nestHostClass, type.node().name);
        List<String> names = new ArrayList<>(List.of(hostName));
        CompiledClass host = type.neighbour(hostName);
        if (host != null && host.node().nestMembers != null) {
            names.addAll(host.node().nestMembers);
        }
        return names;
    }
}
