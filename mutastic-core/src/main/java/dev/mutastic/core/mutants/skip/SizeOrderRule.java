package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the boundary of a test that only puts the smaller of two texts, arrays or collections
 * first, as code does to save time or room: {@code a.size() < b.size() ? shared(a, b) : shared(b,
 * a)}, or {@code if (a.length > b.length)} around a swap. On the boundary neither is the smaller.
 * The work must give a number, since a text or an object may show which came first.
 */
final class SizeOrderRule implements SkipRule {
    private static final Pattern SIZE = Pattern.compile("size|length|(?!get)\\w+(Size|Length)");

    private static final Pattern NUMBER =
            Pattern.compile("\\[?[ZIJFD]|Ljava/lang/(Boolean|Integer|Long|Float|Double);");

    /** A local, and the local that its size was stored in, if any. */
    private record Sized(int slot, int sizeSlot) {}

    @Override
    public Optional<Skip> check(Site site, Change change) {
        BoundaryWays ways = BoundaryWays.of(site, change);
        return SkipRule.skipIf(
                ways != null && onlyOrders(site, ways),
                SkipKind.ARID,
                "only which of two values of the same size comes first");
    }

    private static boolean onlyOrders(Site jump, BoundaryWays ways) {
        Sized a = sized(jump, 0);
        Sized b = sized(jump, 1);
        if (a == null || b == null || a.slot == b.slot) {
            return false;
        }
        boolean givesNumber = givesNumber(jump.method().desc);
        return mirror(ways, a, b, givesNumber)
                || (givesNumber
                        && (swaps(ways.mutant(), ways.original(), a, b)
                                || swaps(ways.original(), ways.mutant(), a, b)));
    }

    /** Or a boolean, or an array of either. */
    private static boolean givesNumber(String descriptor) {
        return NUMBER.matcher(Type.getReturnType(descriptor).getDescriptor()).matches();
    }

    private static @Nullable Sized sized(Site jump, int position) {
        AbstractInsnNode maker = jump.operand(position);
        int sizeSlot = -1;
        if (maker instanceof VarInsnNode load) {
            sizeSlot = load.var;
            AbstractInsnNode store = jump.at(load).operand(0);
            maker = store instanceof VarInsnNode ? jump.at(store).operand(0) : null;
        }
        return maker != null
                        && isSize(maker)
                        && jump.at(maker).operand(0) instanceof VarInsnNode sized
                ? new Sized(sized.var, sizeSlot)
                : null;
    }

    private static boolean isSize(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.ARRAYLENGTH
                || (at instanceof MethodInsnNode call
                        && call.desc.equals("()I")
                        && SIZE.matcher(call.name).matches());
    }

    /** Whether the two ways are the same code, which uses both values, with their places traded. */
    private static boolean mirror(BoundaryWays ways, Sized a, Sized b, boolean givesNumber) {
        boolean called = false;
        Set<Integer> used = new HashSet<>();
        AbstractInsnNode x = onward(ways.mutant());
        AbstractInsnNode y = onward(ways.original());
        while (x != y) {
            if (x instanceof VarInsnNode one && y instanceof VarInsnNode other) {
                boolean loads = x.getOpcode() <= Opcodes.ALOAD;
                if (x.getOpcode() != y.getOpcode()
                        || other.var != (loads ? traded(one.var, a, b) : one.var)) {
                    return false;
                } else if (loads) {
                    used.add(one.var);
                }
            } else if (!areAlike(x, y)) {
                return false;
            } else if (!Instructions.fallsThrough(x.getOpcode())) {
                break;
            }
            called |= x instanceof MethodInsnNode && !isSize(x);
            x = onward(x.getNext());
            y = onward(y.getNext());
        }
        return (called || givesNumber) && used.contains(a.slot) && used.contains(b.slot);
    }

    /** Past a jump forward. One that leads back is alike to nothing, so a loop ends the search. */
    private static AbstractInsnNode onward(AbstractInsnNode from) {
        AbstractInsnNode at = Instructions.real(from);
        if (at.getOpcode() == Opcodes.GOTO) {
            for (AbstractInsnNode later = at; later != null; later = later.getNext()) {
                if (later == ((JumpInsnNode) at).label) {
                    return Instructions.real(later);
                }
            }
        }
        return at;
    }

    private static int traded(int slot, Sized a, Sized b) {
        if (slot == a.slot || slot == b.slot) {
            return slot == a.slot ? b.slot : a.slot;
        }
        return slot == a.sizeSlot ? b.sizeSlot : slot == b.sizeSlot ? a.sizeSlot : slot;
    }

    private static boolean areAlike(AbstractInsnNode x, AbstractInsnNode y) {
        if (x.getOpcode() != y.getOpcode()) {
            return false;
        } else if (x instanceof MethodInsnNode one && y instanceof MethodInsnNode other) {
            return one.owner.equals(other.owner)
                    && one.name.equals(other.name)
                    && one.desc.equals(other.desc)
                    && givesNumber(one.desc);
        } else if (x instanceof TypeInsnNode one && y instanceof TypeInsnNode other) {
            return one.desc.equals(other.desc);
        }
        return x.getType() == AbstractInsnNode.INSN;
    }

    /**
     * Whether the code up to the end does no more than swap the two, and their sizes. A flag that
     * notes the swap is more, since later code then tells the two orders apart.
     */
    private static boolean swaps(AbstractInsnNode from, AbstractInsnNode end, Sized a, Sized b) {
        // Each local that is set, with the local whose value it gets.
        Map<Integer, Integer> holds = new HashMap<>();
        for (AbstractInsnNode at = from; at != end; at = Instructions.next(at)) {
            if (!(at instanceof VarInsnNode load) || load.getOpcode() > Opcodes.ALOAD) {
                return false;
            }
            int value = holds.getOrDefault(load.var, load.var);
            at = Instructions.next(load);
            if (at != null && isSize(at) && (value == a.slot || value == b.slot)) {
                value = value == a.slot ? a.sizeSlot : b.sizeSlot;
                at = Instructions.next(at);
            }
            if (!(at instanceof VarInsnNode store)
                    || store.getOpcode() < Opcodes.ISTORE
                    || traded(value, a, b) == value) {
                return false;
            }
            holds.put(store.var, value);
        }
        return holds.getOrDefault(a.slot, a.slot) == b.slot
                && holds.getOrDefault(b.slot, b.slot) == a.slot;
    }
}
