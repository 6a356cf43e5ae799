package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells the calls that change nothing and cannot throw, which an edit may leave out. */
final class HarmlessCalls {
    private static final int DEEPEST = 4;

    /** Matched against {@code owner.name(parameters)}. */
    private static final Pattern OF_THE_JDK =
            Pattern.compile(
                    String.join(
                            "|",
                            "java/lang/(Object|Record|StringBuilder)\\.<init>\\(\\)",
                            "java/util/(\\w+(List|Set|Map|Deque|Queue))\\.(<init>|of)\\(\\)",
                            "java/\\w+/\\w*(Exception|Error)\\.<init>\\(.*",
                            "java/lang/[A-Z]\\w+\\.valueOf\\([ZBCSIJFD]\\)",
                            "java/lang/Math\\.(min|max|abs)\\(.*",
                            "java/util/Collections\\.(empty|singleton).*",
                            "java/util/(Optional|stream/Stream)\\.(empty|ofNullable)\\(.*",
                            "java/util/(Comparator|stream/Collectors)\\.(?!compare\\().*",
                            "java/util/Map\\$Entry\\.comparingBy.*",
                            "java/util/function/\\w+\\.(not|identity)\\(.*"));

    private HarmlessCalls() {}

    /** Whether the call is harmless, given a receiver that is not null. */
    static boolean include(CompiledClass caller, MethodInsnNode call) {
        return isHarmless(caller, call, 0);
    }

    private static boolean isHarmless(CompiledClass caller, MethodInsnNode call, int depth) {
        CompiledClass owner = caller.neighbour(call.owner);
        if (owner == null) {
            String parameters = call.desc.substring(0, call.desc.indexOf(')') + 1);
            return OF_THE_JDK.matcher(call.owner + "." + call.name + parameters).matches();
        }
        MethodNode callee = Methods.find(owner.node(), call.name, call.desc);
        return callee != null
                && depth < DEEPEST
                && callee.instructions.size() > 0
                && cannotBeOverridden(owner.node(), callee)
                && (owner == caller || Methods.find(owner.node(), "<clinit>", "()V") == null)
                && Instructions.in(callee)
                        .allMatch(at -> isHarmless(new Site(owner, callee, at), depth));
    }

    private static boolean cannotBeOverridden(ClassNode owner, MethodNode method) {
        int fixed = Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL;
        return method.name.equals("<init>")
                || (method.access & fixed) != 0
                || (owner.access & Opcodes.ACC_FINAL) != 0;
    }

    private static boolean isHarmless(Site site, int depth) {
        AbstractInsnNode at = site.instruction();
        int opcode = site.opcode();
        if (at instanceof MethodInsnNode call) {
            boolean sure =
                    opcode == Opcodes.INVOKESTATIC || call.name.equals("<init>") || isOnThis(site);
            return sure && isHarmless(site.owner(), call, depth + 1);
        } else if (at instanceof FieldInsnNode field) {
            return switch (opcode) {
                case Opcodes.GETSTATIC -> field.owner.equals(site.owner().node().name);
                case Opcodes.GETFIELD -> isOnThis(site);
                case Opcodes.PUTFIELD -> site.method().name.equals("<init>") && isOnThis(site);
                default -> false;
            };
        } else if (at instanceof JumpInsnNode jump) {
            InsnList code = site.method().instructions;
            return code.indexOf(jump.label) > code.indexOf(jump);
        }
        return opcode <= Opcodes.ALOAD
                || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)
                || (opcode >= Opcodes.POP && opcode <= Opcodes.DMUL)
                || (opcode >= Opcodes.INEG && opcode <= Opcodes.DCMPG)
                || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN)
                || opcode == Opcodes.NEW
                || opcode == Opcodes.INSTANCEOF;
    }

    private static boolean isOnThis(Site site) {
        return !Methods.isStatic(site.method())
                && site.operand(0) instanceof VarInsnNode load
                && load.var == 0;
    }
}
