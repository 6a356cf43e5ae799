package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Empties a constant string, and fills an empty one. Messages of exceptions are left alone. */
final class StringOperator extends BuiltInOperator {
    private static final Pattern THROWABLE = Pattern.compile(".*(Exception|Error|Throwable)");

    /** Enough to get from a format, or from a builder's first part, to what takes the text. */
    private static final int MOST_STEPS = 16;

    StringOperator() {
        super("mutastic/string", "Empties a constant string, or fills an empty one.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        WrittenConstant constant = WrittenConstant.at(site);
        if (constant == null || !(constant.value() instanceof String text) || isMessage(site)) {
            return List.of();
        } else if (text.isEmpty()) {
            return List.of(constant.becoming(site, "mutant", "\"mutant\""));
        }
        boolean returnsEmptyAlready =
                constant.isReturned(site) && site.method().desc.endsWith(")Ljava/lang/String;");
        return returnsEmptyAlready ? List.of() : List.of(constant.becoming(site, "", "\"\""));
    }

    private static boolean isMessage(Site site) {
        AbstractInsnNode text = site.instruction();
        for (int step = 0; step < MOST_STEPS; step++) {
            List<AbstractInsnNode> users = site.flow().users(text);
            if (users.size() != 1 || !(users.get(0) instanceof MethodInsnNode call)) {
                return false;
            } else if (call.name.equals("requireNonNull")
                    || (call.name.equals("<init>") && THROWABLE.matcher(call.owner).matches())) {
                return true;
            } else if (!call.owner.startsWith("java/lang/String")) {
                return false;
            }
            text = call;
        }
        return false;
    }
}
