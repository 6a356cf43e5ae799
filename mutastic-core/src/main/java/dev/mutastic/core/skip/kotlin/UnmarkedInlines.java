package dev.mutastic.core.skip.kotlin;

import dev.mutastic.core.bytecode.Instructions;
import dev.mutastic.core.bytecode.Site;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Knows the commonest of the library's functions that are inlined without a trace in the source
 * map, so that their code seems to be on the caller's line.
 */
final class UnmarkedInlines {
    private static final Set<String> MESSAGES =
            Set.of("Failed requirement.", "Check failed.", "Required value was null.");
    private static final Set<String> RECEIVERS =
            Set.of("java/lang/CharSequence", "java/util/Collection");

    private UnmarkedInlines() {}

    static boolean contain(Site site) {
        AbstractInsnNode at = site.instruction();
        return Code.calls(at, "closeFinally")
                || (Code.is(at, Opcodes.ATHROW) && Code.isHidden(site, Code.step(at, -1)))
                || (Instructions.constant(at) instanceof String text && MESSAGES.contains(text))
                || testsEmptiness(site, at)
                || (Code.is(at, Opcodes.IFNULL) && testsEmptiness(site, Code.step(at, 3)))
                || repeatsPrecondition(site);
    }

    /** {@code isNotEmpty()}, {@code isNullOrBlank()} and their kin, which yield true or false. */
    private static boolean testsEmptiness(Site site, @Nullable AbstractInsnNode jump) {
        AbstractInsnNode call = Code.step(jump, -1);
        return jump instanceof JumpInsnNode
                && call != null
                && Code.calls(call, "length", "isEmpty", "isBlank")
                && Code.is(Code.step(jump, 1), Opcodes.ICONST_1)
                && Code.is(Code.step(jump, 3), Opcodes.ICONST_0)
                && Code.makers(site, call).allMatch(receiver -> isCastForCall(site, receiver));
    }

    private static boolean isCastForCall(Site site, AbstractInsnNode at) {
        if (Code.isHidden(site, at)) {
            return Code.makers(site, at)
                    .flatMap(store -> Code.makers(site, store))
                    .allMatch(UnmarkedInlines::isCast);
        }
        return isCast(at);
    }

    private static boolean isCast(AbstractInsnNode at) {
        return at instanceof TypeInsnNode cast && RECEIVERS.contains(cast.desc);
    }

    /** {@code require(a < b)} tests the answer of a comparison that has mutants of its own. */
    private static boolean repeatsPrecondition(Site site) {
        return site.instruction() instanceof JumpInsnNode test
                && test.getOpcode() == Opcodes.IFNE
                && Code.is(Code.step(test.label, -1), Opcodes.ATHROW)
                && Code.calls(Code.step(test.label, -3), "toString")
                && Code.makers(site, test).allMatch(Code::isConstant);
    }
}
