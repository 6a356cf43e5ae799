package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells the code that is only there to throw, and what it throws. */
final class Checks {
    static final String NULL_POINTER = "java/lang/NullPointerException";

    /** A constructor with more than these takes data that a caller may act on. */
    private static final Pattern ONLY_WORDS =
            Pattern.compile(
                    "\\((Ljava/lang/String;(Ljava/lang/Throwable;|\\[Ljava/lang/Object;)?)?\\)V");

    /** What libraries call their classes of static checks. */
    private static final Pattern CLASS = Pattern.compile(".*/(Assert|Validate|Preconditions|Args)");

    private Checks() {}

    /** The class of the exception, if the instruction throws a new one that has only a message. */
    static @Nullable String thrownAt(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.ATHROW
                        && at.getPrevious() instanceof MethodInsnNode made
                        && made.name.equals("<init>")
                        && ONLY_WORDS.matcher(made.desc).matches()
                ? made.owner
                : null;
    }

    /** The same for the code from here on, if it gets to a {@code throw} without a branch. */
    static @Nullable String thrownFrom(AbstractInsnNode from) {
        AbstractInsnNode at = from;
        while (at != null && Instructions.fallsThrough(at.getOpcode()) && !Branches.isBranch(at)) {
            at = at.getNext();
        }
        return at == null ? null : thrownAt(at);
    }

    /** The same for the first exception of a static method; null if that is not known. */
    static @Nullable String thrownBy(CompiledClass from, MethodInsnNode call) {
        CalledMethod callee = CalledMethod.of(from, call);
        if (callee == null) {
            return JdkCalls.checksForNull(call) ? NULL_POINTER : null;
        }
        for (AbstractInsnNode at : callee.method().instructions) {
            if (at.getOpcode() == Opcodes.ATHROW) {
                return thrownAt(at);
            } else if (at instanceof MethodInsnNode inner && JdkCalls.checksForNull(inner)) {
                return NULL_POINTER;
            }
        }
        return null;
    }

    /** Whether it calls a static method that does nothing but refuse some arguments. */
    static boolean isCheck(CompiledClass from, MethodInsnNode call) {
        if (call.getOpcode() != Opcodes.INVOKESTATIC || call.desc.startsWith("()")) {
            return false;
        }
        CalledMethod callee = CalledMethod.of(from, call);
        if (callee == null) {
            return CLASS.matcher(call.owner).matches();
        }
        boolean refuses = false;
        for (AbstractInsnNode at : callee.method().instructions) {
            if (isForItsEffect(at)) {
                return false;
            }
            refuses |= at.getOpcode() == Opcodes.ATHROW;
        }
        return refuses;
    }

    /** A call whose result is used is taken to be made for that. */
    static boolean isForItsEffect(AbstractInsnNode at) {
        if (at instanceof MethodInsnNode call) {
            int next = at.getNext().getOpcode();
            return !call.name.equals("<init>")
                    && (call.desc.endsWith(")V") || next == Opcodes.POP || next == Opcodes.POP2);
        }
        return at.getOpcode() == Opcodes.PUTSTATIC
                || at.getOpcode() == Opcodes.PUTFIELD
                || Instructions.writesElement(at.getOpcode());
    }
}
