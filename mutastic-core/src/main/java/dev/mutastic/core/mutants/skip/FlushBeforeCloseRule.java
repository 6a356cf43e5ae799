package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Skips the removal of {@code out.flush()} where all that follows is {@code out.close()}. */
final class FlushBeforeCloseRule implements SkipRule {
    /** Enough for the tests that javac 8 writes at the end of a try-with-resources. */
    private static final int MOST_STEPS = 12;

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                change.wording().change() instanceof SourceChange.RemoveCall
                        && site.instruction() instanceof MethodInsnNode call
                        && call.name.equals("flush")
                        && call.desc.equals("()V")
                        && flushesOnClose(site, call)
                        && closes(site, call.getNext(), MOST_STEPS),
                SkipKind.ARID,
                "the stream is closed next, which flushes it too");
    }

    /** A writer must. An {@code OutputStream} need not, unless it is known to be the JDK's. */
    private static boolean flushesOnClose(Site site, MethodInsnNode call) {
        return call.owner.equals("java/io/OutputStream")
                ? site.flow()
                        .alwaysTakes(
                                call,
                                maker ->
                                        maker instanceof TypeInsnNode made
                                                && made.desc.startsWith("java/"))
                : call.owner.startsWith("java/");
    }

    /** Whether every way from here closes the stream before it does anything else. */
    private static boolean closes(Site flush, AbstractInsnNode from, int steps) {
        AbstractInsnNode at = Instructions.real(from);
        if (steps == 0) {
            return false;
        } else if (at instanceof MethodInsnNode call) {
            return call.name.equals("close")
                    && call.desc.equals("()V")
                    && takeTheSame(flush, flush.at(call));
        }
        return switch (at.getOpcode()) {
            case Opcodes.ALOAD, Opcodes.GETFIELD -> closes(flush, at.getNext(), steps - 1);
            case Opcodes.GOTO -> closes(flush, ((JumpInsnNode) at).label, steps - 1);
            case Opcodes.IFNULL ->
                    closes(flush, at.getNext(), steps - 1)
                            && (takeTheSame(flush, flush.at(at))
                                    || closes(flush, ((JumpInsnNode) at).label, steps - 1));
            default -> false;
        };
    }

    private static boolean takeTheSame(Site one, Site other) {
        AbstractInsnNode first = one.operand(0);
        AbstractInsnNode second = other.operand(0);
        if (first instanceof VarInsnNode x && second instanceof VarInsnNode y) {
            return x.var == y.var;
        }
        return first instanceof FieldInsnNode x
                && second instanceof FieldInsnNode y
                && x.name.equals(y.name)
                && takeTheSame(one.at(x), other.at(y));
    }
}
