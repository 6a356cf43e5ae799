package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Skips the values made only for an exception's message. Whether it is thrown stays. */
final class ExceptionMessageRule extends PatternRule {
    /** A constructor with more than these takes data that a caller may act on. */
    private static final Set<String> TAKES_MESSAGE =
            Set.of("(Ljava/lang/String;)V", "(Ljava/lang/String;Ljava/lang/Throwable;)V");

    /** Each of their constructors only makes a message of what it is given. */
    private static final Set<String> SPELLS_VALUE =
            Set.of(
                    "java/lang/AssertionError",
                    "java/lang/IndexOutOfBoundsException",
                    "java/lang/ArrayIndexOutOfBoundsException",
                    "java/lang/StringIndexOutOfBoundsException");

    private static final Pattern WORDS_OR_CAUSE =
            Pattern.compile("\\((Ljava/lang/String;)?(Ljava/lang/Throwable;)?\\)V");

    /** The JDK's packages whose exceptions take data after the message, and never before. */
    private static final Pattern MESSAGE_FIRST =
            Pattern.compile("java/(sql|text|time|util)/|javax/xml/|org/xml/sax/");

    private static final Pattern CHECKS =
            Pattern.compile("java/util/Objects|.*/(Assert|Validate|Preconditions|Verify)");

    /** The checks of those libraries whose arguments after the first only make the message. */
    private static final Set<String> WORDED_CHECKS =
            Set.of(
                    "checkArgument",
                    "checkNotNull",
                    "checkState",
                    "hasLength",
                    "hasText",
                    "isTrue",
                    "notBlank",
                    "notEmpty",
                    "notNull",
                    "requireNonNull",
                    "state",
                    "validState",
                    "verify");

    /** How many calls a message is followed through. */
    private static final int DEEPEST = 4;

    /** In instructions, labels and line numbers. */
    private static final int LARGEST_FAILURE = 40;

    private record Search(MethodNode method, int depth) {}

    private final Map<Search, Set<AbstractInsnNode>> searched = new HashMap<>();

    ExceptionMessageRule() {
        super(SkipKind.ARID, "message of an exception");
    }

    @Override
    boolean coversHelpers() {
        return true;
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        return find(site, DEEPEST);
    }

    private Set<AbstractInsnNode> find(Site site, int depth) {
        List<AbstractInsnNode> calls = constructions(site);
        List<AbstractInsnNode> ends = new ArrayList<>();
        boolean givesMessage =
                site.method().name.equals("getMessage")
                        && isThrowable(site.owner().node().superName);
        for (AbstractInsnNode at : site.method().instructions) {
            if (at instanceof MethodInsnNode call
                    && depth > 0
                    && !takesMessage(call)
                    && (mayTakeWords(call) || mayFail(site, call))) {
                for (int position : wordsOf(site, call, depth)) {
                    ends.addAll(Feeders.makers(site.at(call), position));
                }
            } else if (givesMessage && at.getOpcode() == Opcodes.ARETURN) {
                ends.add(at);
            }
        }
        ends.addAll(calls);
        Set<AbstractInsnNode> found = Feeders.of(site, ends, at -> Helpers.isPure(site, at));
        calls.forEach(found::remove);
        return found;
    }

    /** What makes an exception of no more than a message and a cause. */
    static List<AbstractInsnNode> constructions(Site site) {
        List<AbstractInsnNode> calls = Feeders.calls(site, ExceptionMessageRule::takesMessage);
        for (AbstractInsnNode at = site.method().instructions.getFirst();
                at != null && !calls.isEmpty();
                at = at.getNext()) {
            if (at.getOpcode() == Opcodes.ATHROW
                    && !(at.getPrevious() instanceof MethodInsnNode)
                    && site.flow().alwaysTakes(at, made -> made.getOpcode() == Opcodes.NEW)) {
                calls.addAll(alternatives(site.at(at)));
            }
        }
        return calls;
    }

