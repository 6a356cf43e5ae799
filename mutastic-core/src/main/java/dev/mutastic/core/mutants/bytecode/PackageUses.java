package dev.mutastic.core.mutants.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Where the classes of one package use the members that no other package can see. */
public final class PackageUses {
    private static final int VISIBLE = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;

    private final String prefix;
    private final Map<String, List<Site>> byName = new HashMap<>();

    /** The names in method references, and in the members that a record is given. */
    private final Set<String> referredTo = new HashSet<>();

    PackageUses(String prefix, List<CompiledClass> classes) {
        this.prefix = prefix;
        for (CompiledClass type : classes) {
            for (MethodNode method : type.node().methods) {
                search(type, method);
            }
        }
    }

    /** Whether only its own package, and reflection, can get to a member with these flags. */
    public static boolean isInternal(int access) {
        return (access & VISIBLE) == 0;
    }

    /** Every call that may run the method; none unless all are known. */
    public List<Site> callsTo(CompiledClass owner, MethodNode method) {
        List<Site> calls = new ArrayList<>();
        if (isInternal(method.access) && method.visibleAnnotations == null) {
            for (Site use : named(method.name)) {
                if (use.instruction() instanceof MethodInsnNode call
                        && call.desc.equals(method.desc)
                        && (call.getOpcode() == Opcodes.INVOKESTATIC) == Methods.isStatic(method)
                        && (!call.name.equals("<init>") || call.owner.equals(owner.node().name))) {
                    calls.add(use);
                }
            }
        }
        return calls;
    }

    /** Every read and write of a field of that class; none unless all are known. */
    public List<Site> accessesTo(CompiledClass owner, FieldNode field) {
        List<Site> accesses = new ArrayList<>();
        if (isInternal(field.access) && field.visibleAnnotations == null) {
            for (Site use : named(field.name)) {
                if (use.instruction() instanceof FieldInsnNode access) {
                    DeclaredField declared = DeclaredField.of(owner, access);
                    if (declared == null || declared.field() == field) {
                        accesses.add(use);
                    }
                }
            }
        }
        return accesses;
    }

    private List<Site> named(String name) {
        return referredTo.contains(name) ? List.of() : byName.getOrDefault(name, List.of());
    }

    private void search(CompiledClass type, MethodNode method) {
        for (AbstractInsnNode at = method.instructions.getFirst(); at != null; at = at.getNext()) {
            if (at instanceof FieldInsnNode access) {
                add(access.name, new Site(type, method, at));
            } else if (at instanceof MethodInsnNode call) {
                if (call.owner.startsWith(prefix)) {
                    add(call.name, new Site(type, method, at));
                }
            } else if (at instanceof InvokeDynamicInsnNode call) {
                for (Object argument : call.bsmArgs) {
                    if (argument instanceof Handle handle && handle.getOwner().startsWith(prefix)) {
                        referredTo.add(handle.getName());
                    }
                }
            }
        }
    }

    private void add(String name, Site use) {
        List<Site> uses = byName.get(name);
        if (uses == null) {
            uses = new ArrayList<>(4);
            byName.put(name, uses);
        }
        uses.add(use);
    }
}
