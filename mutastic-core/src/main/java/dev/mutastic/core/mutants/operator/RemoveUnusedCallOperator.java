package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Leaves out a call whose result is thrown away, and so is made only for its effect. */
final class RemoveUnusedCallOperator extends BuiltInOperator {
    RemoveUnusedCallOperator() {
        super("mutastic/remove-unused-call", "Removes a call whose result is not used.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (!(site.instruction() instanceof MethodInsnNode call)
                || call.desc.endsWith(")V")
                || !(site.writtenInstruction() instanceof MethodInsnNode written)
                || !isDropped(call)
                || isHiddenNullCheck(call)
                || LibraryOperator.removesStatement(site, call)) {
            return List.of();
        }
        List<AbstractInsnNode> code = Instructions.popArguments(call, 0);
        if (call.getOpcode() != Opcodes.INVOKESTATIC) {
            code.add(new InsnNode(Opcodes.POP));
        }
        code.add(NumberLiterals.zero(Type.getReturnType(call.desc)));
        Wording wording = Wording.removedCall(written.name);
        return List.of(
                Change.of("remove", site, code, Infection.ALWAYS, "no " + written.name, wording));
    }

    private static boolean isDropped(MethodInsnNode call) {
        int next = call.getNext().getOpcode();
        return next == Opcodes.POP || next == Opcodes.POP2;
    }

    /** javac checks the receiver of {@code list::add} and of {@code outer.new Inner()}. */
    private static boolean isHiddenNullCheck(MethodInsnNode call) {
        AbstractInsnNode before = Instructions.previous(call);
        return call.name.equals("getClass")
                || (call.name.equals("requireNonNull")
                        && before != null
                        && before.getOpcode() == Opcodes.DUP);
    }
}
