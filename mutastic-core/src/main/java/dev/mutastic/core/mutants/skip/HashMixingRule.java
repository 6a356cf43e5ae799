package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the numbers, the arithmetic and the result of {@code hashCode()}, since any other mix keeps
 * its contract. Its calls stay, and so do the conditions that do more than pick a number, leave out
 * a null or ask whether the hash is cached. A private helper or a constructor may work the hash out
 * for it.
 */
final class HashMixingRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        boolean hashes = isHashCode(site.method()) || isHelper(site);
        return SkipRule.skipIf(
                hashes
                        ? site.opcode() == Opcodes.IRETURN
                                || Substitutes.emptiesMethod(site, change)
                                || mixes(site, true)
                                || picksNumber(site)
                                || standsInForNull(site)
                                || asksCache(site)
                        : site.method().name.equals("<init>")
                                && Methods.find(site.owner().node(), "hashCode", "()I") != null
                                && mixes(site, false),
                SkipKind.ARID,
                "mixing of a hash code");
    }

    private static boolean isHashCode(MethodNode method) {
        return method.name.equals("hashCode") ? method.desc.equals("()I") : spreads(method);
    }

    /** A table's own {@code hash(key)}, which only stirs the bits of the key's hash code. */
    private static boolean spreads(MethodNode method) {
        return (method.name.equals("hash") || method.name.equals("hashOf"))
                && method.desc.equals("(Ljava/lang/Object;)I")
                && (method.access & Opcodes.ACC_PUBLIC) == 0
                && Instructions.in(method)
                        .anyMatch(
                                at ->
                                        at instanceof MethodInsnNode call
                                                && (call.name.equals("hashCode")
                                                        || call.name.equals("identityHashCode")));
    }

    /** A private method whose result goes only into the hash. */
    private static boolean isHelper(Site site) {
        return site.method().desc.endsWith(")I")
                && Helpers.isOnlyCalled(
                        site,
                        call -> onlyMixedIn(call, isHashCode(call.method()), new HashSet<>()));
    }

    /**
     * Whether the instruction stores the hash in a field that is named so, for {@code hashCode()}.
     */
    private static boolean caches(Site site, AbstractInsnNode instruction) {
        if (instruction.getOpcode() != Opcodes.PUTFIELD
                || !(instruction instanceof FieldInsnNode write)
                || !write.owner.equals(site.owner().node().name)
                || !write.desc.equals("I")
                || !write.name.toLowerCase(Locale.ROOT).contains("hash")) {
            return false;
        }
        MethodNode hashCode = Methods.find(site.owner().node(), "hashCode", "()I");
        return hashCode != null
                && Instructions.in(hashCode)
                        .anyMatch(
                                at ->
                                        at.getOpcode() == Opcodes.GETFIELD
                                                && ((FieldInsnNode) at).name.equals(write.name));
    }

    /** {@code flag ? 1231 : 1237}. */
    private static boolean picksNumber(Site site) {
        AbstractInsnNode first = Instructions.next(site.instruction());
        return Instructions.isConditionalJump(site.opcode())
                && first != null
                && Instructions.constant(first) instanceof Number
                && Instructions.next(first) instanceof JumpInsnNode join
                && join.getOpcode() == Opcodes.GOTO
                && Instructions.constant(Instructions.next(join)) instanceof Number
                && onlyMixedIn(site.at(first), true, new HashSet<>());
    }

    /** {@code name == null ? 0 : name.hashCode()}, or the same as a statement. */
    private static boolean standsInForNull(Site site) {
        if (site.opcode() != Opcodes.IFNULL && site.opcode() != Opcodes.IFNONNULL) {
            return false;
        }
        List<AbstractInsnNode> ends =
                Instructions.in(site.method())
                        .filter(at -> at.getOpcode() == Opcodes.IRETURN || caches(site, at))
                        .toList();
        return Feeders.of(
                        site,
                        ends,
                        at -> at instanceof MethodInsnNode call && call.name.equals("hashCode"))
                .contains(site.instruction());
    }

    /** {@code if (hash == 0)}, where the method itself fills that field. */
    private static boolean asksCache(Site site) {
        return (site.opcode() == Opcodes.IFEQ || site.opcode() == Opcodes.IFNE)
                && site.flow()
                        .alwaysTakes(
                                site.instruction(),
                                maker -> maker instanceof FieldInsnNode read && isSet(site, read));
    }

    private static boolean isSet(Site site, FieldInsnNode read) {
        return Instructions.in(site.method())
                .anyMatch(
                        at ->
                                at.getOpcode() == Opcodes.PUTFIELD
                                        && ((FieldInsnNode) at).name.equals(read.name));
    }

    /** Not an index, an argument or a limit. */
    private static boolean mixes(Site site, boolean returned) {
        return (isArithmetic(site.opcode())
                        || Instructions.constant(site.instruction()) instanceof Number)
                && onlyMixedIn(site, returned, new HashSet<>());
    }

    /**
     * @param returned whether the site's method returns the hash
     */
    private static boolean onlyMixedIn(Site site, boolean returned, Set<AbstractInsnNode> seen) {
        List<AbstractInsnNode> users = site.flow().users(site.instruction());
        for (AbstractInsnNode user : users) {
            boolean ends = (returned && user.getOpcode() == Opcodes.IRETURN) || caches(site, user);
            boolean passesOn = isArithmetic(user.getOpcode()) || user instanceof VarInsnNode;
            if (!ends
                    && seen.add(user)
                    && !(passesOn && onlyMixedIn(site.at(user), returned, seen))) {
                return false;
            }
        }
        return returned || !users.isEmpty();
    }

    private static boolean isArithmetic(int opcode) {
        return opcode >= Opcodes.IADD && opcode <= Opcodes.I2S;
    }
}
