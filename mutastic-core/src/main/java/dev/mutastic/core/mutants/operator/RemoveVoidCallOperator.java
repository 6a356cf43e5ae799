package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Leaves out a call that returns nothing, and so is made only for its effect. */
final class RemoveVoidCallOperator extends BuiltInOperator {
    RemoveVoidCallOperator() {
        super("mutastic/remove-void-call", "Removes a call to a method that returns nothing.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (!(site.instruction() instanceof MethodInsnNode call)
                || !call.desc.endsWith(")V")
                || call.name.equals("<init>")) {
            return List.of();
        }
        List<AbstractInsnNode> code = Instructions.popArguments(call, 0);
        code.add(
                new InsnNode(call.getOpcode() == Opcodes.INVOKESTATIC ? Opcodes.NOP : Opcodes.POP));
        MethodInsnNode written =
                site.writtenInstruction() instanceof MethodInsnNode target ? target : call;
        Wording wording = Wording.removedCall(written.name);
        String applied =
                Instructions.name(call.getOpcode())
                        + " "
                        + call.owner
                        + "."
                        + call.name
                        + " -> NOP";
        return List.of(
                new Change(
                        "remove",
                        List.of(new Patch(site, List.copyOf(code))),
                        Infection.ALWAYS,
                        applied,
                        wording));
    }
}
