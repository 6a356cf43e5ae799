package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells the instructions that only work out a value, so that a change to one does nothing else. */
final class Purity {
    private static final Pattern VALUE_TYPE =
            Pattern.compile(
                    "java/lang/(String|Math|Integer|Long|Double|Float|Boolean|Character|Short|Byte|Class|CharSequence)"
                            + "|java/time/.*|java/math/.*|java/util/concurrent/TimeUnit");

    /** Without parameters. */
    private static final Pattern QUERY =
            Pattern.compile(
                    "(get(?!And|Next|OrCreate)|is|has|to)[A-Z]\\w*"
                            + "|size|length|name|toString|nanoTime|currentTimeMillis");

    private static final Set<String> EDITS =
            Set.of("append", "insert", "delete", "deleteCharAt", "replace", "setLength");

    private static final Set<String> LOOK_UPS =
            Set.of(
                    "toString",
                    "deepToString",
                    "asList",
                    "iterator",
                    "contains",
                    "containsKey",
                    "keySet",
                    "entrySet",
                    "values");

    private Purity() {}

    static boolean isPure(Site site) {
        AbstractInsnNode instruction = site.instruction();
        int opcode = site.opcode();
        if (instruction instanceof MethodInsnNode call) {
            return VALUE_TYPE.matcher(call.owner).matches()
                    || (call.desc.startsWith("()") && QUERY.matcher(call.name).matches())
                    || (call.owner.startsWith("java/util/") && LOOK_UPS.contains(call.name))
                    || (call.name.equals("equals") && call.desc.endsWith(")Z"))
                    || walksOwnIterator(site, call)
                    || buildsNewText(site);
        }
        return (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.ASTORE)
                || (opcode >= Opcodes.IADD && opcode <= Opcodes.DCMPG)
                || switch (opcode) {
                    case Opcodes.GETFIELD,
                            Opcodes.GETSTATIC,
                            Opcodes.INVOKEDYNAMIC,
                            Opcodes.NEW,
                            Opcodes.ANEWARRAY,
                            Opcodes.ARRAYLENGTH,
                            Opcodes.CHECKCAST,
                            Opcodes.INSTANCEOF ->
                            true;
                    default -> false;
                };
    }

    static boolean isBuilder(MethodInsnNode call) {
        return call.owner.equals("java/lang/StringBuilder")
                || call.owner.equals("java/lang/StringBuffer");
    }

    /** Whether it changes a builder's text. */
    static boolean editsText(MethodInsnNode call) {
        return isBuilder(call) && EDITS.contains(call.name);
    }

    /**
     * A link of {@code new StringBuilder().append(a).append(b)}, which is how javac 8 adds text.
     */
    private static boolean buildsNewText(Site site) {
        AbstractInsnNode at = site.instruction();
        while (at instanceof MethodInsnNode call && isBuilder(call)) {
            at = site.at(call).operand(0);
        }
        return at != null && at.getOpcode() == Opcodes.NEW;
    }

    /** The step of a for-each loop, whose iterator has no name and so no other use. */
    private static boolean walksOwnIterator(Site site, MethodInsnNode call) {
        return call.name.equals("next")
                && call.owner.equals("java/util/Iterator")
                && site.method().localVariables != null
                && !site.method().localVariables.isEmpty()
                && site.operand(0) instanceof VarInsnNode load
                && Locals.find(site.method(), load.var, load) == null;
    }
}
