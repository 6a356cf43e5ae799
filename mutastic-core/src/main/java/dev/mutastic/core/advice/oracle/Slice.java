package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.DataFlow;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The instructions of one method that feed a value, while they are being gathered. */
final class Slice {
    private final Slicer slicer;
    private final ProjectMethod code;
    private final DataFlow flow;
    private final int end;
    private final Set<AbstractInsnNode> seen = new HashSet<>();
    private final Deque<AbstractInsnNode> open = new ArrayDeque<>();
    private final Set<Integer> parameters = new LinkedHashSet<>();
    private final Set<Site> uses = new LinkedHashSet<>();
    private boolean computed;

    /**
     * @param end the index after which changes to an object come too late to matter
     */
    Slice(Slicer slicer, ProjectMethod code, int end) {
        this.slicer = slicer;
        this.code = code;
        this.flow = code.flow();
        this.end = slicer.isWide() ? Integer.MAX_VALUE : end;
    }

    void add(AbstractInsnNode instruction) {
        if (seen.add(instruction)) {
            open.add(instruction);
        }
    }

    void addCalls(TryCatchBlockNode block) {
        for (AbstractInsnNode at = block.start; at != null && at != block.end; at = at.getNext()) {
            computed = true;
            if (at instanceof MethodInsnNode) {
                add(at);
            }
        }
    }

    boolean isParameter(AbstractInsnNode load) {
        return !code.isThis(load)
                && flow.operands(load).stream()
                        .flatMap(List::stream)
                        .anyMatch(maker -> maker.getOpcode() == Opcodes.NOP);
    }

    void take(AbstractInsnNode user, List<AbstractInsnNode> makers) {
        int first = Integer.MAX_VALUE;
        for (AbstractInsnNode maker : makers) {
            if (maker.getOpcode() != Opcodes.NOP) {
                first = Math.min(first, code.indexOf(maker));
                add(maker);
            } else if (!code.isThis(user)) {
                parameters.add(
                        code.parameterIn(
                                user instanceof IincInsnNode step
                                        ? step.var
                                        : ((VarInsnNode) user).var));
            }
        }
        if (makers.size() > 1) {
            addChoosers(
                    first,
                    Math.max(code.indexOf(user), code.indexOf(makers.get(makers.size() - 1))));
        } else if (makers.isEmpty()) {
            // Nothing makes a caught exception but the calls that may throw it.
            code.method().tryCatchBlocks.stream()
                    .filter(block -> Instructions.next(block.handler) == user)
                    .forEach(this::addCalls);
            computed = true;
        }
    }

    /** Whatever picks one of several values is part of the value. */
    private void addChoosers(int first, int last) {
        for (AbstractInsnNode branch : slicer.branchesOf(code)) {
            if (code.indexOf(branch) <= last
                    && Instructions.successors(branch).stream()
                            .map(Instructions::real)
                            .anyMatch(next -> code.indexOf(next) >= first)) {
                add(branch);
            }
        }
        for (TryCatchBlockNode block : code.method().tryCatchBlocks) {
            if (code.indexOf(block.handler) > first && code.indexOf(block.handler) < last) {
                addCalls(block);
            }
        }
    }

    ValueOrigin finish() {
        while (!open.isEmpty()) {
            AbstractInsnNode instruction = open.pop();
            flow.operands(instruction).forEach(makers -> take(instruction, makers));
            note(instruction);
            if (givesObject(instruction)) {
                slicer.changersOf(code, instruction).forEach(this::changedBy);
            }
        }
        return new ValueOrigin(computed, parameters, uses, false);
    }

    private void note(AbstractInsnNode instruction) {
        MethodInsnNode call = Program.callOf(instruction);
        if (call != null) {
            computed = computed || call != instruction || !slicer.keepsConstant(call);
            uses.add(code.at(instruction));
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            // Groovy's calls and reads of properties may lead anywhere.
            computed |= GroovyCalls.isDynamic(dynamic) && !dynamic.name.equals("cast");
        } else if (instruction instanceof FieldInsnNode field) {
            if (!field.name.equals("$assertionsDisabled")
                    && !slicer.libraries().isInert(field.owner)) {
                computed = true;
                uses.add(code.at(field));
            }
        } else if (instruction instanceof VarInsnNode && instruction.getOpcode() <= Opcodes.ALOAD) {
            uses.add(code.at(instruction));
        } else if (instruction instanceof LdcInsnNode literal && literal.cst instanceof Type type) {
            computed |= slicer.program().has(type.getInternalName());
        }
    }

    private boolean givesObject(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return KnownLibraries.isMutable(call.desc.substring(call.desc.indexOf(')') + 1))
                    && !KnownLibraries.asserts(call.owner);
        }
        return switch (instruction.getOpcode()) {
            case Opcodes.NEW,
                    Opcodes.NEWARRAY,
                    Opcodes.ANEWARRAY,
                    Opcodes.MULTIANEWARRAY,
                    Opcodes.AALOAD ->
                    true;
            case Opcodes.GETFIELD, Opcodes.GETSTATIC ->
                    KnownLibraries.isMutable(((FieldInsnNode) instruction).desc);
            case Opcodes.ALOAD -> isParameter(instruction);
            default -> false;
        };
    }

    private void changedBy(AbstractInsnNode changer) {
        if (code.indexOf(changer) >= end) {
            return;
        }
        if (slicer.isWide()
                || !(changer instanceof MethodInsnNode call)
                || flow.users(call).isEmpty()) {
            // A store that a branch may skip is more than the constant that it stores.
            computed |= Slicer.isWrite(changer) && !seen.contains(changer) && isChosen(changer);
            add(changer);
        } else if (!computed && !seen.contains(call)) {
            computed = !slicer.keepsConstant(call);
        }
    }

    private boolean isChosen(AbstractInsnNode write) {
        return (!slicer.branchesOf(code).isEmpty() || !code.method().tryCatchBlocks.isEmpty())
                && flow.operands(write).get(0).stream().anyMatch(VarInsnNode.class::isInstance);
    }
}
