package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips the removal of {@code path.replace(File.separatorChar, '/')}, and of its reverse. */
final class SeparatorRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                site.instruction() instanceof MethodInsnNode call
                        && call.name.equals("replace")
                        && call.owner.equals("java/lang/String")
                        && (standsFor(site.operand(1), site.operand(2))
                                || standsFor(site.operand(2), site.operand(1))),
                SkipKind.ARID,
                "the system's separator is that very text, except on Windows");
    }

    private static boolean standsFor(
            @Nullable AbstractInsnNode separator, @Nullable AbstractInsnNode literal) {
        Object text = Instructions.constant(literal);
        if (separator instanceof FieldInsnNode field) {
            return field.owner.equals("java/io/File")
                    && field.name.startsWith("separator")
                    && ("/".equals(text) || Integer.valueOf('/').equals(text));
        }
        return separator instanceof MethodInsnNode call
                && call.owner.equals("java/lang/System")
                && call.name.equals("lineSeparator")
                && "\n".equals(text);
    }
}
