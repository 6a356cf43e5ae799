package dev.mutastic.core.engine.instrument;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Patch;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method that is being rewritten, beside the compiled one in which mutants were found. The two
 * have the same instructions, though a class loader may have changed the rest of the class.
 */
final class MethodCopy {
    private final MethodNode node;
    private final int scratch;
    private final Map<AbstractInsnNode, AbstractInsnNode> counterparts = new IdentityHashMap<>();

    private MethodCopy(MethodNode node, int scratch) {
        this.node = node;
        this.scratch = scratch;
    }

    /** Empty if the code is no longer what was compiled. */
    static Optional<MethodCopy> of(MethodNode compiled, MethodNode loaded) {
        List<AbstractInsnNode> from = Calls.real(compiled);
        List<AbstractInsnNode> to = Calls.real(loaded);
        if (from.size() != to.size() || loaded.maxLocals > compiled.maxLocals) {
            return Optional.empty();
        }
        MethodCopy copy = new MethodCopy(loaded, compiled.maxLocals);
        for (int i = 0; i < from.size(); i++) {
            if (from.get(i).getOpcode() != to.get(i).getOpcode()) {
                return Optional.empty();
            }
            copy.counterparts.put(from.get(i), to.get(i));
        }
        Frames.labelAllocations(loaded);
        return Optional.of(copy);
    }

    MethodNode node() {
        return node;
    }

    /** The first local that the method does not use. */
    int scratch() {
        return scratch;
    }

    AbstractInsnNode counterpart(AbstractInsnNode compiled) {
        return Objects.requireNonNull(counterparts.get(compiled));
    }

    /** The patch's code, jumping within this method. */
    InsnList instantiate(Patch patch) {
        List<LabelNode> from = Instructions.targets(patch.site().instruction());
        List<LabelNode> to = Instructions.targets(counterpart(patch.site().instruction()));
        Map<LabelNode, LabelNode> labels = new HashMap<>();
        for (int i = 0; i < from.size(); i++) {
            labels.put(from.get(i), to.get(i));
        }
        InsnList code = new InsnList();
        patch.code().forEach(instruction -> code.add(instruction.clone(labels)));
        return code;
    }

    /** Frames name an allocation by the label just before it, so nothing may come between them. */
    void insertBefore(AbstractInsnNode instruction, InsnList code) {
        node.instructions.insertBefore(
                instruction.getOpcode() == Opcodes.NEW ? instruction.getPrevious() : instruction,
                code);
    }
}
