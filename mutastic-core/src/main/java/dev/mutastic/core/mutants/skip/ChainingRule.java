package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips another result for a method that does its work and then only hands back what it was called
 * on, so that calls can be chained: {@code return this}, a builder's one instance, or the {@code
 * StringBuilder} that it was given.
 */
final class ChainingRule implements SkipRule {
    private static final Set<String> TEXTS =
            Set.of("java/lang/StringBuilder", "java/lang/StringBuffer", "java/lang/Appendable");

    /** In place of a parameter's slot. */
    private static final int NOTHING = -1;

    private static final int INSTANCE = -2;

    private final Map<MethodNode, Integer> handedBack = new IdentityHashMap<>();

    @Override
    public Optional<Skip> check(Site site, Change change) {
        if (site.opcode() != Opcodes.ARETURN
                || !(change.wording().change() instanceof SourceChange.ReplaceReturned)
                || Methods.isLambda(site.method())) {
            return Optional.empty();
        }
        int slot = handedBack(site);
        boolean self = slot == 0 && !Methods.isStatic(site.method());
        return SkipRule.skipIf(
                slot != NOTHING
                        && works(site.method(), slot)
                        && (self || slot == INSTANCE || givesText(site)),
                SkipKind.ARID,
                "result that only lets calls be chained");
    }

    private static boolean givesText(Site site) {
        return TEXTS.contains(Type.getReturnType(site.method().desc).getInternalName());
    }

    /** A method that only says {@code return this} or {@code return INSTANCE} means it. */
    private static boolean works(MethodNode method, int slot) {
        for (AbstractInsnNode at : method.instructions) {
            int opcode = at.getOpcode();
            if (opcode == Opcodes.PUTSTATIC
                    || (slot != INSTANCE
                            && (opcode == Opcodes.PUTFIELD
                                    || Instructions.writesElement(opcode)
                                    || at instanceof MethodInsnNode))) {
                return true;
            }
        }
        return false;
    }

    /** The slot of the parameter that every return of the site's method gives. */
    private int handedBack(Site site) {
        Integer known = handedBack.get(site.method());
        if (known == null) {
            // Noted first, since methods may call each other.
            handedBack.put(site.method(), NOTHING);
            for (AbstractInsnNode at : site.method().instructions) {
                if (at.getOpcode() == Opcodes.ARETURN) {
                    int slot = origin(site.at(at), 0);
                    known = known == null || known == slot ? slot : NOTHING;
                }
            }
            known = Objects.requireNonNullElse(known, NOTHING);
            handedBack.put(site.method(), known);
        }
        return known;
    }

    private int origin(Site user, int position) {
        AbstractInsnNode maker = user.operand(position);
        if (maker instanceof VarInsnNode load) {
            return user.at(load).operand(0) instanceof InsnNode ? load.var : NOTHING;
        } else if (maker instanceof FieldInsnNode field) {
            String own = user.owner().node().name;
            boolean instance =
                    field.getOpcode() == Opcodes.GETSTATIC
                            && field.owner.equals(own)
                            && field.desc.equals("L" + own + ";")
                            && isNeverSet(user.method(), field);
            return instance ? INSTANCE : NOTHING;
        } else if (maker instanceof MethodInsnNode call) {
            return passedOn(user.at(call), call);
        }
        return maker != null && maker.getOpcode() == Opcodes.CHECKCAST
                ? origin(user.at(maker), 0)
                : NOTHING;
    }

    /** An instance that the method sets is made lazily, and is what it is called for. */
    private static boolean isNeverSet(MethodNode method, FieldInsnNode read) {
        for (AbstractInsnNode at : method.instructions) {
            if (at.getOpcode() == Opcodes.PUTSTATIC
                    && ((FieldInsnNode) at).name.equals(read.name)) {
                return false;
            }
        }
        return true;
    }

    private int passedOn(Site site, MethodInsnNode call) {
        if (call.name.equals("append") && TEXTS.contains(call.owner)) {
            return origin(site, 0);
        }
        CalledMethod callee = CalledMethod.of(site.owner(), call);
        int slot = callee == null ? NOTHING : handedBack(callee.start());
        if (slot < 0) {
            return slot;
        }
        int position = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
        int at = position;
        for (Type parameter : Type.getArgumentTypes(call.desc)) {
            if (at < slot) {
                at += parameter.getSize();
                position++;
            }
        }
        return origin(site, slot == 0 ? 0 : position);
    }
}
