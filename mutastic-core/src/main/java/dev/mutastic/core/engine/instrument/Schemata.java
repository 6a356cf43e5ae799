package dev.mutastic.core.engine.instrument;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.worker.agent.Differs;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;

/** Puts mutants into a method: each behind the switch, or one plainly. */
final class Schemata {
    private final MethodCopy method;
    private final Map<AbstractInsnNode, List<Branch>> branches = new IdentityHashMap<>();
    private final Frames frames;

    private record Branch(int mutant, InsnList code) {}

    /** Reads the frames, so it must be made before anything is added to the method. */
    Schemata(ClassNode owner, MethodCopy method, List<ProbeTable.Placement> placements) {
        this.method = method;
        for (ProbeTable.Placement placement : placements) {
            for (Patch patch : placement.copy().patches()) {
                InsnList code = method.instantiate(patch);
                if (patch == placement.copy().patches().get(0)) {
                    code.insert(report(placement.copy(), patch));
                }
                branches.computeIfAbsent(
                                method.counterpart(patch.site().instruction()),
                                unused -> new ArrayList<>())
                        .add(new Branch(placement.mutant(), code));
            }
        }
        frames = new Frames(owner, method.node(), branches.keySet());
    }

    /** State that differs from the suite's, such as a generated id, may leave the mutant idle. */
    private InsnList report(Mutant.Copy copy, Patch first) {
        AbstractInsnNode site = copy.site().instruction();
        if (copy.infection() instanceof Infection.Always || first.site().instruction() != site) {
            return Calls.code(Calls.call(Calls.SWITCH, "hit", "()V"));
        }
        InsnList report =
                CoverageProbes.test(
                        copy.infection(), site.getOpcode(), Differs.SWITCHED_ON, method.scratch());
        report.insert(Calls.call(Calls.SWITCH, "reach", "()V"));
        return report;
    }

    /**
     * {@code if (Switch.on == 7) { mutated } else if (Switch.on == 8) { ... } else { original }}.
     */
    void addGuards() {
        branches.forEach(
                (site, mutants) -> {
                    LabelNode end = new LabelNode();
                    InsnList guards = new InsnList();
                    boolean rejoins = false;
                    for (Branch branch : mutants) {
                        LabelNode next = new LabelNode();
                        guards.add(new FieldInsnNode(Opcodes.GETSTATIC, Calls.SWITCH, "on", "I"));
                        guards.add(Calls.push(branch.mutant()));
                        guards.add(new JumpInsnNode(Opcodes.IF_ICMPNE, next));
                        guards.add(branch.code());
                        if (Calls.fallsThrough(guards.getLast())) {
                            guards.add(new JumpInsnNode(Opcodes.GOTO, end));
                            rejoins = true;
                        }
                        guards.add(next);
                        frames.addBefore(site, guards);
                    }
                    method.insertBefore(site, guards);
                    if (rejoins) {
                        InsnList join = Calls.code(end);
                        frames.addAfter(site, join);
                        method.node().instructions.insert(site, join);
                    }
                });
    }

    /** Replaces each instruction outright, as an edit of the source would. */
    static void applyPlainly(
            ClassNode owner, MethodCopy method, List<ProbeTable.Placement> placements) {
        Map<AbstractInsnNode, InsnList> patches = new IdentityHashMap<>();
        for (ProbeTable.Placement placement : placements) {
            for (Patch patch : placement.copy().patches()) {
                patches.put(
                        method.counterpart(patch.site().instruction()), method.instantiate(patch));
            }
        }
        Frames frames = new Frames(owner, method.node(), patches.keySet());
        patches.forEach(
                (site, code) -> {
                    // No range of a handler may become empty, nor two frames meet.
                    code.insert(new InsnNode(Opcodes.NOP));
                    if (!Calls.fallsThrough(code.getLast()) && Calls.fallsThrough(site)) {
                        // What follows is now dead, and must still verify.
                        frames.addBefore(site, code);
                        method.insertBefore(site, code);
                    } else {
                        method.insertBefore(site, code);
                        method.node().instructions.remove(site);
                    }
                });
    }
}
