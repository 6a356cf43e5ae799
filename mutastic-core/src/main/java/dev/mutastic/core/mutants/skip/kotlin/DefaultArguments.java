package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Knows how default arguments are passed. The caller sets a bit of a mask for each that it leaves
 * out, and a twin of the function tests the bits. The default expressions there are the user's.
 */
final class DefaultArguments {
    private static final String MARKER = "ILkotlin/jvm/internal/DefaultConstructorMarker;)V";

    /** A function has at most two receivers, which come first and have no bit. */
    private static final int RECEIVERS = 2;

    private DefaultArguments() {}

    static boolean passesMask(AbstractInsnNode at) {
        return at instanceof MethodInsnNode call && isTwin(call.name, call.desc);
    }

    static boolean isPlumbing(Site site) {
        return (isTwin(site.method()) && !isInExpression(site)) || isFiller(site);
    }

    static boolean isTwin(MethodNode method) {
        return Methods.isSynthetic(method) && isTwin(method.name, method.desc);
    }

    private static boolean isTwin(String name, String descriptor) {
        return name.endsWith("$default") || (name.equals("<init>") && descriptor.endsWith(MARKER));
    }

    private static boolean isInExpression(Site site) {
        return Instructions.in(site.method())
                .anyMatch(
                        at ->
                                at instanceof JumpInsnNode test
                                        && NearbyCode.is(test, Opcodes.IFEQ)
                                        && NearbyCode.is(Instructions.step(test, -1), Opcodes.IAND)
                                        && site.at(test).index() < site.index()
                                        && site.index() < site.at(test.label).index());
    }

    /** The mask, the null after it, or a zero that stands in for an argument left out. */
    private static boolean isFiller(Site site) {
        AbstractInsnNode at = site.instruction();
        if (!NearbyCode.isConstant(at)) {
            return false;
        }
        for (AbstractInsnNode user : site.flow().users(at)) {
            if (passesMask(user)) {
                List<List<AbstractInsnNode>> operands = site.flow().operands(user);
                int position = operands.indexOf(List.of(at));
                return position >= operands.size() - 2
                        || (position >= 0 && isZero(at) && mayBeLeftOut(position, user));
            }
        }
        return false;
    }

    private static boolean isZero(AbstractInsnNode at) {
        return NearbyCode.is(at, Opcodes.ACONST_NULL)
                || (Instructions.constant(at) instanceof Number value && value.doubleValue() == 0);
    }

    private static boolean mayBeLeftOut(int position, AbstractInsnNode call) {
        return Instructions.constant(Instructions.step(call, -2)) instanceof Integer mask
                && IntStream.rangeClosed(Math.max(0, position - RECEIVERS), position)
                        .anyMatch(bit -> ((mask >> bit) & 1) != 0);
    }
}
