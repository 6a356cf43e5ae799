package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads the messages that a method throws. */
final class ThrownTexts {
    private ThrownTexts() {}

    /** The throw that has the most of this message in its own code. */
    static Optional<AbstractInsnNode> throwOf(MethodNode method, String message) {
        return Instructions.in(method)
                .filter(at -> at.getOpcode() == Opcodes.ATHROW)
                .filter(at -> !of(at).isEmpty() && of(at).stream().allMatch(message::contains))
                .max(Comparator.comparingInt(at -> String.join("", of(at)).length()));
    }

    /** The fixed parts of a throw's message, in their order. */
    static List<String> of(AbstractInsnNode thrown) {
        List<String> parts = new ArrayList<>();
        for (AbstractInsnNode at = thrown.getPrevious();
                at != null
                        && !(at instanceof JumpInsnNode)
                        && Instructions.fallsThrough(at.getOpcode());
                at = at.getPrevious()) {
            Object text =
                    at instanceof InvokeDynamicInsnNode joined && joined.bsmArgs.length > 0
                            ? joined.bsmArgs[0]
                            : Instructions.constant(at);
            if (text instanceof String fixed) {
                // These stand for the values in a concatenation or a format.
                parts.addAll(0, List.of(fixed.split("[\\x01\\x02]|%[\\d.,]*\\w|\\{\\d*}", -1)));
            }
        }
        return parts;
    }
}
