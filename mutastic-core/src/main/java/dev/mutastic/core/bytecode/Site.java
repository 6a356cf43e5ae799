package dev.mutastic.core.bytecode;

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

    public DataFlow flow() {
        return owner.flowOf(method);
    }

    /** The instruction; or, if it calls a compiler's accessor, what the source does through it. */
    public AbstractInsnNode writtenInstruction() {
        return Accessors.target(owner, instruction);
    }

    /** The instruction's index in its method, labels and frames included. */
    public int index() {
        return method.instructions.indexOf(instruction);
    }

    /** The line that the class file gives the instruction, or 0 if it gives none. */
    public int line() {
        for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
            if (at instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }
}
