package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import dev.mutastic.core.mutants.equivalent.Symbol.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Frame;

/** All that is known before one instruction. The frame is never changed. */
record PathState(Frame<Symbol> frame, Facts facts, Memory memory) {
    /** At the start of a method. The arguments begin with {@code this}, if it has one. */
    static PathState entering(MethodNode method, Symbol[] arguments, Facts facts, Memory memory) {
        Frame<Symbol> frame = blank(method.maxLocals, method.maxStack);
        int slot = 0;
        for (Symbol argument : arguments) {
            frame.setLocal(slot, argument);
            slot += argument.getSize();
        }
        return new PathState(frame, facts, memory);
    }

    /** What holds whichever of these ways was taken. */
    static PathState merged(List<PathState> ways) {
        PathState first = ways.get(0);
        if (ways.size() == 1) {
            return first;
        }
        Frame<Symbol> frame = new Frame<>(first.frame);
        for (int slot = 0; slot < frame.getLocals() + frame.getStackSize(); slot++) {
            set(frame, slot, merged(ways, slot));
        }
        Facts facts = first.facts;
        Memory memory = first.memory;
        for (PathState way : ways) {
            facts = facts.common(way.facts);
            memory = way.memory == memory ? memory : new Memory();
        }
        return new PathState(frame, facts, memory);
    }

    /** Symbols that are only equal may have bounds that hold on just one of the ways. */
    private static Symbol merged(List<PathState> ways, int slot) {
        Symbol first = get(ways.get(0).frame, slot);
        boolean same = true;
        for (int i = 0; i < ways.size(); i++) {
            Symbol value = get(ways.get(i).frame, slot);
            if (value == Symbol.UNSET || value.sort != first.sort) {
                return Symbol.UNSET;
            }
            same &= value == first || (first.isConstant() && first.equals(value));
        }
        if (same) {
            return first;
        }
        List<Source> sources = new ArrayList<>(ways.size());
        for (PathState way : ways) {
            sources.add(new Source(get(way.frame, slot), way.facts));
        }
        return Symbol.oneOf(sources);
    }

    /** After code that may have set these locals, and changed the stack and any field. */
    PathState forgetting(BitSet locals) {
        Frame<Symbol> after = new Frame<>(frame);
        for (int slot = 0; slot < after.getLocals() + after.getStackSize(); slot++) {
            Symbol value = get(after, slot);
            if (value != Symbol.UNSET && (slot >= after.getLocals() || locals.get(slot))) {
                set(after, slot, Symbol.unknown(value.sort, value.sort.all));
            }
        }
        return new PathState(after, facts, new Memory());
    }

    /** In the handler of code that starts here, and sets these locals. */
    PathState caught(BitSet locals) {
        PathState after = forgetting(locals);
        after.frame.clearStack();
        after.frame.push(Symbol.unknown(Sort.REFERENCE, Range.NOT_NULL));
        return after;
    }

    /** With more locals, and a deeper stack than the method itself needs. */
    PathState withRoom(int more) {
        Frame<Symbol> larger = blank(frame.getLocals() + more, frame.getMaxStackSize() + more);
        for (int slot = 0; slot < frame.getLocals(); slot++) {
            larger.setLocal(slot, frame.getLocal(slot));
        }
        for (int slot = 0; slot < frame.getStackSize(); slot++) {
            larger.push(frame.getStack(slot));
        }
        return new PathState(larger, facts, memory);
    }

    PathState given(Facts more) {
        return new PathState(frame, more, memory);
    }

    /** With so many values taken off the stack. */
    PathState dropping(int values) {
        Frame<Symbol> after = new Frame<>(frame);
        for (int i = 0; i < values; i++) {
            after.pop();
        }
        return new PathState(after, facts, memory);
    }

    /** The value that has so many above it on the stack. */
    Symbol peek(int above) {
        return frame.getStack(frame.getStackSize() - 1 - above);
    }

    /** The receiver, if any, and the arguments of the call that comes next. */
    Symbol[] operandsOf(MethodInsnNode call) {
        int count =
                Type.getArgumentCount(call.desc)
                        + (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
        Symbol[] operands = new Symbol[count];
        for (int i = 0; i < count; i++) {
            operands[i] = peek(count - 1 - i);
        }
        return operands;
    }

    private static Frame<Symbol> blank(int locals, int stack) {
        Frame<Symbol> frame = new Frame<>(locals, stack);
        for (int slot = 0; slot < locals; slot++) {
            frame.setLocal(slot, Symbol.UNSET);
        }
        return frame;
    }

    /** The stack's slots follow the locals. */
    private static Symbol get(Frame<Symbol> frame, int slot) {
        int locals = frame.getLocals();
        return slot < locals ? frame.getLocal(slot) : frame.getStack(slot - locals);
    }

    private static void set(Frame<Symbol> frame, int slot, Symbol value) {
        if (slot < frame.getLocals()) {
            frame.setLocal(slot, value);
        } else {
            frame.setStack(slot - frame.getLocals(), value);
        }
    }
}
