package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the working out of a buffer's next size, as in {@code items = Arrays.copyOf(items,
 * Math.max(needed, items.length * 2))}. An array that grows by an exact amount is no buffer.
 */
final class GrowthRule extends PatternRule {
    GrowthRule() {
        super(SkipKind.ARID, "size that a buffer grows to");
    }

    @Override
    boolean coversHelpers() {
        return true;
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        // Arrays that are kept side by side grow to one size.
        Map<Set<AbstractInsnNode>, List<AbstractInsnNode>> bySize = new HashMap<>();
        for (AbstractInsnNode at = site.method().instructions.getFirst();
                at != null;
                at = at.getNext()) {
            if (allocates(at) && replacesItsSource(site.at(at))) {
                Set<AbstractInsnNode> size = site.flow().sources(at).get(isCopy(at) ? 1 : 0);
                bySize.computeIfAbsent(size, key -> new ArrayList<>()).add(at);
            }
        }
        List<AbstractInsnNode> found = new ArrayList<>();
        for (List<AbstractInsnNode> arrays : bySize.values()) {
            Set<AbstractInsnNode> size =
                    Feeders.of(site, arrays, call -> Helpers.isPure(site, call));
            arrays.forEach(size::remove);
            if (hasFactor(site, size)) {
                found.addAll(size);
            }
        }
        return found;
    }

    /** Whether the instruction makes the larger array. */
    boolean grows(Site site) {
        if (!allocates(site.instruction())) {
            return false;
        }
        AbstractInsnNode size = site.operand(site.instruction() instanceof MethodInsnNode ? 1 : 0);
        return size != null && matches(site.at(size));
    }

    private static boolean allocates(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.NEWARRAY
                || at.getOpcode() == Opcodes.ANEWARRAY
                || isCopy(at);
    }

    private static boolean isCopy(AbstractInsnNode at) {
        return at instanceof MethodInsnNode call
                && call.name.equals("copyOf")
                && call.owner.equals("java/util/Arrays");
    }

    /** Whether the new array is stored where the one that is copied into it came from. */
    private static boolean replacesItsSource(Site made) {
        List<AbstractInsnNode> copies =
                isCopy(made.instruction())
                        ? List.of(made.instruction())
                        : Feeders.calls(made, call -> call.name.equals("arraycopy"));
        for (AbstractInsnNode copy : copies) {
            for (AbstractInsnNode store : made.method().instructions) {
                if (stores(made, store) && isSourceOf(made.at(copy), store)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean stores(Site made, AbstractInsnNode store) {
        int opcode = store.getOpcode();
        if (opcode != Opcodes.PUTFIELD && opcode != Opcodes.PUTSTATIC && opcode != Opcodes.ASTORE) {
            return false;
        }
        List<Set<AbstractInsnNode>> sources = made.flow().sources(store);
        return !sources.isEmpty() && sources.get(sources.size() - 1).contains(made.instruction());
    }

    private static boolean isSourceOf(Site copy, AbstractInsnNode store) {
        if (store instanceof VarInsnNode local) {
            return copy.operand(0) instanceof VarInsnNode load && load.var == local.var;
        }
        return copy.flow()
                .alwaysTakes(
                        copy.instruction(),
                        maker ->
                                maker instanceof FieldInsnNode read
                                        && read.name.equals(((FieldInsnNode) store).name));
    }

    private static boolean hasFactor(Site site, Iterable<AbstractInsnNode> size) {
        for (AbstractInsnNode at : size) {
            CalledMethod helper =
                    at instanceof MethodInsnNode call ? CalledMethod.of(site.owner(), call) : null;
            if (helper == null ? scales(site.at(at)) : anyScales(helper)) {
                return true;
            }
        }
        return false;
    }

    private static boolean anyScales(CalledMethod helper) {
        return Instructions.in(helper.method()).anyMatch(at -> scales(helper.start().at(at)));
    }

    private static boolean scales(Site site) {
        int opcode = site.opcode();
        boolean scaling =
                (opcode >= Opcodes.IMUL && opcode <= Opcodes.DDIV)
                        || (opcode >= Opcodes.ISHL && opcode <= Opcodes.LUSHR);
        return scaling
                && (Instructions.constant(site.operand(0)) != null
                        || Instructions.constant(site.operand(1)) != null);
    }
}
