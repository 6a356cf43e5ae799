package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips {@code "1".equalsIgnoreCase(s)} to {@code "1".equals(s)}: only letters have a case. */
final class CaselessConstantRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                site.instruction() instanceof MethodInsnNode call
                        && call.owner.equals("java/lang/String")
                        && call.name.equals("equalsIgnoreCase")
                        && Substitutes.single(change) instanceof MethodInsnNode other
                        && other.name.equals("equals")
                        && IntStream.of(0, 1).anyMatch(side -> isCaseless(site, side)),
                SkipKind.EQUIVALENT,
                "the constant has no letter");
    }

    /** Beyond ASCII, some signs that are no letters do have a case. */
    private static boolean isCaseless(Site site, int side) {
        return Instructions.constant(site.operand(side)) instanceof String text
                && text.chars().allMatch(each -> each < 0x80 && !Character.isLetter(each));
    }
}
