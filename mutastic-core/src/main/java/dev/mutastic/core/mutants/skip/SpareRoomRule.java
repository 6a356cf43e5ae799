package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips a change that only makes a method's own working array larger, such as {@code new
 * byte[Math.min(n, 8192)]} to {@code max}, where nothing can tell how long the array is.
 */
final class SpareRoomRule implements SkipRule {
    /** What is never negative, going by its name. */
    private static final Pattern COUNT =
            Pattern.compile("(?i).*(size|length|len|count|index|pos|position|off|offset|start)");

    /** An array, and the part of it that is meant. */
    private static final Pattern SLICE = Pattern.compile("\\(\\[.II[L)].*");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        AbstractInsnNode substitute = Substitutes.single(change);
        return SkipRule.skipIf(
                substitute != null && enlarges(site, substitute) && onlySizes(site),
                SkipKind.ARID,
                "a working array only gets more room");
    }

    private static boolean enlarges(Site site, AbstractInsnNode substitute) {
        if (site.instruction() instanceof MethodInsnNode call
                && substitute instanceof MethodInsnNode other) {
            return call.owner.equals("java/lang/Math")
                    && call.name.equals("min")
                    && other.name.equals("max");
        } else if (site.opcode() == Opcodes.IDIV && substitute.getOpcode() == Opcodes.IMUL) {
            return isPositive(site.operand(1));
        }
        return site.opcode() == Opcodes.ISUB
                && substitute.getOpcode() == Opcodes.IADD
                && (isPositive(site.operand(1)) || isCount(site, site.operand(1)));
    }

    private static boolean isPositive(@Nullable AbstractInsnNode maker) {
        return Instructions.constant(maker) instanceof Integer number && number > 0;
    }

    private static boolean isCount(Site site, @Nullable AbstractInsnNode maker) {
        String name = null;
        if (maker instanceof VarInsnNode load) {
            name = Locals.name(site.method(), load.var, load);
        } else if (maker instanceof FieldInsnNode field) {
            name = field.name;
        } else if (maker instanceof MethodInsnNode call) {
            name = call.name;
        }
        return name != null
                ? COUNT.matcher(name).matches()
                : maker != null && maker.getOpcode() == Opcodes.ARRAYLENGTH;
    }

    /** Whether the number goes nowhere but into the size of working arrays, and adds to it. */
    private static boolean onlySizes(Site number) {
        List<Site> uses = uses(number);
        for (Site use : uses) {
            boolean sizes =
                    switch (use.opcode()) {
                        case Opcodes.NEWARRAY, Opcodes.ANEWARRAY ->
                                uses(use).stream().allMatch(SpareRoomRule::hidesLength);
                        // Only further on, since a sum in a loop may be its own operand.
                        case Opcodes.IADD, Opcodes.L2I ->
                                use.index() > number.index() && onlySizes(use);
                        default -> false;
                    };
            if (!sizes) {
                return false;
            }
        }
        return !uses.isEmpty();
    }

    private static boolean hidesLength(Site use) {
        if (!(use.instruction() instanceof MethodInsnNode call)) {
            return (use.opcode() >= Opcodes.IALOAD && use.opcode() <= Opcodes.SALOAD)
                    || (Instructions.writesElement(use.opcode()) && !storesArray(use));
        } else if (!call.owner.startsWith("java/")) {
            return false;
        }
        return call.name.equals("arraycopy")
                || (call.owner.equals("java/util/Arrays") && call.name.startsWith("copyOf"))
                || (SLICE.matcher(call.desc).matches() && !call.name.equals("wrap"));
    }

    /** The array might then be the element, and so get out. */
    private static boolean storesArray(Site store) {
        return store.opcode() == Opcodes.AASTORE
                && store.flow().sources(store.instruction()).get(2).stream()
                        .anyMatch(
                                maker ->
                                        maker.getOpcode() == Opcodes.NEWARRAY
                                                || maker.getOpcode() == Opcodes.ANEWARRAY);
    }

    /** The instructions that take the value, looking through local variables. */
    private static List<Site> uses(Site maker) {
        List<Site> uses = new ArrayList<>();
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(maker.flow().users(maker.instruction()));
        while (!open.isEmpty()) {
            AbstractInsnNode user = open.pop();
            if (!(user instanceof VarInsnNode)) {
                uses.add(maker.at(user));
            } else if (seen.add(user)) {
                open.addAll(maker.flow().users(user));
            }
        }
        return uses;
    }
}
