package dev.mutastic.core.mutants.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * How the coverage pass tells whether a change would have made a difference at its site. A test in
 * which it never would cannot catch the mutant, and is not run against it.
 */
public sealed interface Infection {
    /** Reaching the site counts as a difference. Always safe. */
    Infection ALWAYS = new Always();

    /** See {@link #ALWAYS}. */
    record Always() implements Infection {}

    /** An arithmetic or bitwise instruction gives way to {@code opcode}, on the same operands. */
    record Arithmetic(int opcode) implements Infection {}

    /**
     * A conditional jump gives way to {@code opcode}, on the same operands. {@code GOTO} stands for
     * always jumping and {@code NOP} for never.
     */
    record Jump(int opcode) implements Infection {}

    /** Something differs only when the int on top of the stack is one of these. */
    record WhenTopIsIn(List<Integer> values) implements Infection {}

    /**
     * Nothing differs when the value on top of the stack, just before the instruction, is this one:
     * as when {@code return x} becomes {@code return 0} and x is 0.
     *
     * @param value an Integer (for every int-like type), Long, Float or Double if the stack holds a
     *     primitive; otherwise null, a String or a box, and then only that very object counts
     */
    record UnlessTopIs(Type type, @Nullable Object value) implements Infection {}
}
