package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Weaving;
import dev.mutastic.core.mutants.source.SourceOrigin.Role;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the tree node that each instruction of one class comes from. */
final class OriginFinder {
    private final JavaFile file;
    private final Bodies bodies;
    private final CompiledClass owner;
    private final ClassNode compiled;
    private final Constants constants;
    private final Map<MethodNode, Map<AbstractInsnNode, SourceOrigin>> byMethod =
            new IdentityHashMap<>();

    private final Map<Tree, MethodInsnNode> calls = new IdentityHashMap<>();

    OriginFinder(JavaFile file, Bodies bodies, CompiledClass owner) {
        this.file = file;
        this.bodies = bodies;
        this.owner = owner;
        this.compiled = owner.node();
        this.constants = new Constants(bodies.variables(), compiled);
    }

    /** Null unless the match is sure. */
    @Nullable SourceOrigin originOf(MethodNode method, AbstractInsnNode instruction) {
        Map<AbstractInsnNode, SourceOrigin> origins = byMethod.get(method);
        if (origins == null) {
            // Entered first, so that lambdas which make each other cannot send us round in circles.
            byMethod.put(method, Map.of());
            origins = align(method);
            byMethod.put(method, origins);
            origins.forEach(
                    (compiledAs, origin) -> {
                        if (compiledAs instanceof MethodInsnNode call
                                && origin.role() == Role.OPERATION) {
                            calls.put(origin.node(), call);
                        }
                    });
        }
        return origins.get(instruction);
    }

    /** The calls in the methods that have been asked about and in their makers, by their nodes. */
    Map<Tree, MethodInsnNode> calls() {
        return calls;
    }

    private Map<AbstractInsnNode, SourceOrigin> align(MethodNode method) {
        List<Instruction> actual = Instruction.listFor(owner, method);
        Map<AbstractInsnNode, SourceOrigin> best = Map.of();
        int leastMisfit = Integer.MAX_VALUE;
        for (List<TreePath> parts : candidatesFor(method)) {
            List<Emission> expected = StatementEmitter.emissionsOf(parts, file, constants);
            if (returnsInBothBranches(method)) {
                expected =
                        expected.stream()
                                .flatMap(
                                        each ->
                                                Collections.nCopies(
                                                        returnsCondition(each) ? 2 : 1, each)
                                                        .stream())
                                .toList();
            }
            Alignment alignment = Alignment.of(actual, expected);
            if (alignment.misfit() < leastMisfit) {
                leastMisfit = alignment.misfit();
                best = withoutDoubtfulJumps(alignment.origins(), expected);
            } else if (alignment.misfit() == leastMisfit) {
                // Constructors on one line can fit equally well and still share their initialisers.
                Map<AbstractInsnNode, SourceOrigin> agreed = new IdentityHashMap<>(best);
                agreed.entrySet()
                        .removeIf(entry -> !agrees(alignment, entry.getKey(), entry.getValue()));
                best = agreed;
            }
        }
        return best;
    }

    /** The Eclipse compiler writes {@code return a < b} as a return of 1 and a return of 0. */
    private static boolean returnsInBothBranches(MethodNode method) {
        return Instructions.in(method)
                .anyMatch(
                        at ->
                                at.getOpcode() == Opcodes.IRETURN
                                        && Instructions.step(at, 2) instanceof InsnNode other
                                        && other.getOpcode() == Opcodes.IRETURN
                                        && Instructions.constant(Instructions.previous(at)) != null
                                        && Instructions.constant(Instructions.previous(other))
                                                != null
                                        && Stream.iterate(
                                                        at,
                                                        node -> node != other,
                                                        AbstractInsnNode::getNext)
                                                .noneMatch(LineNumberNode.class::isInstance));
    }

    private static boolean returnsCondition(Emission emission) {
        Tree node = emission.origin().node();
        return emission.traits().contains(InstructionTrait.of(InstructionTrait.Kind.RETURN))
                && !(node instanceof ReturnTree statement
                        && statement.getExpression() instanceof LiteralTree);
    }

    private static boolean agrees(
            Alignment alignment, AbstractInsnNode instruction, SourceOrigin origin) {
        SourceOrigin other = alignment.origins().get(instruction);
        return other != null && other.sameAs(origin);
    }

    /**
     * Where a clause has no jump, javac shaped the condition otherwise than expected, as it does
     * for a choice between two {@code Boolean}s. Its other jumps may then stand for more than one
     * clause.
     */
    private static Map<AbstractInsnNode, SourceOrigin> withoutDoubtfulJumps(
            Map<AbstractInsnNode, SourceOrigin> origins, List<Emission> expected) {
        Set<Tree> jumpedOn = new HashSet<>();
        origins.values().stream()
                .filter(origin -> origin.role() == Role.JUMP)
                .forEach(origin -> jumpedOn.add(origin.node()));
        Set<Tree> doubtful = new HashSet<>();
        for (Emission emission : expected) {
            SourceOrigin origin = emission.origin();
            if (origin.role() == Role.JUMP && !jumpedOn.contains(origin.node())) {
                doubtful.add(wholeExpression(origin.path()));
            }
        }
        origins.values()
                .removeIf(
                        origin ->
                                origin.role() == Role.JUMP
                                        && doubtful.contains(wholeExpression(origin.path())));
        return origins;
    }

    private static Tree wholeExpression(TreePath part) {
        Tree parent = part.getParentPath().getLeaf();
        boolean inside =
                parent instanceof ExpressionTree && !(parent instanceof LambdaExpressionTree);
        return inside ? wholeExpression(part.getParentPath()) : part.getLeaf();
    }

    private List<List<TreePath>> candidatesFor(MethodNode method) {
        if (!Methods.isSynthetic(Weaving.declared(owner, method))) {
            return bodies.candidatesFor(owner, method).stream().map(Bodies.Body::parts).toList();
        }
        // A lambda is known by the instruction that makes it, which tells several on one line
        // apart.
        for (MethodNode maker : compiled.methods) {
            for (AbstractInsnNode node : maker.instructions) {
                if (node instanceof InvokeDynamicInsnNode call && makes(call, method)) {
                    SourceOrigin origin = originOf(maker, call);
                    if (origin != null && origin.node() instanceof LambdaExpressionTree lambda) {
                        return List.of(List.of(Syntax.child(origin.path(), lambda.getBody())));
                    }
                }
            }
        }
        return List.of();
    }

    private boolean makes(InvokeDynamicInsnNode call, MethodNode lambda) {
        return call.bsmArgs.length > 1
                && call.bsmArgs[1] instanceof Handle target
                && target.getName().equals(lambda.name)
                && target.getDesc().equals(lambda.desc)
                && target.getOwner().equals(compiled.name);
    }
}
