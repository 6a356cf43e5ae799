package dev.mutastic.core.mutants.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** One instruction of one method: a place where an operator may make a change. */
public record Site(CompiledClass owner, MethodNode method, AbstractInsnNode instruction) {
    public int opcode() {
        return instruction.getOpcode();
    }

    /** Another instruction of the same method. */
    public Site at(AbstractInsnNode other) {
        return new Site(owner, method, other);
    }

    /** False for a site that only stands for a declaration, and whose line is a guess. */
    public boolean isInCode() {
        return owner.node().methods.contains(method);
    }

    public DataFlow flow() {
        return owner.flowOf(method);
    }

    /** The one instruction that makes an operand; null if there is not just one. */
    public @Nullable AbstractInsnNode operand(int position) {
        List<List<AbstractInsnNode>> operands = flow().operands(instruction);
        return position < operands.size() && operands.get(position).size() == 1
                ? operands.get(position).get(0)
                : null;
    }

    /** The instruction; or, if it calls a compiler's accessor, what the source does through it. */
    public AbstractInsnNode writtenInstruction() {
        return Accessors.target(owner, instruction);
    }

    /** The instruction's index in its method, labels and frames included. */
    public int index() {
        return method.instructions.indexOf(instruction);
    }

    /** The line in the source file of {@link #home()}, or 0 if the class file gives none. */
    public int line() {
        return owner.isKotlin() ? sourceLine().number() : classLine();
    }

    /** The class whose source file has the code: the owner, unless Kotlin inlined it from afar. */
    public CompiledClass home() {
        CompiledClass home = owner.isKotlin() ? owner.neighbour(sourceLine().className()) : null;
        return home == null ? owner : home;
    }

    /** Where Kotlin code was written. The checks that open a method go with its first line. */
    public SourceMap.Line sourceLine() {
        int line = classLine();
        for (AbstractInsnNode at = instruction; line == 0 && at != null; at = at.getNext()) {
            line = at instanceof LineNumberNode number ? number.line : 0;
        }
        SourceMap.Line mapped = owner.sourceMap().map(line);
        return mapped != null
                ? mapped
                : new SourceMap.Line(
                        owner.node().name, String.valueOf(owner.node().sourceFile), line);
    }

    /** The line that the class file gives the instruction, or 0 if it gives none. */
    public int classLine() {
        for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
            if (at instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }
}
