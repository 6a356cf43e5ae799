package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.equivalent.Branches.Way;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Follows every way through the code, to show that each fails before it has changed anything. */
final class FailingWays {
    private static final int MOST_STEPS = 150;
    private static final int DEEPEST = 3;

    /** A call to a check, and what it is given. */
    private record Check(MethodInsnNode call, Symbol[] operands) {}

    private final @Nullable String exception;
    private final @Nullable Check check;
    private int steps = MOST_STEPS;

    private FailingWays(@Nullable String exception, @Nullable Check check) {
        this.exception = exception;
        this.check = check;
    }

    /** Whether each way ends in an exception of this class. */
    static boolean allThrow(
            String exception, Invocation invocation, AbstractInsnNode from, PathState state) {
        return new FailingWays(exception, null).fail(invocation, from, state, false);
    }

    /** Whether each way gets to the same check, with the same values. */
    static boolean allRepeat(
            MethodInsnNode check,
            Symbol[] operands,
            Invocation invocation,
            AbstractInsnNode from,
            PathState state) {
        return new FailingWays(
                        Checks.thrownBy(invocation.owner(), check), new Check(check, operands))
                .fail(invocation, from, state, false);
    }

    /**
     * @param forked whether some other value chose this way, and so may be what it refuses
     */
    private boolean fail(
            Invocation invocation, AbstractInsnNode from, PathState start, boolean forked) {
        Blocks blocks = invocation.flows().blocksOf(invocation.method());
        PathState state = start;
        for (AbstractInsnNode at = Instructions.real(from);
                blocks != null && --steps >= 0 && blocks.at(at).handlers.isEmpty();
                at = Instructions.real(at.getNext())) {
            if (at.getOpcode() == Opcodes.ATHROW) {
                return (forked && isForNull())
                        || (exception != null && exception.equals(Checks.thrownAt(at)));
            } else if (Branches.isBranch(at)) {
                List<Way> ways = Branches.of(at, state);
                for (Way way : ways) {
                    AbstractInsnNode target = way.target() == null ? at.getNext() : way.target();
                    if (!fail(invocation, target, way.state(), forked || ways.size() > 1)) {
                        return false;
                    }
                }
                return true;
            } else if (!Instructions.fallsThrough(at.getOpcode())) {
                return false;
            }
            CalledMethod callee = null;
            if (at instanceof MethodInsnNode call) {
                callee = toFollow(invocation, call, state);
                if (repeats(call, state)
                        || isRefused(call, state)
                        || (callee != null && failInside(invocation, callee, call, state))) {
                    return true;
                }
            }
            Evaluation step = Evaluation.of(invocation, at, state);
            if (!step.completes()) {
                return callee == null && failsAlike(at, state);
            } else if (step.memory != state.memory() && changesSomething(invocation, at)) {
                return false;
            }
            state = step.after();
        }
        return false;
    }

    /** For an instruction that is sure to throw. */
    private boolean failsAlike(AbstractInsnNode at, PathState state) {
        int opcode = at.getOpcode();
        boolean element =
                Instructions.writesElement(opcode)
                        || (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD);
        if (divides(at)) {
            return "java/lang/ArithmeticException".equals(exception);
        } else if (element && !isNull(state.peek(opcode <= Opcodes.SALOAD ? 1 : 2), state)) {
            return isForIndex("Array");
        } else if (at instanceof MethodInsnNode call
                && call.name.equals("charAt")
                && !isNull(state.peek(1), state)) {
            return isForIndex("String");
        }
        return isForNull();
    }

    /** Whether the JDK's method throws the exception for these arguments. */
    private boolean isRefused(MethodInsnNode call, PathState state) {
        if (!call.owner.startsWith("java/")) {
            return false;
        }
        int count = Type.getArgumentCount(call.desc);
        if (isForIndex("")
                && JdkCalls.isCollection(call.owner)
                && call.owner.endsWith("List")
                && call.desc.startsWith("(I")
                && call.name.matches("get|set|remove")) {
            Symbol index = state.peek(count - 1);
            Symbol size = JdkCalls.size(state.memory(), state.peek(count));
            return state.facts().order(index, Symbol.ZERO) == Order.LESS
                    || !Order.allows(state.facts().order(index, size), Order.LESS);
        }
        for (int i = 0; i < count && isForNull(); i++) {
            if (isNull(state.peek(count - 1 - i), state) && NullRefusals.refuses(call, i)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNull(Symbol value, PathState state) {
        return value.sort == Sort.REFERENCE && state.facts().range(value).is(0);
    }

    /** The JVM's exception for an index of this kind is a subclass of the general one. */
    private boolean isForIndex(String kind) {
        return check == null
                && ("java/lang/IndexOutOfBoundsException".equals(exception)
                        || ("java/lang/" + kind + "IndexOutOfBoundsException").equals(exception));
    }

    /** Other code throws the same for a null without saying so. */
    private boolean isForNull() {
        return check == null && Checks.NULL_POINTER.equals(exception);
    }

    private static boolean divides(AbstractInsnNode at) {
        return at.getOpcode() >= Opcodes.IDIV && at.getOpcode() <= Opcodes.LREM;
    }

    /** The message may differ. */
    private boolean repeats(MethodInsnNode call, PathState state) {
        if (check == null
                || !call.name.equals(check.call.name)
                || !call.owner.equals(check.call.owner)
                || !call.desc.equals(check.call.desc)) {
            return false;
        }
        Symbol[] operands = state.operandsOf(call);
        for (int i = 0; i < operands.length; i++) {
            boolean words = i > 0 && operands[i].text() != null && check.operands[i].text() != null;
            if (!words && !state.facts().areSame(operands[i], check.operands[i])) {
                return false;
            }
        }
        return true;
    }

    /** The module's method, if the call passes it anything that could matter. */
    private @Nullable CalledMethod toFollow(
            Invocation invocation, MethodInsnNode call, PathState state) {
        Symbol[] operands = state.operandsOf(call);
        boolean matters = false;
        for (int i = 0; i < operands.length; i++) {
            boolean isNull = isNull(operands[i], state);
            if (isNull && i == 0 && call.getOpcode() != Opcodes.INVOKESTATIC) {
                return null;
            }
            matters |=
                    check == null ? isNull || !isForNull() : operands[i].equals(check.operands[0]);
        }
        CalledMethod callee = matters ? CalledMethod.of(invocation.owner(), call) : null;
        return callee != null && invocation.flows().runs(callee, call) ? callee : null;
    }

    private boolean failInside(
            Invocation caller, CalledMethod callee, MethodInsnNode call, PathState state) {
        MethodNode method = callee.method();
        PathState entry =
                PathState.entering(method, state.operandsOf(call), state.facts(), state.memory());
        return caller.depth() < DEEPEST
                && !caller.changed().contains(method)
                && fail(caller.following(callee), method.instructions.getFirst(), entry, false);
    }

    /** What a constructor stores is lost with the object. */
    private boolean changesSomething(Invocation invocation, AbstractInsnNode at) {
        if (at instanceof MethodInsnNode call
                && check != null
                && call.owner.equals(check.call.owner)) {
            return Checks.isForItsEffect(at) && !Checks.isCheck(invocation.owner(), call);
        }
        return Checks.isForItsEffect(at)
                && !(at.getOpcode() == Opcodes.PUTFIELD
                        && invocation.method().name.equals("<init>"));
    }
}
