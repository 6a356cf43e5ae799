package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;
import static dev.mutastic.core.mutants.skip.Sequence.slot;

import dev.mutastic.core.mutants.bytecode.HashSwitch;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Skips the switch on the hash and the {@code equals} tests by which {@code switch (text)} finds
 * the number of its case. The switch on that number is the one that was written.
 */
final class StringSwitchRule extends PatternRule {
    private static final Sequence START =
            new Sequence(
                    op(Opcodes.ASTORE),
                    op(Opcodes.ICONST_M1),
                    op(Opcodes.ISTORE),
                    op(Opcodes.ALOAD),
                    call("hashCode"),
                    Sequence.SWITCH);

    StringSwitchRule() {
        super(SkipKind.GENERATED, "switch on a string");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        for (List<AbstractInsnNode> start : START.in(site.method())) {
            int number = slot(start.get(2));
            if (Locals.name(site.method(), number, start.get(3)) == null) {
                found.addAll(
                        Sequence.through(
                                start.get(1),
                                at -> at.getOpcode() == Opcodes.ILOAD && slot(at) == number));
            }
        }
        for (AbstractInsnNode at : site.method().instructions) {
            List<HashSwitch.LabelTest> tests = HashSwitch.testsOf(at);
            if (!tests.isEmpty()) {
                found.add(Objects.requireNonNull(Instructions.previous(at)));
                found.addAll(
                        Sequence.through(at.getNext(), tests.get(tests.size() - 1).jump()::equals));
            }
        }
        return found;
    }
}