    /** Where the code only chooses among constructors of one class, all that it chooses among. */
    private static List<AbstractInsnNode> alternatives(Site thrower) {
        Set<String> types = new HashSet<>();
        List<AbstractInsnNode> all = new ArrayList<>();
        for (AbstractInsnNode made : thrower.flow().sources(thrower.instruction()).get(0)) {
            all.add(made);
            for (AbstractInsnNode user : thrower.flow().users(made)) {
                if (user instanceof MethodInsnNode call
                        && call.name.equals("<init>")
                        && WORDS_OR_CAUSE.matcher(call.desc).matches()) {
                    types.add(call.owner);
                    all.add(user);
                } else if (user.getOpcode() == Opcodes.ASTORE) {
                    all.add(user);
                } else if (user != thrower.instruction()) {
                    return List.of();
                }
            }
        }
        return types.size() == 1 ? all : List.of();
    }

    private static boolean takesMessage(MethodInsnNode call) {
        return call.name.equals("<init>")
                && isThrowable(call.owner)
                && (TAKES_MESSAGE.contains(call.desc) || SPELLS_VALUE.contains(call.owner));
    }

    private static boolean mayTakeWords(MethodInsnNode call) {
        return call.desc.lastIndexOf("Ljava/lang/String;", call.desc.indexOf(')')) >= 0
                || call.desc.endsWith("Exception;")
                || WORDED_CHECKS.contains(call.name);
    }

    /** A small private method may be there only to throw, as {@code tooLong(n)} is. */
    private static boolean mayFail(Site site, MethodInsnNode call) {
        CalledMethod callee =
                call.desc.endsWith(")V")
                                && !call.desc.startsWith("()")
                                && call.owner.equals(site.owner().node().name)
                        ? CalledMethod.of(site.owner(), call)
                        : null;
        return callee != null
                && Helpers.isHelper(callee.method())
                && callee.method().instructions.size() <= LARGEST_FAILURE;
    }

    /** The positions of the operands that the callee uses for nothing but a message. */
    private List<Integer> wordsOf(Site site, MethodInsnNode call, int depth) {
        CalledMethod callee = CalledMethod.of(site.owner(), call);
        if (callee == null && startsWithMessage(call)) {
            return List.of(1);
        }
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        if (callee == null
                ? !(isStatic
                        && WORDED_CHECKS.contains(call.name)
                        && CHECKS.matcher(call.owner).matches())
                : messagesIn(callee, depth - 1).isEmpty()) {
            return List.of();
        }
        List<Integer> positions = new ArrayList<>();
        int position = isStatic ? 0 : 1;
        int slot = position;
        for (Type parameter : Type.getArgumentTypes(call.desc)) {
            boolean words = callee == null ? position > 0 : isOnlyMessage(callee, slot, depth - 1);
            if (words && !isThrowable(parameter.getInternalName())) {
                positions.add(position);
            }
            position++;
            slot += parameter.getSize();
        }
        return positions;
    }

    /** As in {@code new ParseException(message, offset)}. */
    private static boolean startsWithMessage(MethodInsnNode call) {
        return call.name.equals("<init>")
                && call.desc.startsWith("(Ljava/lang/String;")
                && isThrowable(call.owner)
                && MESSAGE_FIRST.matcher(call.owner).lookingAt();
    }

    /** An override may use a parameter that this method does not. */
    private boolean isOnlyMessage(CalledMethod callee, int slot, int depth) {
        Set<AbstractInsnNode> messages = messagesIn(callee, depth);
        boolean used = false;
        for (AbstractInsnNode at : callee.method().instructions) {
            if (at instanceof VarInsnNode access && access.var == slot) {
                if (!messages.contains(access)) {
                    return false;
                }
                used = true;
            }
        }
        return used;
    }

    private Set<AbstractInsnNode> messagesIn(CalledMethod callee, int depth) {
        Search search = new Search(callee.method(), depth);
        Set<AbstractInsnNode> found = searched.get(search);
        if (found == null) {
            found = find(callee.start(), depth);
            searched.put(search, found);
        }
        return found;
    }

    private static boolean isThrowable(String type) {
        return type.endsWith("Exception")
                || (type.startsWith("java/")
                        && (type.endsWith("Error") || type.endsWith("Throwable")));
    }
}
