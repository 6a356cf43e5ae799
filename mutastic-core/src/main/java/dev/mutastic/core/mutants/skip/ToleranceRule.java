package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the boundary between a floating-point result and a tolerance, as in {@code Math.abs(a - b)
 * < EPSILON}. Rounding decides whether the two are ever equal, and either answer is then good.
 */
final class ToleranceRule implements SkipRule {
    private static final double LARGEST = 1e-4;

    /** These say what fits a type. */
    private static final Set<Double> LIMITS =
            Set.of(
                    Double.MIN_VALUE,
                    Double.MIN_NORMAL,
                    (double) Float.MIN_VALUE,
                    (double) Float.MIN_NORMAL);

    private static final Pattern NAME =
            Pattern.compile("(?i).*(epsilon|tolerance|accuracy)|(abs|rel|default)?_?(eps|tol)");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        AbstractInsnNode before =
                change.wording().change() instanceof SourceChange.MoveBoundary
                        ? Instructions.previous(site.instruction())
                        : null;
        return SkipRule.skipIf(
                before != null
                        && before.getOpcode() >= Opcodes.FCMPL
                        && before.getOpcode() <= Opcodes.DCMPG
                        && (tolerates(site.at(before), 0) || tolerates(site.at(before), 1)),
                SkipKind.ARID,
                "it only matters where a rounded result equals a tolerance exactly");
    }

    private static boolean tolerates(Site comparison, int position) {
        AbstractInsnNode limit = comparison.operand(position);
        Set<AbstractInsnNode> results =
                comparison.flow().sources(comparison.instruction()).get(1 - position);
        return limit != null
                && isTolerance(comparison.at(limit))
                && !results.isEmpty()
                && results.stream().allMatch(ToleranceRule::isWorkedOut);
    }

    private static boolean isTolerance(Site limit) {
        AbstractInsnNode at = limit.instruction();
        String name = null;
        if (Instructions.constant(at) instanceof Number number) {
            double size = Math.abs(number.doubleValue());
            return size != 0 && size <= LARGEST && !LIMITS.contains(size);
        } else if (at.getOpcode() == Opcodes.DMUL || at.getOpcode() == Opcodes.FMUL) {
            return limit.flow().operands(at).stream()
                    .anyMatch(makers -> makers.size() == 1 && isTolerance(limit.at(makers.get(0))));
        } else if (at instanceof VarInsnNode load) {
            // A method that says whether two numbers are this close promises what happens at the
            // edge.
            name =
                    limit.method().desc.endsWith(")Z") && limit.flow().sources(at).get(0).isEmpty()
                            ? null
                            : Locals.name(limit.method(), load.var, load);
        } else if (at instanceof FieldInsnNode field) {
            name = field.name;
        } else if (at instanceof MethodInsnNode getter) {
            name = getter.name;
        }
        return name != null && NAME.matcher(name).matches();
    }

    private static boolean isWorkedOut(AbstractInsnNode maker) {
        return (maker.getOpcode() >= Opcodes.IADD && maker.getOpcode() <= Opcodes.DREM)
                || (maker instanceof MethodInsnNode call
                        && (call.name.equals("abs") || call.owner.endsWith("Math")));
    }
}
