package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.core.mutants.operator.library.CallChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Skips the removal of a string's edit that is sure to leave it as it is, or to make no difference.
 */
final class IdleEditRule implements SkipRule {
    /** Those whose rules of case do not look at the letters around. */
    private static final Set<String> PLAIN_LOCALES = Set.of("ROOT", "ENGLISH", "US", "UK");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        if (!(change.wording().change() instanceof SourceChange.EditCall edit
                        && edit.change() instanceof CallChange.RemoveLink)
                || !(site.instruction() instanceof MethodInsnNode call)
                || !call.owner.equals("java/lang/String")) {
            return Optional.empty();
        }
        String proof =
                switch (call.name) {
                    case "trim", "strip" -> ofTrimming(site, call);
                    case "toLowerCase", "toUpperCase" ->
                            hasCase(site, call.name, new HashSet<>()) && hasPlainLocale(site)
                                    ? "the text has been through `" + call.name + "` already"
                                    : null;
                    default -> null;
                };
        return Optional.ofNullable(proof).map(words -> new Skip(SkipKind.EQUIVALENT, words));
    }

    private static @Nullable String ofTrimming(Site site, MethodInsnNode call) {
        if (site.flow().alwaysTakes(call, maker -> isString(maker, call.name))) {
            return "the text has been through `" + call.name + "` already";
        }
        // Both refuse a null in the same way.
        return call.name.equals("trim")
                        && Instructions.next(call) instanceof MethodInsnNode parser
                        && parsesFloat(parser)
                ? "`" + parser.name + "` trims the text itself"
                : null;
    }

    private static boolean parsesFloat(MethodInsnNode call) {
        return (call.owner.equals("java/lang/Double") || call.owner.equals("java/lang/Float"))
                && call.desc.startsWith("(Ljava/lang/String;)");
    }

    /** Whether the receiver is the result of that edit, or a part of one. */
    private static boolean hasCase(Site user, String edit, Set<AbstractInsnNode> seen) {
        return !seen.add(user.instruction())
                || user.flow()
                        .alwaysTakes(
                                user.instruction(),
                                maker ->
                                        isString(maker, edit)
                                                ? hasPlainLocale(user.at(maker))
                                                : (isString(maker, "substring")
                                                                || isString(maker, "trim"))
                                                        && hasCase(user.at(maker), edit, seen));
    }

    private static boolean hasPlainLocale(Site edit) {
        return edit.operand(1) instanceof FieldInsnNode locale
                && locale.owner.equals("java/util/Locale")
                && PLAIN_LOCALES.contains(locale.name);
    }

    private static boolean isString(AbstractInsnNode at, String method) {
        return at instanceof MethodInsnNode call
                && call.name.equals(method)
                && call.owner.equals("java/lang/String");
    }
}
