package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Skips another return value for a private method whose every caller drops the result. */
final class DiscardedResultRule implements SkipRule {
    private final Map<MethodNode, Boolean> discarded = new IdentityHashMap<>();

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                (site.method().access & Opcodes.ACC_PRIVATE) != 0
                        && Instructions.returnsValue(site.opcode())
                        && change.wording().change() instanceof SourceChange.ReplaceReturned
                        && discarded.computeIfAbsent(site.method(), method -> isDiscarded(site)),
                SkipKind.EQUIVALENT,
                "no caller uses the result");
    }

    @Override
    public boolean isAboutStatements() {
        return true;
    }

    private static boolean isDiscarded(Site site) {
        // A framework may find an annotated method by reflection.
        if (site.method().visibleAnnotations != null) {
            return false;
        }
        boolean called = false;
        for (String name : nest(site.owner())) {
            CompiledClass member = site.owner().neighbour(name);
            if (member == null) {
                return false;
            }
            for (MethodNode method : member.node().methods) {
                for (AbstractInsnNode at : method.instructions) {
                    boolean calls = calls(at, site);
                    if (EnclosingCode.refersTo(at, site) || (calls && !isDropped(at))) {
                        return false;
                    }
                    called |= calls;
                }
            }
        }
        return called;
    }

    private static boolean isDropped(AbstractInsnNode call) {
        AbstractInsnNode next = Instructions.next(call);
        return next != null
                && (next.getOpcode() == Opcodes.POP || next.getOpcode() == Opcodes.POP2);
    }

    private static boolean calls(AbstractInsnNode instruction, Site site) {
        return instruction instanceof MethodInsnNode call
                && call.name.equals(site.method().name)
                && call.desc.equals(site.method().desc)
                && call.owner.equals(site.owner().node().name);
    }

    /** The classes that may call the class's private methods. */
    private static List<String> nest(CompiledClass type) {
        String hostName = Objects.requireNonNullElse(type.node().nestHostClass, type.node().name);
        List<String> names = new ArrayList<>(List.of(hostName));
        CompiledClass host = type.neighbour(hostName);
        if (host != null && host.node().nestMembers != null) {
            names.addAll(host.node().nestMembers);
        }
        return names;
    }
}
