package dev.mutastic.api;

import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * One mutant: the code that runs in place of an instruction.
 *
 * @param key tells it from the operator's other replacements for that instruction. It is part of
 *     the mutant's id, so rewording it makes a new mutant.
 * @param description the change as a reader of the source sees it, with code between backticks
 * @param code starts with the instruction's operands on the stack, and leaves what the instruction
 *     would, or ends by returning or throwing. It has no label or switch of its own, but may jump
 *     where the instruction does. Locals from the method's {@code maxLocals} up are free to use.
 */
public record Replacement(String key, String description, List<AbstractInsnNode> code) {
    public Replacement {
        if (key.isBlank() || description.isBlank()) {
            throw new IllegalArgumentException("A replacement needs a key and a description");
        }
        code = List.copyOf(code);
    }
}
