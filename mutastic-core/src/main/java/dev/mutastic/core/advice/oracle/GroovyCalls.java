package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads Groovy's dynamic calls, of which the class file holds the name and no more. */
final class GroovyCalls {
    private static final String CALL_SITE = "org/codehaus/groovy/runtime/callsite/CallSite";

    /** Groovy's and Spock's checks of how code ends, and the counts of Spock's interactions. */
    private static final Pattern OUTCOME =
            Pattern.compile(
                    "shouldFail.*|thrown(Impl)?|notThrown|noExceptionThrown|set(Fixed|Range)Count");

    private GroovyCalls() {}

    /** The method that the instruction calls by name; null if it is no such call. */
    static @Nullable String nameAt(Site site) {
        if (site.instruction() instanceof InvokeDynamicInsnNode call) {
            return isDynamic(call) && call.name.equals("invoke") ? (String) call.bsmArgs[0] : null;
        }
        return site.instruction() instanceof MethodInsnNode call
                        && call.owner.equals(CALL_SITE)
                        && call.name.matches("call(Safe|Static|Current)?")
                ? nameInTable(site)
                : null;
    }

    static boolean isDynamic(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().startsWith("org/codehaus/groovy/");
    }

    /** The first operand that the source wrote. */
    static int firstOperand(Site call) {
        return call.instruction() instanceof MethodInsnNode ? 1 : 0;
    }

    static boolean checksOutcome(String name) {
        return OUTCOME.matcher(name).matches() || Assertions.plain(name) == Assertions.Role.OUTCOME;
    }

    /** Before Groovy 4 a call has a number, and the class fills a table with the names. */
    private static @Nullable String nameInTable(Site call) {
        AbstractInsnNode element = call.operand(0);
        Object number = element == null ? null : Instructions.constant(call.at(element).operand(1));
        for (MethodNode method : call.owner().node().methods) {
            if (number != null && method.name.startsWith("$createCallSiteArray_")) {
                for (AbstractInsnNode at : method.instructions) {
                    if (at.getOpcode() == Opcodes.AASTORE
                            && number.equals(Instructions.constant(Instructions.step(at, -2)))
                            && Instructions.constant(Instructions.step(at, -1))
                                    instanceof String name) {
                        return name;
                    }
                }
            }
        }
        return null;
    }
}
