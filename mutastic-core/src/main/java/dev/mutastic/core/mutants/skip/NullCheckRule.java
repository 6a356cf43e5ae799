package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Skips the null check in {@code list::add}, {@code outer.new Inner()} and a pattern switch. */
final class NullCheckRule extends PatternRule {
    private static final Sequence CHECK =
            new Sequence(
                    op(Opcodes.DUP),
                    at -> call("requireNonNull").test(at) || call("getClass").test(at),
                    op(Opcodes.POP));

    NullCheckRule() {
        super(SkipKind.GENERATED, "null check that the compiler wrote");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        return CHECK.in(site.method()).stream().flatMap(List::stream).toList();
    }
}
