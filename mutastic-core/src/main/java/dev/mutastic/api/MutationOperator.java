package dev.mutastic.api;

import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One kind of small bug, made by replacing one instruction. An implementation is public, has a
 * public constructor with no parameters, and is named in {@code
 * META-INF/services/dev.mutastic.api.MutationOperator}. One instance is used by one thread at a
 * time.
 */
public interface MutationOperator {
    /**
     * The name that users type, such as {@code acme/swap-rounding}: two words of lower-case
     * letters, digits, dots and dashes, with a slash between. It is part of each mutant's id.
     */
    String id();

    /**
     * The mutants to make at an instruction: mostly none. The same code must always get the same
     * answer. The trees are a copy, so changing them makes no mutant.
     */
    List<Replacement> replacementsFor(
            ClassNode owner, MethodNode method, AbstractInsnNode instruction);
}
