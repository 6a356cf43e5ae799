package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Skips {@code assert x : message;}, which is a check and not behaviour, and the class
 * initialiser's question whether assertions are on.
 */
final class AssertRule implements SkipRule {
    private static final Sequence SET_UP =
            new Sequence(
                    op(Opcodes.LDC),
                    call("desiredAssertionStatus"),
                    op(Opcodes.IFNE),
                    op(Opcodes.ICONST_1),
                    op(Opcodes.GOTO),
                    op(Opcodes.ICONST_0),
                    op(Opcodes.PUTSTATIC));
    private static final Sequence.Step FLAG =
            read -> read instanceof FieldInsnNode field && field.name.equals("$assertionsDisabled");
    // An interface reads the flag once, so that the class that keeps it is initialised too.
    private static final Sequence TOUCH = new Sequence(FLAG, op(Opcodes.IFEQ));
    private static final Sequence START = new Sequence(FLAG, op(Opcodes.IFNE));
    private static final Sequence END =
            new Sequence(
                    make ->
                            make instanceof MethodInsnNode call
                                    && call.owner.equals("java/lang/AssertionError"),
                    op(Opcodes.ATHROW));

    @Override
    public boolean isAboutStatements() {
        return true;
    }

    @Override
    public Optional<Skip> check(Site site, Change change) {
        boolean asserts =
                site.owner().node().fields.stream()
                        .anyMatch(field -> field.name.equals("$assertionsDisabled"));
        // An interface keeps the flag in a class beside it.
        boolean mayAssert = asserts || (site.owner().node().access & Opcodes.ACC_INTERFACE) != 0;
        return SkipRule.generatedIf(
                mayAssert && (isSetUp(site) || isInStatement(site)), "assert statement");
    }

    private static boolean isSetUp(Site site) {
        return site.method().name.equals("<clinit>")
                && !(SET_UP.containing(site.instruction()).isEmpty()
                        && TOUCH.containing(site.instruction()).isEmpty());
    }

    private static boolean isInStatement(Site site) {
        for (AbstractInsnNode at = site.instruction(); at != null; at = Instructions.previous(at)) {
            if (at != site.instruction() && !END.around(at, 1).isEmpty()) {
                return false;
            }
            if (!START.around(at, 1).isEmpty()) {
                // An assertion that cannot fail has no throw, and ends where its first jump leads.
                int end = site.method().instructions.indexOf(((JumpInsnNode) at).label);
                return end > site.index() || end < site.at(at).index();
            }
        }
        return false;
    }
}
