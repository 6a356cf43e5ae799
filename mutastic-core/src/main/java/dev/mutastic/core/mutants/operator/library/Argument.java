package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * An expression that an instruction takes.
 *
 * @param maker its last instruction; null if it has branches, assigns or steps
 */
record Argument(Site user, @Nullable AbstractInsnNode maker) {
    private static final Pattern BOXES =
            Pattern.compile("java/lang/(Boolean|Character|Byte|Short|Integer|Long|Float|Double)");

    static Argument of(Site user, int operand) {
        AbstractInsnNode maker = user.operand(operand);
        return new Argument(user, maker == null || isAssigned(maker) ? null : maker);
    }

    /** The flow of data does not show the {@code x =} of {@code f(x = 1)}, nor a {@code ++}. */
    private static boolean isAssigned(AbstractInsnNode maker) {
        AbstractInsnNode next = maker.getNext();
        return isCopy(next)
                || (maker instanceof VarInsnNode load
                        && (steps(next, load.var) || steps(maker.getPrevious(), load.var)));
    }

    private static boolean isCopy(@Nullable AbstractInsnNode instruction) {
        return instruction != null
                && instruction.getOpcode() >= Opcodes.DUP
                && instruction.getOpcode() <= Opcodes.DUP2_X2;
    }

    private static boolean steps(@Nullable AbstractInsnNode instruction, int slot) {
        return instruction instanceof IincInsnNode step && step.var == slot;
    }

    boolean isNull() {
        return maker != null && maker.getOpcode() == Opcodes.ACONST_NULL;
    }

    boolean isThis() {
        return maker instanceof VarInsnNode load
                && load.var == 0
                && !Methods.isStatic(user.method());
    }

    private boolean isConstant() {
        return isNull() || Instructions.constant(maker) != null;
    }

    /** Whether it has one value whenever in the statement it is evaluated. */
    boolean isFixed() {
        if (!(maker instanceof VarInsnNode load)) {
            return isConstant();
        }
        for (AbstractInsnNode at : user.method().instructions) {
            if (at instanceof VarInsnNode use && use.var == load.var) {
                boolean stores = use.getOpcode() >= Opcodes.ISTORE;
                if (stores
                        ? isCopy(use.getPrevious())
                        : steps(use.getNext(), use.var) || steps(use.getPrevious(), use.var)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether evaluating it can neither change anything nor throw. */
    boolean isInert() {
        if (maker == null) {
            return false;
        }
        if (maker instanceof VarInsnNode
                || isConstant()
                || maker.getOpcode() == Opcodes.GETSTATIC) {
            return true;
        }
        if (maker.getOpcode() == Opcodes.GETFIELD) {
            return parts().stream().allMatch(Argument::isThis);
        }
        return cannotThrow(maker) && parts().stream().allMatch(Argument::isInert);
    }

    /** Whether evaluating it changes nothing, though it may meet a {@code null}. */
    boolean onlyReads() {
        if (maker == null) {
            return false;
        }
        boolean reads =
                maker.getOpcode() == Opcodes.GETFIELD
                        || maker.getOpcode() == Opcodes.ARRAYLENGTH
                        || cannotThrow(maker)
                        || (maker instanceof MethodInsnNode call
                                && Callees.isGetter(new LibraryCall(user.at(call), call)));
        return reads ? parts().stream().allMatch(Argument::onlyReads) : isInert();
    }

    private static boolean cannotThrow(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return (call.name.equals("valueOf")
                            && !call.desc.startsWith("(L")
                            && BOXES.matcher(call.owner).matches())
                    || (call.owner.startsWith("java/util/")
                            && call.desc.startsWith("()")
                            && call.getOpcode() == Opcodes.INVOKESTATIC
                            && (call.name.equals("of") || call.name.startsWith("empty")));
        }
        int opcode = instruction.getOpcode();
        return Instructions.lambdaBody(instruction) != null
                || (opcode >= Opcodes.IADD && opcode <= Opcodes.DMUL)
                || (opcode >= Opcodes.INEG && opcode <= Opcodes.LXOR)
                || (opcode >= Opcodes.I2L && opcode <= Opcodes.I2S);
    }

    /** Whether the two are surely written alike. */
    boolean isSameAs(Argument other) {
        if (maker == null || other.maker == null || !label(maker).equals(label(other.maker))) {
            return false;
        }
        List<Argument> mine = parts();
        List<Argument> theirs = other.parts();
        return mine.size() == theirs.size()
                && IntStream.range(0, mine.size())
                        .allMatch(i -> mine.get(i).isSameAs(theirs.get(i)));
    }

    private static String label(AbstractInsnNode instruction) {
        Object detail = Instructions.constant(instruction);
        if (instruction instanceof VarInsnNode load) {
            detail = load.var;
        } else if (instruction instanceof FieldInsnNode field) {
            detail = field.owner + "." + field.name;
        } else if (instruction instanceof MethodInsnNode call) {
            detail = call.owner + "." + call.name + call.desc;
        } else if (instruction instanceof InvokeDynamicInsnNode call) {
            detail = Arrays.toString(call.bsmArgs);
        }
        return instruction.getOpcode() + " " + detail;
    }

    private List<Argument> parts() {
        if (maker == null || maker instanceof VarInsnNode) {
            return List.of();
        }
        Site site = user.at(maker);
        return IntStream.range(0, site.flow().operands(maker).size())
                .mapToObj(i -> of(site, i))
                .toList();
    }
}
