package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.ForeignProbes;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the copies of {@code finally} blocks. The compiler writes a block once in a handler that
 * catches everything, and again at each other way out of the {@code try}, where that handler does
 * not apply.
 */
final class FinallyCopies {
    private final CompiledClass owner;
    private final MethodNode method;
    private final Map<AbstractInsnNode, AbstractInsnNode> sameAs = new IdentityHashMap<>();

    FinallyCopies(CompiledClass owner, MethodNode method) {
        this.owner = owner;
        this.method = method;
        Set<LabelNode> seen = new HashSet<>();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (block.type == null && seen.add(block.handler)) {
                findCopies(block);
            }
        }
    }

    /** One instruction that stands for this one and all its copies. */
    AbstractInsnNode original(AbstractInsnNode instruction) {
        AbstractInsnNode at = instruction;
        for (AbstractInsnNode next = sameAs.get(at); next != null; next = sameAs.get(at)) {
            at = next;
        }
        return at;
    }

    private void findCopies(TryCatchBlockNode block) {
        AbstractInsnNode caught = Instructions.next(block.handler);
        if (caught == null || caught.getOpcode() != Opcodes.ASTORE) {
            return;
        }
        AbstractInsnNode at = Instructions.next(block.start);
        while (at != null && index(at) < index(caught)) {
            boolean inside = Methods.protects(method, block.handler, at);
            if (at.getOpcode() == Opcodes.GOTO
                    && (inside
                            ? !owner.isKotlin() && index(((JumpInsnNode) at).label) > index(caught)
                            : follows(block, at))) {
                // Eclipse's compiler puts the copy for the normal way out after the handler.
                join((VarInsnNode) caught, Instructions.next(((JumpInsnNode) at).label));
            } else if (!inside) {
                at = Objects.requireNonNullElse(join((VarInsnNode) caught, at), at);
            }
            at = Instructions.next(at);
        }
    }

    private boolean follows(TryCatchBlockNode block, AbstractInsnNode instruction) {
        AbstractInsnNode before = Instructions.previous(instruction);
        return before != null && Methods.protects(method, block.handler, before);
    }

    /** Pairs the handler's block with the code from {@code start}; gives the last one paired. */
    private @Nullable AbstractInsnNode join(VarInsnNode caught, @Nullable AbstractInsnNode start) {
        AbstractInsnNode last = null;
        AbstractInsnNode copy = start;
        AbstractInsnNode model = next(caught);
        while (copy != null
                && model != null
                && copy != caught
                && !rethrows(model, caught)
                && alike(copy, model)) {
            if (original(copy) != original(model)) {
                sameAs.put(original(copy), original(model));
            }
            last = copy;
            copy = next(copy);
            model = next(model);
        }
        return last;
    }

    private static boolean rethrows(AbstractInsnNode instruction, VarInsnNode caught) {
        return instruction.getOpcode() == Opcodes.ALOAD
                && ((VarInsnNode) instruction).var == caught.var;
    }

    private boolean alike(AbstractInsnNode a, AbstractInsnNode b) {
        Site one = new Site(owner, method, a);
        Site other = one.at(b);
        return a.getOpcode() == b.getOpcode()
                && one.line() == other.line()
                && (a instanceof VarInsnNode
                        || SiteShapes.head(one).equals(SiteShapes.head(other)));
    }

    /** Plain jumps are passed over: the compiler drops some, by what comes after the copy. */
    private @Nullable AbstractInsnNode next(AbstractInsnNode from) {
        AbstractInsnNode at = Instructions.next(from);
        while (at != null
                && (at.getOpcode() == Opcodes.GOTO
                        || ForeignProbes.include(new Site(owner, method, at)))) {
            at = Instructions.next(at);
        }
        return at;
    }

    private int index(AbstractInsnNode instruction) {
        return method.instructions.indexOf(instruction);
    }
}
