package dev.mutastic.worker.agent;

import org.jspecify.annotations.Nullable;

/**
 * Computes a mutated result beside the real one, and hits a probe if they differ. Nothing here
 * throws or calls the user's code. Operations are named by their JVM opcodes.
 */
public class Differs {
    /** In place of a probe: the mutant that is switched on. */
    public static final int SWITCHED_ON = -1;

    private static final int IADD = 96;
    private static final int ISHL = 120;
    private static final int IFEQ = 153;
    private static final int IF_ICMPEQ = 159;
    private static final int IF_ACMPEQ = 165;
    private static final int IF_ACMPNE = 166;
    private static final int GOTO = 167;
    private static final int IFNULL = 198;
    private static final int IFNONNULL = 199;
    private static final int ADD = 0;
    private static final int SUB = 1;
    private static final int MUL = 2;
    private static final int DIV = 3;
    private static final int REM = 4;
    private static final int SHL = 5;
    private static final int SHR = 6;
    private static final int USHR = 7;
    private static final int AND = 8;
    private static final int OR = 9;

    private Differs() {}

    public static void ints(int a, int b, int real, int mutated, int probe) {
        if (isOpen(probe)) {
            compareInts(a, b, real, mutated, probe);
        }
    }

    /** Apart from {@link #ints}, which is then small enough to be inlined. */
    private static void compareInts(int a, int b, int real, int mutated, int probe) {
        note(
                dividesByZero(b, real, mutated)
                        || (int) apply(real, a, b, 31) != (int) apply(mutated, a, b, 31),
                probe);
    }

    /** A boundary that moves only matters when the operands are equal. */
    public static void equal(int a, int b, int probe) {
        if (a == b) {
            note(true, probe);
        } else if (probe < 0) {
            Switch.agreed((long) a - b);
        }
    }

    public static void longs(long a, long b, int real, int mutated, int probe) {
        if (isOpen(probe)
                && (dividesByZero(b, real, mutated)
                        || apply(real, a, b, 63) != apply(mutated, a, b, 63))) {
            hit(probe);
        }
    }

    public static void shifts(long a, int b, int real, int mutated, int probe) {
        longs(a, b, real, mutated, probe);
    }

    /** Results that agree as doubles agree as floats too. */
    public static void floats(float a, float b, int real, int mutated, int probe) {
        doubles(a, b, real, mutated, probe);
    }

    public static void doubles(double a, double b, int real, int mutated, int probe) {
        if (isOpen(probe)) {
            unless(apply(real, a, b), apply(mutated, a, b), probe);
        }
    }

    public static void jump(int a, int real, int mutated, int probe) {
        jump(a, 0, real, mutated, probe);
    }

    public static void jump(int a, int b, int real, int mutated, int probe) {
        if (isOpen(probe)) {
            compareJumps(a, b, real, mutated, probe);
        }
    }

    private static void compareJumps(int a, int b, int real, int mutated, int probe) {
        note(taken(real, a, b) != taken(mutated, a, b), probe);
    }

    public static void jump(@Nullable Object a, int real, int mutated, int probe) {
        jump(a == null ? 0 : 1, 0, real, mutated, probe);
    }

    public static void jump(
            @Nullable Object a, @Nullable Object b, int real, int mutated, int probe) {
        jump(a == b ? 0 : 1, 0, real, mutated, probe);
    }

    public static void unless(int value, int same, int probe) {
        note(value != same, probe);
    }

    public static void unless(long value, long same, int probe) {
        note(value != same, probe);
    }

    public static void unless(float value, float same, int probe) {
        note(Float.floatToRawIntBits(value) != Float.floatToRawIntBits(same), probe);
    }

    public static void unless(double value, double same, int probe) {
        note(Double.doubleToRawLongBits(value) != Double.doubleToRawLongBits(same), probe);
    }

    public static void unless(@Nullable Object value, @Nullable Object same, int probe) {
        note(value != same, probe);
    }

    private static void note(boolean differs, int probe) {
        if (differs && isOpen(probe)) {
            hit(probe);
        }
    }

    private static boolean isOpen(int probe) {
        return probe < 0 ? !Switch.differed : Probes.counts[probe] == 0;
    }

    private static void hit(int probe) {
        if (probe < 0) {
            Switch.differed = true;
        } else {
            Probes.hit(probe);
        }
    }

    private static int operation(int opcode) {
        return opcode < ISHL ? (opcode - IADD) / 4 : SHL + (opcode - ISHL) / 2;
    }

    private static boolean dividesByZero(long divisor, int real, int mutated) {
        return divisor == 0 && (divides(operation(real)) || divides(operation(mutated)));
    }

    private static boolean divides(int operation) {
        return operation == DIV || operation == REM;
    }

    private static long apply(int opcode, long a, long b, int shiftMask) {
        switch (operation(opcode)) {
            case ADD:
                return a + b;
            case SUB:
                return a - b;
            case MUL:
                return a * b;
            case DIV:
                return a / b;
            case REM:
                return a % b;
            case SHL:
                return a << (b & shiftMask);
            case SHR:
                return a >> (b & shiftMask);
            case USHR:
                return (shiftMask == 31 ? a & 0xffffffffL : a) >>> (b & shiftMask);
            case AND:
                return a & b;
            case OR:
                return a | b;
            default:
                return a ^ b;
        }
    }

    private static double apply(int opcode, double a, double b) {
        switch (operation(opcode)) {
            case ADD:
                return a + b;
            case SUB:
                return a - b;
            case MUL:
                return a * b;
            case DIV:
                return a / b;
            default:
                return a % b;
        }
    }

    private static boolean taken(int opcode, int a, int b) {
        if (opcode == IF_ACMPEQ || opcode == IFNULL) {
            return a == b;
        }
        if (opcode == IF_ACMPNE || opcode == IFNONNULL) {
            return a != b;
        }
        if (opcode < IFEQ || opcode == GOTO) {
            return opcode == GOTO;
        }
        switch (opcode - (opcode < IF_ICMPEQ ? IFEQ : IF_ICMPEQ)) {
            case 0:
                return a == b;
            case 1:
                return a != b;
            case 2:
                return a < b;
            case 3:
                return a >= b;
            case 4:
                return a > b;
            default:
                return a <= b;
        }
    }
}
