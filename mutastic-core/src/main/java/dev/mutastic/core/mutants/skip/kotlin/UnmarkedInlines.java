package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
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
        return NearbyCode.calls(at, "closeFinally")
                || (NearbyCode.is(at, Opcodes.ATHROW)
                        && NearbyCode.isHidden(site, Instructions.step(at, -1)))
                || (Instructions.constant(at) instanceof String text && MESSAGES.contains(text))
                || testsEmptiness(site, at)
                || (NearbyCode.is(at, Opcodes.IFNULL)
                        && testsEmptiness(site, Instructions.step(at, 3)))
                || repeatsPrecondition(site);
    }

    /** {@code isNotEmpty()}, {@code isNullOrBlank()} and their kin, which yield true or false. */
    private static boolean testsEmptiness(Site site, @Nullable AbstractInsnNode jump) {
        AbstractInsnNode call = Instructions.step(jump, -1);
        return jump instanceof JumpInsnNode
                && call != null
                && NearbyCode.calls(call, "length", "isEmpty", "isBlank")
                && NearbyCode.is(Instructions.step(jump, 1), Opcodes.ICONST_1)
                && NearbyCode.is(Instructions.step(jump, 3), Opcodes.ICONST_0)
                && NearbyCode.makers(site, call)
                        .allMatch(receiver -> isCastForCall(site, receiver));
    }

    private static boolean isCastForCall(Site site, AbstractInsnNode at) {
        if (NearbyCode.isHidden(site, at)) {
            return NearbyCode.makers(site, at)
                    .flatMap(store -> NearbyCode.makers(site, store))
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
                && NearbyCode.is(Instructions.step(test.label, -1), Opcodes.ATHROW)
                && NearbyCode.calls(Instructions.step(test.label, -3), "toString")
                && NearbyCode.makers(site, test).allMatch(NearbyCode::isConstant);
    }
}
