package dev.mutastic.core.mutants.source;

import com.sun.source.tree.Tree;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** How Java writes the operators of instructions and of tree nodes. */
final class Symbols {
    private Symbols() {}

    static @Nullable String ofArithmetic(int opcode) {
        return switch (opcode) {
            case Opcodes.IADD, Opcodes.LADD, Opcodes.FADD, Opcodes.DADD -> "+";
            case Opcodes.ISUB, Opcodes.LSUB, Opcodes.FSUB, Opcodes.DSUB -> "-";
            case Opcodes.IMUL, Opcodes.LMUL, Opcodes.FMUL, Opcodes.DMUL -> "*";
            case Opcodes.IDIV, Opcodes.LDIV, Opcodes.FDIV, Opcodes.DDIV -> "/";
            case Opcodes.IREM, Opcodes.LREM, Opcodes.FREM, Opcodes.DREM -> "%";
            case Opcodes.ISHL, Opcodes.LSHL -> "<<";
            case Opcodes.ISHR, Opcodes.LSHR -> ">>";
            case Opcodes.IUSHR, Opcodes.LUSHR -> ">>>";
            case Opcodes.IAND, Opcodes.LAND -> "&";
            case Opcodes.IOR, Opcodes.LOR -> "|";
            case Opcodes.IXOR, Opcodes.LXOR -> "^";
            default -> null;
        };
    }

    /** The arithmetic that a node does, so {@code +} also for {@code +=} and {@code ++}. */
    static @Nullable String ofArithmetic(Tree node) {
        return switch (node.getKind()) {
            case PLUS, PLUS_ASSIGNMENT, PREFIX_INCREMENT, POSTFIX_INCREMENT -> "+";
            case MINUS, MINUS_ASSIGNMENT, PREFIX_DECREMENT, POSTFIX_DECREMENT -> "-";
            case MULTIPLY, MULTIPLY_ASSIGNMENT -> "*";
            case DIVIDE, DIVIDE_ASSIGNMENT -> "/";
            case REMAINDER, REMAINDER_ASSIGNMENT -> "%";
            case LEFT_SHIFT, LEFT_SHIFT_ASSIGNMENT -> "<<";
            case RIGHT_SHIFT, RIGHT_SHIFT_ASSIGNMENT -> ">>";
            case UNSIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT_ASSIGNMENT -> ">>>";
            case AND, AND_ASSIGNMENT -> "&";
            case OR, OR_ASSIGNMENT -> "|";
            case XOR, XOR_ASSIGNMENT, BITWISE_COMPLEMENT -> "^";
            default -> null;
        };
    }

    static @Nullable String ofComparison(Tree node) {
        return switch (node.getKind()) {
            case EQUAL_TO -> "==";
            case NOT_EQUAL_TO -> "!=";
            case LESS_THAN -> "<";
            case LESS_THAN_EQUAL -> "<=";
            case GREATER_THAN -> ">";
            case GREATER_THAN_EQUAL -> ">=";
            default -> null;
        };
    }

    static String opposite(String comparison) {
        return switch (comparison) {
            case "==" -> "!=";
            case "!=" -> "==";
            case "<" -> ">=";
            case "<=" -> ">";
            case ">" -> "<=";
            case ">=" -> "<";
            default -> throw new IllegalArgumentException("Not a comparison: " + comparison);
        };
    }
}
