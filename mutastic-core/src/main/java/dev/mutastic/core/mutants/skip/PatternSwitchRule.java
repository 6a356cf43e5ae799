package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Skips the counter by which a switch on patterns goes on to the next case when a guard fails. */
final class PatternSwitchRule extends PatternRule {
    PatternSwitchRule() {
        super(SkipKind.GENERATED, "switch on patterns");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        for (AbstractInsnNode at : site.method().instructions) {
            if (at instanceof InvokeDynamicInsnNode call
                    && call.bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps")) {
                found.add(call);
                List<List<AbstractInsnNode>> operands = site.flow().operands(call);
                if (operands.size() == 2) {
                    operands.get(1).forEach(load -> addWithMakers(site.at(load), 2, found));
                }
            }
        }
        return found;
    }

    /** The counter's load is made by its stores, and those by constants. */
    private static void addWithMakers(Site site, int depth, List<AbstractInsnNode> found) {
        found.add(site.instruction());
        if (depth > 0) {
            for (List<AbstractInsnNode> makers : site.flow().operands(site.instruction())) {
                makers.forEach(maker -> addWithMakers(site.at(maker), depth - 1, found));
            }
        }
    }
}
