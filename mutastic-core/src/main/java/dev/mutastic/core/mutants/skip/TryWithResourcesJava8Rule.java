package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;
import static dev.mutastic.core.mutants.skip.Sequence.slot;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Skips the closing of a try-with-resources as javac wrote it before 11. */
final class TryWithResourcesJava8Rule extends PatternRule {
    private static final Sequence NULL_TEST = new Sequence(op(Opcodes.ALOAD), op(Opcodes.IFNULL));

    private static final Sequence CLOSE =
            new Sequence(
                    op(Opcodes.ALOAD),
                    op(Opcodes.IFNULL),
                    op(Opcodes.ALOAD),
                    call("close"),
                    op(Opcodes.GOTO),
                    op(Opcodes.ASTORE),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ALOAD),
                    call("addSuppressed"),
                    op(Opcodes.GOTO),
                    op(Opcodes.ALOAD),
                    call("close"));

    /** javac 9 and 10 move the closing to a helper. */
    private static final Sequence HELPER =
            new Sequence(op(Opcodes.ALOAD), op(Opcodes.ALOAD), call("$closeResource"));

    private static final Sequence NOTE_AND_RETHROW =
            new Sequence(
                    op(Opcodes.ASTORE),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ASTORE),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ATHROW));

    TryWithResourcesJava8Rule() {
        super(SkipKind.GENERATED, "closing of a try-with-resources");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        Set<Integer> failures = new HashSet<>();
        MethodNode method = site.method();
        for (List<AbstractInsnNode> run :
                Stream.concat(CLOSE.in(method).stream(), HELPER.in(method).stream()).toList()) {
            // Written by hand, the first failure would have a name.
            if (Sequence.isUnnamed(site, run.get(0))) {
                failures.add(slot(run.get(0)));
                found.addAll(run);
                List<AbstractInsnNode> test =
                        NULL_TEST.around(Instructions.previous(run.get(0)), 1);
                if (!test.isEmpty() && slot(test.get(0)) == slot(run.get(run.size() - 2))) {
                    found.addAll(test);
                }
            }
        }
        if (!failures.isEmpty()) {
            NOTE_AND_RETHROW.in(method).stream()
                    .filter(run -> failures.contains(slot(run.get(2))))
                    .forEach(found::addAll);
        }
        return found;
    }
}
