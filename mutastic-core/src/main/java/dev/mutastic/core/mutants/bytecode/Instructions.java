package dev.mutastic.core.mutants.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.util.Printer;

/** Small questions about instructions. Labels, frames and line numbers do not count as such. */
public final class Instructions {
    private Instructions() {}

    public static @Nullable AbstractInsnNode next(AbstractInsnNode from) {
        AbstractInsnNode at = from.getNext();
        while (at != null && at.getOpcode() < 0) {
            at = at.getNext();
        }
        return at;
    }

    public static @Nullable AbstractInsnNode previous(AbstractInsnNode from) {
        AbstractInsnNode at = from.getPrevious();
        while (at != null && at.getOpcode() < 0) {
            at = at.getPrevious();
        }
        return at;
    }

    public static String name(int opcode) {
        return Printer.OPCODES[opcode];
    }

    public static boolean isConditionalJump(int opcode) {
        return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ACMPNE)
                || opcode == Opcodes.IFNULL
                || opcode == Opcodes.IFNONNULL;
    }

    public static boolean returnsValue(int opcode) {
        return opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN;
    }

    public static boolean writesElement(int opcode) {
        return opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE;
    }

    public static boolean isSwitch(@Nullable AbstractInsnNode instruction) {
        return instruction != null
                && (instruction.getOpcode() == Opcodes.TABLESWITCH
                        || instruction.getOpcode() == Opcodes.LOOKUPSWITCH);
    }

    /** The constant that the instruction pushes, unless it pushes {@code null} or no constant. */
    public static @Nullable Object constant(@Nullable AbstractInsnNode instruction) {
        if (instruction == null) {
            return null;
        }
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return opcode - Opcodes.ICONST_0;
        }
        return switch (opcode) {
            case Opcodes.LCONST_0, Opcodes.LCONST_1 -> Long.valueOf(opcode - Opcodes.LCONST_0);
            case Opcodes.FCONST_0, Opcodes.FCONST_1, Opcodes.FCONST_2 ->
                    Float.valueOf(opcode - Opcodes.FCONST_0);
            case Opcodes.DCONST_0, Opcodes.DCONST_1 -> Double.valueOf(opcode - Opcodes.DCONST_0);
            case Opcodes.BIPUSH, Opcodes.SIPUSH ->
                    Integer.valueOf(((IntInsnNode) instruction).operand);
            case Opcodes.LDC -> ((LdcInsnNode) instruction).cst;
            default -> null;
        };
    }

    /** Drops a value of this type from the stack. */
    public static AbstractInsnNode pop(Type type) {
        return new InsnNode(type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
    }

    /** The instruction that many further on, or back if the distance is negative. */
    public static @Nullable AbstractInsnNode step(@Nullable AbstractInsnNode from, int distance) {
        AbstractInsnNode at = from;
        for (int i = 0; i < Math.abs(distance) && at != null; i++) {
            at = distance > 0 ? next(at) : previous(at);
        }
        return at;
    }

    /** The instruction itself, or the first one after a label. */
    public static AbstractInsnNode real(AbstractInsnNode node) {
        return node.getOpcode() >= 0 ? node : Objects.requireNonNullElse(next(node), node);
    }

    public static Stream<AbstractInsnNode> in(MethodNode method) {
        return Stream.of(method.instructions.toArray()).filter(at -> at.getOpcode() >= 0);
    }

    /** Where a jump or a switch leads. A switch's default comes last. */
    public static List<LabelNode> targets(AbstractInsnNode instruction) {
        if (instruction instanceof TableSwitchInsnNode table) {
            return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
        }
        return instruction instanceof JumpInsnNode jump ? List.of(jump.label) : List.of();
    }

    /** Where control may go next, exceptions aside. Falling through comes first. */
    public static List<AbstractInsnNode> successors(AbstractInsnNode from) {
        List<AbstractInsnNode> next = new ArrayList<>(targets(from));
        if (fallsThrough(from.getOpcode()) && from.getNext() != null) {
            next.add(0, from.getNext());
        }
        return next;
    }

    public static boolean fallsThrough(int opcode) {
        return opcode != Opcodes.ATHROW && (opcode < Opcodes.GOTO || opcode > Opcodes.RETURN);
    }

    /**
     * Whether a jump on ints is taken. Both families of opcodes run {@code == != < >= > <=}.
     *
     * @param sign of the left operand less the right one, or less zero
     */
    public static boolean jumps(int opcode, int sign) {
        return switch ((opcode - Opcodes.IFEQ) % 6) {
            case 0 -> sign == 0;
            case 1 -> sign != 0;
            case 2 -> sign < 0;
            case 3 -> sign >= 0;
            case 4 -> sign > 0;
            default -> sign <= 0;
        };
    }

    /** Drops all but the first {@code kept} of a call's arguments from the stack. */
    public static List<AbstractInsnNode> popArguments(MethodInsnNode call, int kept) {
        List<AbstractInsnNode> code = new ArrayList<>();
        Type[] arguments = Type.getArgumentTypes(call.desc);
        for (int i = arguments.length - 1; i >= kept; i--) {
            code.add(pop(arguments[i]));
        }
        return code;
    }

    /** The code of the lambda or method reference that the instruction makes, if it makes one. */
    public static @Nullable Handle lambdaBody(AbstractInsnNode instruction) {
        return instruction instanceof InvokeDynamicInsnNode call
                        && call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                ? (Handle) call.bsmArgs[1]
                : null;
    }

    /** Whether control may get from one instruction to the other, through a handler too. */
    public static boolean mayLeadTo(MethodNode method, AbstractInsnNode from, AbstractInsnNode to) {
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty() && !seen.contains(to)) {
            AbstractInsnNode at = open.pop();
            List<AbstractInsnNode> next = successors(at);
            for (TryCatchBlockNode block : method.tryCatchBlocks) {
                if (Methods.protects(method, block.handler, at)) {
                    next.add(block.handler);
                }
            }
            next.stream().filter(seen::add).forEach(open::push);
        }
        return seen.contains(to);
    }
}
