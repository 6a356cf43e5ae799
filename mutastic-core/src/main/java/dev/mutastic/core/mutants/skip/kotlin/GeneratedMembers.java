package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Knows the methods that Kotlin writes for classes, objects and properties, and their set-up. */
final class GeneratedMembers {
    private static final Pattern ACCESSOR = Pattern.compile("(?:get|set|(?=is))([^$-]+).*");
    private static final Set<String> OWN_FIELDS = Set.of("INSTANCE", "Companion");

    private GeneratedMembers() {}

    /** Members of data and value classes, overloads and delegations have no line. */
    static boolean isUnwritten(Site site) {
        return site.line() == 0
                || site.method().name.startsWith("access$")
                || (site.owner().node().access & Opcodes.ACC_SYNTHETIC) != 0;
    }

    static boolean isAccessor(Site site) {
        MethodNode method = site.method();
        Matcher name = ACCESSOR.matcher(method.name);
        if (!name.matches() || Methods.isLambda(method)) {
            return false;
        }
        if (method.localVariables != null
                && method.localVariables.stream().anyMatch(local -> local.name.equals("<set-?>"))) {
            return true;
        }
        String property = name.group(1);
        if (Instructions.in(method).anyMatch(at -> reads(site.at(at), property + "$delegate"))) {
            return true;
        }
        return Instructions.in(method).anyMatch(at -> reads(site.at(at), property))
                && Instructions.in(method)
                        .map(site::at)
                        .allMatch(
                                each ->
                                        reads(each, property)
                                                || each.opcode() == Opcodes.ALOAD
                                                || each.opcode() == Opcodes.DUP
                                                || Instructions.returnsValue(each.opcode())
                                                || TypeChecks.isLateinit(each));
    }

    /**
     * The twin of a {@code @JvmStatic} function, an interface's body or an open suspend function.
     */
    static boolean isForwarder(Site site) {
        String name = site.method().name;
        if (Instructions.in(site.method()).anyMatch(at -> at instanceof JumpInsnNode)) {
            return false;
        }
        for (AbstractInsnNode at : site.method().instructions) {
            if (at instanceof MethodInsnNode call && !TypeChecks.isIntrinsic(site.at(at))) {
                boolean same = call.name.equals(name);
                boolean ends = Instructions.step(call, 2) == null;
                return ends
                        && (call.name.equals("access$" + name + "$jd")
                                || call.name.equals(name + "$suspendImpl")
                                || (same && call.owner.endsWith("$DefaultImpls"))
                                || (same && site.at(call).classLine() == 0));
            }
        }
        return false;
    }

    /** Stores constructor properties, captured values and the instances of objects and enums. */
    static boolean isSetUp(Site site) {
        AbstractInsnNode at = site.instruction();
        String method = site.method().name;
        if (!method.startsWith("<")) {
            return false;
        }
        ClassNode owner = site.owner().node();
        boolean entries = method.equals("<clinit>") && (owner.access & Opcodes.ACC_ENUM) != 0;
        if (NearbyCode.is(at, Opcodes.PUTFIELD) || NearbyCode.is(at, Opcodes.PUTSTATIC)) {
            FieldInsnNode field = (FieldInsnNode) at;
            return field.name.startsWith("$")
                    || field.name.endsWith("$delegate")
                    || OWN_FIELDS.contains(field.name)
                    || (entries && field.desc.equals("L" + owner.name + ";"))
                    || (Instructions.step(at, -1) instanceof VarInsnNode load
                            && field.name.equals(Locals.name(site.method(), load.var, load)));
        }
        // An entry's name and ordinal follow "new" and "dup".
        return entries
                && (NearbyCode.calls(at, "$values", "enumEntries")
                        || (NearbyCode.isConstant(at)
                                && (makesEntry(owner, Instructions.step(at, -2))
                                        || makesEntry(owner, Instructions.step(at, -3)))));
    }

    private static boolean makesEntry(ClassNode owner, @Nullable AbstractInsnNode at) {
        return at instanceof TypeInsnNode type
                && type.getOpcode() == Opcodes.NEW
                && (type.desc.equals(owner.name) || type.desc.startsWith(owner.name + "$"));
    }

    private static boolean reads(Site site, String name) {
        return site.writtenInstruction() instanceof FieldInsnNode field
                && (NearbyCode.is(field, Opcodes.GETFIELD)
                        || NearbyCode.is(field, Opcodes.GETSTATIC))
                && field.name.equalsIgnoreCase(name);
    }
}
