package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** Skips the hidden parts of {@code for (T item : items)}, which ecj tests at the bottom. */
final class ForEachEclipseRule extends PatternRule {
    private static final Sequence ITERATOR_START =
            new Sequence(
                    call("iterator"),
                    op(Opcodes.ASTORE),
                    op(Opcodes.GOTO),
                    op(Opcodes.ALOAD),
                    call("next"));
    private static final Sequence ITERATOR_TEST =
            new Sequence(op(Opcodes.ALOAD), call("hasNext"), op(Opcodes.IFNE));
    private static final Sequence ARRAY_START =
            new Sequence(
                    op(Opcodes.ARRAYLENGTH),
                    op(Opcodes.ISTORE),
                    op(Opcodes.ICONST_0),
                    op(Opcodes.ISTORE),
                    op(Opcodes.GOTO));
    private static final Sequence ARRAY_TEST =
            new Sequence(
                    op(Opcodes.IINC), op(Opcodes.ILOAD), op(Opcodes.ILOAD), op(Opcodes.IF_ICMPLT));

    /** A loop that never gets to a second element only asks whether there is a first. */
    private static final Sequence FIRST_ELEMENT =
            new Sequence(
                    op(Opcodes.DUP),
                    op(Opcodes.ASTORE),
                    op(Opcodes.ARRAYLENGTH),
                    op(Opcodes.IFEQ),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ICONST_0));

    ForEachEclipseRule() {
        super(SkipKind.GENERATED, "for-each loop");
    }

    @Override
    public boolean isAboutStatements() {
        return true;
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        for (List<AbstractInsnNode> start : ITERATOR_START.in(site.method())) {
            addLoop(site, start, ITERATOR_TEST.from(target(start.get(2))), 0, found);
        }
        for (List<AbstractInsnNode> start : ARRAY_START.in(site.method())) {
            addLoop(site, start, ARRAY_TEST.around(target(start.get(4)), 1), 1, found);
        }
        for (List<AbstractInsnNode> first : FIRST_ELEMENT.in(site.method())) {
            addLoop(site, List.of(), first, 4, found);
        }
        return found;
    }

    /** The same loop written by hand has a name for the variable that its test loads. */
    private static void addLoop(
            Site site,
            List<AbstractInsnNode> start,
            List<AbstractInsnNode> test,
            int load,
            List<AbstractInsnNode> found) {
        if (!test.isEmpty() && Sequence.isUnnamed(site, test.get(load))) {
            found.addAll(start);
            found.addAll(test);
        }
    }

    private static AbstractInsnNode target(AbstractInsnNode jump) {
        return Instructions.real(((JumpInsnNode) jump).label);
    }
}
