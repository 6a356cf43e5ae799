package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Knows the checks by which Kotlin keeps the promises of its types. */
final class TypeChecks {
    private static final String UNSET = "throwUninitializedPropertyAccessException";
    private static final Set<String> FAILURES =
            Set.of("kotlin/NoWhenBranchMatchedException", "kotlin/KotlinNothingValueException");
    private static final List<String> MESSAGES =
            List.of(
                    "null cannot be cast to non-null type",
                    "call to 'resume' before 'invoke'",
                    "Super calls with default arguments",
                    "Step must be positive");

    private TypeChecks() {}

    /** The calls behind {@code !!}, casts, platform types and parameters; but not {@code ==}. */
    static boolean isIntrinsic(Site site) {
        return site.instruction() instanceof MethodInsnNode call
                && call.owner.startsWith("kotlin/jvm/internal/")
                && !NearbyCode.calls(call, "areEqual", "compare", "stringPlus", UNSET);
    }

    /**
     * The test, and what follows if it fails: pop, the name, the call, and a null for the stack.
     */
    static boolean isLateinit(Site site) {
        AbstractInsnNode at = site.instruction();
        return NearbyCode.calls(at, UNSET)
                || (NearbyCode.is(at, Opcodes.ACONST_NULL)
                        && NearbyCode.calls(Instructions.step(at, -1), UNSET))
                || reportsUnset(at)
                || NearbyCode.ways(at).stream().anyMatch(TypeChecks::reportsUnset);
    }

    /** A throw that the source does not have, or the test that leads straight to one. */
    static boolean isAddedFailure(Site site) {
        AbstractInsnNode at = site.instruction();
        if (NearbyCode.is(at, Opcodes.ATHROW) || NearbyCode.calls(at, "<init>")) {
            return NearbyCode.makers(site, at).anyMatch(TypeChecks::makesFailure);
        }
        return NearbyCode.ways(at).stream().anyMatch(TypeChecks::makesFailure);
    }

    private static boolean reportsUnset(AbstractInsnNode at) {
        AbstractInsnNode name = NearbyCode.is(at, Opcodes.POP) ? Instructions.step(at, 1) : at;
        return NearbyCode.is(name, Opcodes.LDC)
                && NearbyCode.calls(Instructions.step(name, 1), UNSET);
    }

    private static boolean makesFailure(AbstractInsnNode at) {
        return at instanceof TypeInsnNode type
                && type.getOpcode() == Opcodes.NEW
                && (FAILURES.contains(type.desc)
                        || (Instructions.constant(Instructions.step(at, 2))
                                        instanceof String message
                                && MESSAGES.stream().anyMatch(message::startsWith)));
    }
}
