package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.util.Set;
import org.objectweb.asm.tree.MethodNode;

/**
 * One run of a method on symbols.
 *
 * @param constructing whether the outermost method may set final fields
 * @param depth how many calls were followed to get here
 * @param changed the methods that the mutant changes, whose code must not be followed
 */
record Invocation(
        Flows flows,
        CompiledClass owner,
        MethodNode method,
        boolean constructing,
        int depth,
        Set<MethodNode> changed) {
    static Invocation of(
            Flows flows, CompiledClass owner, MethodNode method, Set<MethodNode> changed) {
        // Scala sets the final fields of a trait in methods of their own.
        boolean constructing = method.name.startsWith("<") || owner.isInOtherLanguage();
        return new Invocation(flows, owner, method, constructing, 0, changed);
    }

    Invocation following(CalledMethod callee) {
        return new Invocation(
                flows, callee.owner(), callee.method(), constructing, depth + 1, changed);
    }

    /** Whether it is on one way from a changed instruction, where much more is known. */
    boolean isOfProof() {
        return !changed.isEmpty();
    }

    boolean isFollowed() {
        return depth > 0;
    }

    boolean trusts(Trust level) {
        return flows.trust().covers(level);
    }
}
