package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Concatenations;
import dev.mutastic.core.mutants.bytecode.ForeignProbes;
import dev.mutastic.core.mutants.bytecode.HashSwitch;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.MadeConstants;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.source.InstructionTrait.Kind;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** An instruction that source text could stand for, with what can be seen of it. */
record Instruction(AbstractInsnNode node, int line, List<InstructionTrait> traits) {
    static List<Instruction> listFor(CompiledClass owner, MethodNode method) {
        List<Instruction> found = new ArrayList<>();
        int line = 0;
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof LineNumberNode number) {
                line = number.line;
            } else if (node.getOpcode() >= 0) {
                List<InstructionTrait> traits = traits(node, method);
                if (!traits.isEmpty()
                        && !Concatenations.include(new Site(owner, method, node))
                        && !ForeignProbes.include(new Site(owner, method, node))) {
                    found.add(
                            new Instruction(
                                    node, lineOf(new Site(owner, method, node), line), traits));
                }
            }
        }
        return new LoopOrder(method.instructions).restore(found);
    }

    /**
     * The Eclipse compiler may leave a return on the line of the {@code finally} block before it.
     */
    private static int lineOf(Site site, int line) {
        AbstractInsnNode load =
                Instructions.returnsValue(site.opcode()) && !site.method().tryCatchBlocks.isEmpty()
                        ? site.operand(0)
                        : null;
        if (load instanceof VarInsnNode kept
                && Locals.name(site.method(), kept.var, kept) == null
                && !(kept.getPrevious() instanceof LineNumberNode)
                && site.at(kept).operand(0) instanceof VarInsnNode store) {
            return site.at(store).classLine();
        }
        return line;
    }

    private static List<InstructionTrait> traits(AbstractInsnNode node, MethodNode method) {
        int opcode = node.getOpcode();
        Object constant = Instructions.constant(node);
        if (constant != null) {
            return MadeConstants.include(node)
                    ? List.of()
                    : List.of(
                            InstructionTrait.ofConstant(constant),
                            InstructionTrait.of(Kind.ANY_CONSTANT));
        } else if (Instructions.writesElement(opcode)) {
            return one(Kind.WRITE, "");
        } else if (Instructions.isSwitch(node)) {
            // A switch on a string is two, of which the first only finds the case's number.
            boolean hashes =
                    Instructions.previous(node) instanceof MethodInsnNode hash
                            && hash.name.equals("hashCode")
                            && HashSwitch.testsOf(node).isEmpty();
            return hashes ? List.of() : List.of(InstructionTrait.of(Kind.SWITCH));
        } else if (node instanceof MethodInsnNode call) {
            return callTraits(call);
        } else if (node instanceof InvokeDynamicInsnNode call) {
            return switch (call.bsm.getOwner()) {
                case "java/lang/invoke/LambdaMetafactory" ->
                        List.of(InstructionTrait.of(Kind.LAMBDA));
                case "java/lang/invoke/StringConcatFactory" ->
                        List.of(InstructionTrait.of(Kind.CONCATENATION));
                default -> List.of();
            };
        } else if (node instanceof FieldInsnNode field) {
            Kind kind =
                    opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC
                            ? Kind.READ
                            : Kind.WRITE;
            return one(kind, field.name.startsWith("val$") ? field.name.substring(4) : field.name);
        } else if (node instanceof VarInsnNode variable) {
            return opcode <= Opcodes.ALOAD ? readTraits(variable, method) : List.of();
        } else if (node instanceof JumpInsnNode) {
            return jumpTraits(opcode);
        }
        String operator = Symbols.ofArithmetic(opcode);
        if ("+".equals(operator)) {
            return List.of(
                    new InstructionTrait(Kind.ARITHMETIC, "+"),
                    InstructionTrait.of(Kind.OUTER_SUM));
        }
        return operator != null ? one(Kind.ARITHMETIC, operator) : plainTraits(opcode);
    }

    private static List<InstructionTrait> plainTraits(int opcode) {
        return switch (opcode) {
            case Opcodes.ACONST_NULL -> one(Kind.CONSTANT, "null");
            case Opcodes.ARRAYLENGTH -> one(Kind.READ, "length");
            case Opcodes.INEG, Opcodes.LNEG, Opcodes.FNEG, Opcodes.DNEG ->
                    List.of(InstructionTrait.of(Kind.NEGATION));
            case Opcodes.IINC ->
                    List.of(
                            InstructionTrait.of(Kind.INCREMENT),
                            new InstructionTrait(Kind.PLUMBING, "step"));
            case Opcodes.IRETURN,
                    Opcodes.LRETURN,
                    Opcodes.FRETURN,
                    Opcodes.DRETURN,
                    Opcodes.ARETURN ->
                    List.of(InstructionTrait.of(Kind.RETURN));
            case Opcodes.ATHROW -> List.of(InstructionTrait.of(Kind.THROW));
            default -> List.of();
        };
    }

    private static List<InstructionTrait> callTraits(MethodInsnNode call) {
        InstructionTrait named = new InstructionTrait(Kind.CALL, call.name);
        if (call.name.startsWith("access$") && call.desc.endsWith(")V")) {
            return List.of(InstructionTrait.of(Kind.ACCESSOR_CALL));
        }
        // Before Java 9, a concatenation is a chain of appends that ends so.
        boolean builds =
                call.name.equals("toString") && call.owner.startsWith("java/lang/StringBu");
        return builds ? List.of(named, InstructionTrait.of(Kind.CONCATENATION)) : List.of(named);
    }

    private static List<InstructionTrait> jumpTraits(int opcode) {
        InstructionTrait plumbing = new InstructionTrait(Kind.PLUMBING, "jump");
        return switch (opcode) {
            case Opcodes.IFEQ, Opcodes.IFNE ->
                    List.of(
                            new InstructionTrait(Kind.COMPARISON, "=="),
                            InstructionTrait.of(Kind.TEST),
                            plumbing);
            case Opcodes.IF_ICMPEQ,
                    Opcodes.IF_ICMPNE,
                    Opcodes.IF_ACMPEQ,
                    Opcodes.IF_ACMPNE,
                    Opcodes.IFNULL,
                    Opcodes.IFNONNULL ->
                    one(Kind.COMPARISON, "==");
            case Opcodes.IF_ICMPGE -> List.of(new InstructionTrait(Kind.COMPARISON, "<"), plumbing);
            case Opcodes.IFLT, Opcodes.IFGE, Opcodes.IF_ICMPLT -> one(Kind.COMPARISON, "<");
            case Opcodes.IFGT, Opcodes.IFLE, Opcodes.IF_ICMPGT, Opcodes.IF_ICMPLE ->
                    one(Kind.COMPARISON, ">");
            default -> List.of();
        };
    }

    private static List<InstructionTrait> readTraits(VarInsnNode load, MethodNode method) {
        String name = Locals.name(method, load.var, load);
        return name == null ? List.of() : one(Kind.READ, name);
    }

    private static List<InstructionTrait> one(Kind kind, String detail) {
        return List.of(new InstructionTrait(kind, detail));
    }
}
