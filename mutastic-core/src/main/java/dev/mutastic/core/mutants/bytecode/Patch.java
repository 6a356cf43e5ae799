package dev.mutastic.core.mutants.bytecode;

import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * The code that runs in place of one instruction while a mutant is on.
 *
 * <p>It starts with the instruction's operands on the stack and has the same effect on the stack,
 * or returns or throws. It holds no label of its own, so it needs no frames, but it may jump
 * wherever the instruction itself can. It may use locals from the method's {@code maxLocals} up as
 * scratch. The instructions are a template: whoever uses them clones them.
 */
public record Patch(Site site, List<AbstractInsnNode> code) {}
