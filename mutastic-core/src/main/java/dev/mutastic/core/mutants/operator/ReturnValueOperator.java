package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Returns the blandest value of the method's type in place of the one it worked out. */
final class ReturnValueOperator extends BuiltInOperator {
    ReturnValueOperator() {
        super(
                "mutastic/return-value",
                "Returns a fixed value instead of the one that was worked out.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (!Instructions.returnsValue(site.opcode())) {
            return List.of();
        }
        Type type = Type.getReturnType(site.method().desc);
        List<Change> changes = new ArrayList<>();
        for (FixedValue value : FixedValue.of(type, site.owner().node().version & 0xFFFF)) {
            boolean forbidden = value.source().equals("null") && promisesNotNull(site.method());
            if (!forbidden && !value.isAlwaysTakenBy(site)) {
                changes.add(returning(value, type, site));
            }
        }
        return changes;
    }

    static Change returning(FixedValue value, Type type, Site site) {
        List<AbstractInsnNode> code = new ArrayList<>();
        code.add(Instructions.pop(type));
        code.addAll(value.code());
        code.add(new InsnNode(site.opcode()));
        String brief = value.source().replace("java.util.stream.", "").replace("java.util.", "");
        Wording wording =
                new Wording(
                        "returns `" + brief + "` instead",
                        new SourceChange.ReplaceReturned(value.source()));
        return Change.of(
                value.key(),
                site,
                code,
                value.infection(),
                Instructions.name(site.opcode()) + " " + brief,
                wording);
    }

    /** Kotlin marks its non-null types so, and there {@code return null} would not compile. */
    static boolean promisesNotNull(MethodNode method) {
        List<AnnotationNode> annotations = method.invisibleAnnotations;
        return annotations != null
                && annotations.stream().anyMatch(each -> each.desc.endsWith("/NotNull;"));
    }
}
