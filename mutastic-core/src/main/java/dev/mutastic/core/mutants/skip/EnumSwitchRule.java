package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips the look-up by which {@code switch (unit)} finds the number of its case. */
final class EnumSwitchRule extends PatternRule {
    private static final Sequence LOOK_UP =
            new Sequence(call("ordinal"), op(Opcodes.IALOAD), Sequence.SWITCH);

    EnumSwitchRule() {
        super(SkipKind.GENERATED, "switch on an enum");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        for (List<AbstractInsnNode> run : LOOK_UP.in(site.method())) {
            if (site.flow().alwaysTakes(run.get(1), EnumSwitchRule::isTable)) {
                found.addAll(run.subList(0, 2));
            }
        }
        return found;
    }

    private static boolean isTable(AbstractInsnNode maker) {
        return (maker instanceof FieldInsnNode field && field.name.startsWith("$SwitchMap$"))
                || (maker instanceof MethodInsnNode call && call.name.startsWith("$SWITCH_TABLE$"));
    }
}
