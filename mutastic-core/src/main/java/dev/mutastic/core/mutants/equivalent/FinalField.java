package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What every constructor leaves in a final field. Libraries that read JSON set even those, so it
 * holds only by {@link Trust#CUSTOM}.
 *
 * @param nonZero for a number
 * @param nonEmpty for an array
 */
record FinalField(Range range, boolean nonZero, boolean nonEmpty) {
    static FinalField unknown(FieldNode field) {
        return new FinalField(Range.of(Type.getType(field.desc)), false, false);
    }

    static FinalField of(Flows flows, CompiledClass owner, FieldNode field) {
        FinalField all = null;
        for (MethodNode method : owner.node().methods) {
            for (AbstractInsnNode at = method.instructions.getFirst();
                    at != null && method.name.equals("<init>");
                    at = at.getNext()) {
                if (at.getOpcode() == Opcodes.PUTFIELD
                        && ((FieldInsnNode) at).name.equals(field.name)) {
                    MethodFlow flow = flows.forAnyCaller(owner, method);
                    PathState state = flow == null ? null : flow.before(at);
                    if (flow == null || state == null) {
                        return unknown(field);
                    }
                    // The check may come after the assignment.
                    for (PathState exit : flow.exits) {
                        FinalField own =
                                holding(state.peek(0), state.facts())
                                        .and(holding(state.peek(0), exit.facts()));
                        all = all == null ? own : all.or(own);
                    }
                }
            }
        }
        // A constant there is mostly just a default.
        return all == null || (all.range.isSingle() && !(isReference(field) && all.range.is(1)))
                ? unknown(field)
                : all;
    }

    /** Whether there is anything to find out about it. */
    static boolean isOfInterest(FieldNode field) {
        return (field.desc.equals("I") || field.desc.equals("J") || isReference(field))
                && (field.access & Opcodes.ACC_STATIC) == 0
                && field.visibleAnnotations == null;
    }

    /** Its value in the holder. The step learns what a range cannot say. */
    Symbol read(Evaluation step, FieldNode field, Symbol holder) {
        Symbol value = Symbol.function(Sort.of(Type.getType(field.desc)), field, range, holder);
        Facts more = null;
        if (nonZero) {
            more = step.facts.assume(value, Order.UNEQUAL, Symbol.whole(value.sort, 0));
        } else if (nonEmpty) {
            more = step.facts.assume(FieldsAndArrays.length(value), Order.GREATER, Symbol.ZERO);
        }
        step.facts = Objects.requireNonNullElse(more, step.facts);
        return value;
    }

    private static boolean isReference(FieldNode field) {
        return field.desc.length() > 1;
    }

    private static FinalField holding(Symbol value, Facts facts) {
        boolean whole = value.sort.isWhole();
        return new FinalField(
                facts.range(value),
                whole && facts.assume(value, Order.EQUAL, Symbol.whole(value.sort, 0)) == null,
                !whole && facts.range(FieldsAndArrays.length(value)).least() > 0);
    }

    private FinalField and(FinalField other) {
        return new FinalField(
                range.and(other.range), nonZero || other.nonZero, nonEmpty || other.nonEmpty);
    }

    private FinalField or(FinalField other) {
        return new FinalField(
                range.or(other.range), nonZero && other.nonZero, nonEmpty && other.nonEmpty);
    }
}
