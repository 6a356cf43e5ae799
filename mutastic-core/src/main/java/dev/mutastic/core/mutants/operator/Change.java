package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * One thing that an operator does to one site.
 *
 * @param key tells it from the operator's other changes at the site. It goes into the fingerprint,
 *     so it must never be reworded.
 * @param patches the first is at the site; any others go with it
 * @param applied the change to the bytecode in words
 */
public record Change(
        String key, List<Patch> patches, Infection infection, String applied, Wording wording) {

    /** A change that runs {@code code} in place of the site's instruction. */
    static Change of(
            String key,
            Site site,
            List<AbstractInsnNode> code,
            Infection infection,
            String becomes,
            Wording wording) {
        String applied = Instructions.name(site.opcode()) + " -> " + becomes;
        return new Change(
                key, List.of(new Patch(site, List.copyOf(code))), infection, applied, wording);
    }

    /** A change of opcode alone, for a jump or an instruction that takes only the stack. */
    static Change ofOpcode(
            String key, Site site, int opcode, Infection infection, Wording wording) {
        AbstractInsnNode replacement =
                site.instruction() instanceof JumpInsnNode jump
                        ? new JumpInsnNode(opcode, jump.label)
                        : new InsnNode(opcode);
        return of(key, site, List.of(replacement), infection, Instructions.name(opcode), wording);
    }

    /** This change, with another instruction given another opcode too. */
    Change and(Site other, int opcode) {
        List<Patch> all = new ArrayList<>(patches);
        all.add(new Patch(other, List.of(new InsnNode(opcode))));
        String both =
                applied
                        + ", "
                        + Instructions.name(other.opcode())
                        + " -> "
                        + Instructions.name(opcode);
        return new Change(key, List.copyOf(all), infection, both, wording);
    }
}
