package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Goes on after {@code if (bad) throw ...;}. Only there is the next code sure to verify, since the
 * {@code if} leads to it too.
 */
final class RemoveThrowOperator extends BuiltInOperator {
    private static final Wording WORDING =
            new Wording("the exception is not thrown", new SourceChange.RemoveThrow());

    RemoveThrowOperator() {
        super("mutastic/remove-throw", "Removes the `throw` that ends an `if`.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        return site.opcode() == Opcodes.ATHROW && !endsAssert(site) && canGoOn(site.instruction())
                ? List.of(Change.ofOpcode("remove", site, Opcodes.POP, Infection.ALWAYS, WORDING))
                : List.of();
    }

    private static boolean endsAssert(Site site) {
        return Instructions.previous(site.instruction()) instanceof MethodInsnNode make
                && make.owner.equals("java/lang/AssertionError");
    }

    private static boolean canGoOn(AbstractInsnNode thrower) {
        AbstractInsnNode after = thrower.getNext();
        while (after != null && after.getOpcode() < 0 && !(after instanceof FrameNode)) {
            after = after.getNext();
        }
        if (!(after instanceof FrameNode needed) || !needed.stack.isEmpty()) {
            return false;
        }
        for (AbstractInsnNode at = thrower.getPrevious(); at != null; at = at.getPrevious()) {
            int opcode = at.getOpcode();
            if (at instanceof JumpInsnNode jump) {
                return Instructions.isConditionalJump(opcode)
                        && Instructions.next(jump.label) == Instructions.next(thrower);
            } else if ((at instanceof FrameNode frame && !provides(frame, needed))
                    || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)
                    || (opcode >= Opcodes.RET && opcode <= Opcodes.RETURN)
                    || opcode == Opcodes.ATHROW) {
                return false;
            }
        }
        return false;
    }

    /** After {@code a || (x = f()) > 0}, one way into the block has not set x. */
    private static boolean provides(FrameNode frame, FrameNode needed) {
        int locals = needed.local.size();
        return frame.stack.isEmpty()
                && frame.local.size() >= locals
                && frame.local.subList(0, locals).equals(needed.local);
    }
}
