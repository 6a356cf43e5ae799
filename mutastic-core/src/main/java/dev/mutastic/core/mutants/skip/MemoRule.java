package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Skips the removal of the {@code put} with which a static method remembers its own result. The map
 * must be a private constant that is named as a cache, and that no other method uses.
 */
final class MemoRule implements SkipRule {
    private static final Pattern NAME = Pattern.compile("(?i).*cache.*");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                site.instruction() instanceof MethodInsnNode call
                        && isPut(call)
                        && Methods.isStatic(site.method())
                        && Substitutes.drops(call.getNext())
                        && site.operand(0) instanceof FieldInsnNode map
                        && isPrivateCache(site, map)
                        && onlyLooksUpFirst(site, map),
                SkipKind.ARID,
                "a result is only worked out again, in place of being remembered");
    }

    private static boolean isPut(MethodInsnNode call) {
        return call.name.equals("put") || call.name.equals("putIfAbsent");
    }

    private static boolean isPrivateCache(Site site, FieldInsnNode map) {
        int constant = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
        for (FieldNode field : site.owner().node().fields) {
            if (field.name.equals(map.name) && map.owner.equals(site.owner().node().name)) {
                return (field.access & constant) == constant && NAME.matcher(field.name).matches();
            }
        }
        return false;
    }

    /** Whether the class's one other use of the map is a {@code get} above the {@code put}. */
    private static boolean onlyLooksUpFirst(Site put, FieldInsnNode map) {
        int lookUps = 0;
        for (MethodNode method : put.owner().node().methods) {
            for (AbstractInsnNode at : method.instructions) {
                if (at != map
                        && at.getOpcode() == Opcodes.GETSTATIC
                        && ((FieldInsnNode) at).name.equals(map.name)) {
                    if (method != put.method() || !isLookUp(put.at(at), put)) {
                        return false;
                    }
                    lookUps++;
                }
            }
        }
        return lookUps > 0;
    }

    private static boolean isLookUp(Site read, Site put) {
        List<AbstractInsnNode> users = read.flow().users(read.instruction());
        return read.index() < put.index()
                && users.size() == 1
                && users.get(0) instanceof MethodInsnNode call
                && call.name.equals("get");
    }
}
