package dev.mutastic.core.advice.trace;

import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.oracle.Strictness;
import dev.mutastic.core.mutants.bytecode.DataFlow;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Follows each assertion of one test method back to the calls and fields that its values are from.
 */
final class AssertedValues {
    /** How far after a condition an assertion may stand and be taken to depend on it. */
    private static final int NEAR = 10;

    private static final Pattern INHERITED =
            Pattern.compile("assert(Equals|True|False|(Not)?(Null|Same))|fail");
    private static final Pattern LIBRARY =
            Pattern.compile("(junit|org/junit|org/testng|org/assertj|kotlin)/.*");
    private static final Pattern OPENS = Pattern.compile("assertThat.*|then.*|that|extracting");
    private static final Pattern SAME_VALUE = Pattern.compile("valueOf|\\w+Value|requireNonNull");
    private static final Pattern MESSAGE =
            Pattern.compile("java\\.(lang\\.String|util\\.function\\.Supplier)");

    /** The strictest assertion that takes a value. */
    record Taken(Strictness check, MethodInsnNode by) {}

    private final Assertions assertions;
    private final Predicate<String> isMain;
    private final DataFlow flow;
    private final Map<AbstractInsnNode, Taken> taken = new IdentityHashMap<>();
    private final Set<AbstractInsnNode> escaping = new HashSet<>();

    AssertedValues(
            DataFlow flow, MethodNode method, Assertions assertions, Predicate<String> isMain) {
        this.assertions = assertions;
        this.isMain = isMain;
        this.flow = flow;
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof MethodInsnNode call && level(call) != Strictness.NONE) {
                followArguments(call, compared(call), new Taken(level(call), call));
            } else if (at instanceof JumpInsnNode) {
                assertionAfter(at)
                        .ifPresent(call -> followAll(at, new Taken(Strictness.LOOSE, call)));
            } else if (at.getOpcode() == Opcodes.AASTORE) {
                flow.sources(at).stream().skip(2).forEach(this::escape);
            } else if (handsOn(at)) {
                flow.sources(at).forEach(this::escape);
            }
        }
    }

    /** Which arguments of an assertion are values, and no message. */
    static IntPredicate compared(MethodInsnNode call) {
        Type[] types = Type.getArgumentTypes(call.desc);
        boolean first = declared(call).owner.matches("org/junit/Assert|junit/.*|org/hamcrest/.*");
        boolean last = call.owner.matches("org/junit/jupiter/.*|org/testng/.*|kotlin/test/.*");
        if (types.length < 2
                || !(first || last)
                || (types.length == 2 && types[0].equals(types[1]))) {
            return argument -> true;
        }
        int message = first ? 0 : types.length - 1;
        return argument ->
                argument != message || !MESSAGE.matcher(types[message].getClassName()).matches();
    }

    /**
     * How strictly the call checks its arguments; {@code assertThat(x)} as the checks after it do.
     */
    Strictness asserts(MethodInsnNode call) {
        if (call.getOpcode() != Opcodes.INVOKESTATIC && isOnVerified(call)) {
            return Strictness.LOOSE;
        }
        return opens(call) ? of(call).map(Taken::check).orElse(Strictness.NONE) : level(call);
    }

    Optional<Taken> of(AbstractInsnNode value) {
        return Optional.ofNullable(taken.get(value));
    }

    /** Whether the value goes to a helper, a lambda, a field or the method's caller. */
    boolean escapes(AbstractInsnNode value) {
        return escaping.contains(value);
    }

    /** As {@code put} is in {@code verify(sink).put(anyInt())}. */
    private boolean isOnVerified(AbstractInsnNode user) {
        return flow.sources(user).stream()
                .limit(1)
                .flatMap(receiver -> receiver.stream())
                .anyMatch(
                        source ->
                                source instanceof MethodInsnNode call
                                        && assertions.roleOf(call) == Assertions.Role.VERIFY);
    }

    private Strictness level(MethodInsnNode call) {
        return assertions.strictnessOf(declared(call));
    }

    /** The compiler names the test's own class as the owner of an assertion that it inherits. */
    private static MethodInsnNode declared(MethodInsnNode call) {
        return call.getOpcode() == Opcodes.INVOKESTATIC
                        && INHERITED.matcher(call.name).matches()
                        && !LIBRARY.matcher(call.owner).matches()
                ? new MethodInsnNode(
                        call.getOpcode(), "junit/framework/Assert", call.name, call.desc)
                : call;
    }

    private boolean opens(MethodInsnNode call) {
        return assertions.roleOf(call) == Assertions.Role.SUBJECT
                && OPENS.matcher(call.name).matches();
    }

    private boolean handsOn(AbstractInsnNode at) {
        int opcode = at.getOpcode();
        return at instanceof MethodInsnNode call
                ? !isMain.test(call.owner) && !call.owner.startsWith("java/")
                : opcode == Opcodes.INVOKEDYNAMIC
                        || opcode == Opcodes.PUTFIELD
                        || opcode == Opcodes.PUTSTATIC
                        || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN);
    }

    private void escape(Set<AbstractInsnNode> value) {
        for (AbstractInsnNode source : value) {
            if (escaping.add(source) && source instanceof MethodInsnNode call && keepsValue(call)) {
                flow.sources(source).forEach(this::escape);
            }
        }
    }

    private static boolean keepsValue(MethodInsnNode call) {
        return call.owner.startsWith("java/") && SAME_VALUE.matcher(call.name).matches();
    }

    /** As in {@code assertTrue(x > 0)}, and {@code if (x < 0) fail()}. */
    private Optional<MethodInsnNode> assertionAfter(AbstractInsnNode jump) {
        return Stream.iterate(jump, Objects::nonNull, AbstractInsnNode::getNext)
                .filter(at -> at.getOpcode() >= 0)
                .limit(NEAR)
                .filter(MethodInsnNode.class::isInstance)
                .map(MethodInsnNode.class::cast)
                .filter(call -> level(call) != Strictness.NONE)
                .findFirst();
    }

    private void followAll(AbstractInsnNode at, Taken how) {
        flow.sources(at).forEach(value -> follow(value, how));
    }

    private void followArguments(MethodInsnNode call, IntPredicate wanted, Taken how) {
        List<Set<AbstractInsnNode>> values = flow.sources(call);
        int receivers = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
        for (int i = 0; i < values.size(); i++) {
            if (i < receivers || wanted.test(i - receivers)) {
                follow(values.get(i), how);
            }
        }
    }

    private void follow(Set<AbstractInsnNode> value, Taken how) {
        for (AbstractInsnNode source : value) {
            Taken known = taken.get(source);
            if (known == null || known.check().compareTo(how.check()) < 0) {
                taken.put(source, how);
                followFrom(source, how);
            }
        }
    }

    private void followFrom(AbstractInsnNode source, Taken how) {
        Taken derived = new Taken(Strictness.LOOSE, how.by());
        int opcode = source.getOpcode();
        if (source instanceof MethodInsnNode call) {
            if (assertions.roleOf(call) != Assertions.Role.OTHER) {
                followArguments(call, argument -> opens(call), how);
            } else if (!isMain.test(call.owner)) {
                followAll(call, keepsValue(call) ? how : derived);
            }
        } else if (opcode != Opcodes.GETFIELD) {
            followAll(source, opcode >= Opcodes.I2L && opcode <= Opcodes.I2S ? how : derived);
        }
    }
}
