package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.make;
import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;

/** Skips the {@code default} that throws, which a switch is given if it covers every case. */
final class ExhaustiveSwitchRule extends PatternRule {
    private static final List<Sequence> THROWS =
            List.of(
                    new Sequence(
                            make("java/lang/IncompatibleClassChangeError"),
                            op(Opcodes.DUP),
                            call("<init>"),
                            op(Opcodes.ATHROW)),
                    new Sequence(
                            make("java/lang/MatchException"),
                            op(Opcodes.DUP),
                            op(Opcodes.ACONST_NULL),
                            op(Opcodes.ACONST_NULL),
                            call("<init>"),
                            op(Opcodes.ATHROW)));

    ExhaustiveSwitchRule() {
        super(SkipKind.GENERATED, "default of a switch that covers every case");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        site.method().instructions.forEach(at -> found.addAll(givenDefault(at)));
        return found;
    }

    /** Empty unless the instruction is a switch that was given its default. */
    static List<AbstractInsnNode> givenDefault(AbstractInsnNode instruction) {
        if (!Instructions.isSwitch(instruction)) {
            return List.of();
        }
        List<LabelNode> targets = Instructions.targets(instruction);
        LabelNode label = targets.get(targets.size() - 1);
        return THROWS.stream()
                .flatMap(each -> each.from(Instructions.next(label)).stream())
                .toList();
    }
}
