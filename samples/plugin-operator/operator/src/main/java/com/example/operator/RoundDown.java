package com.example.operator;

import dev.mutastic.api.MutationOperator;
import dev.mutastic.api.Replacement;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Cuts digits off where the code should round. */
public final class RoundDown implements MutationOperator {
    @Override
    public String id() {
        return "acme/round-down";
    }

    @Override
    public List<Replacement> replacementsFor(
            ClassNode owner, MethodNode method, AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode mode
                && mode.owner.equals("java/math/RoundingMode")
                && mode.name.startsWith("HALF_")) {
            return List.of(
                    new Replacement(
                            "down",
                            "`" + mode.name + "` becomes `DOWN`",
                            List.of(new FieldInsnNode(mode.getOpcode(), mode.owner, "DOWN", mode.desc))));
        }
        return List.of();
    }
}
