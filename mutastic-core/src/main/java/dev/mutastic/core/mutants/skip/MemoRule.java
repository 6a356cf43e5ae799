package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.DeclaredField;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Skips the removal of the {@code put} with which a method remembers its own result. The map must
 * be a private field that is named as a cache, and that other methods at most empty. The work must
 * call no collaborator, since a test may count such calls.
 */
final class MemoRule implements SkipRule {
    private static final Pattern NAME = Pattern.compile("(?i).*(cache|memo(?!ry)).*");
    private static final Pattern PLAIN =
            Pattern.compile(
                    "java/(lang/(?!Runnable)|math/|text/|time/(?!Clock)|beans/|util/(?!function/|concurrent/(?!Concurrent))).*");
    private static final Set<String> PUTS = Set.of("put", "putIfAbsent");
    private static final Set<String> LOOK_UPS = Set.of("get", "containsKey");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                site.instruction() instanceof MethodInsnNode call
                        && PUTS.contains(call.name)
                        && Substitutes.drops(call.getNext())
                        && site.operand(0) instanceof FieldInsnNode map
                        && NAME.matcher(map.name).matches()
                        && onlyLooksUpFirst(site, map)
                        && (Methods.isStatic(site.method())
                                || worksAlone(site.owner(), site.method(), new HashSet<>())),
                SkipKind.ARID,
                "a result is only worked out again, in place of being remembered");
    }

    /** Whether the map's only reader is a look-up above the {@code put}. */
    private static boolean onlyLooksUpFirst(Site put, FieldInsnNode map) {
        DeclaredField declared = DeclaredField.of(put.owner(), map);
        if (declared == null || !declared.has(Opcodes.ACC_PRIVATE)) {
            return false;
        }
        boolean looksUp = false;
        for (Site read :
                declared.owner().packageUses().accessesTo(declared.owner(), declared.field())) {
            for (AbstractInsnNode user : read.flow().users(read.instruction())) {
                String name = user instanceof MethodInsnNode call ? call.name : "";
                if (LOOK_UPS.contains(name)
                        && read.method() == put.method()
                        && read.index() < put.index()) {
                    looksUp = true;
                } else if (user != put.instruction() && !name.equals("clear") && !locks(user)) {
                    return false;
                }
            }
        }
        return looksUp;
    }

    /** {@code synchronized (cache)}, which keeps it in a local to unlock it. */
    private static boolean locks(AbstractInsnNode user) {
        return user.getOpcode() == Opcodes.MONITORENTER
                || user.getNext().getOpcode() == Opcodes.MONITORENTER;
    }

    /** Whether all that it calls, through its own class too, is plain. */
    private static boolean worksAlone(
            CompiledClass owner, MethodNode method, Set<MethodNode> seen) {
        if (!seen.add(method)) {
            return true;
        }
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof MethodInsnNode call && !isPlain(call)) {
                CalledMethod own =
                        call.owner.equals(owner.node().name) ? CalledMethod.of(owner, call) : null;
                if (own == null || !worksAlone(owner, own.method(), seen)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A static method, a constructor, or a method of the JDK's values and collections. */
    private static boolean isPlain(MethodInsnNode call) {
        return call.getOpcode() == Opcodes.INVOKESTATIC
                || call.name.equals("<init>")
                || PLAIN.matcher(call.owner).matches();
    }
}
