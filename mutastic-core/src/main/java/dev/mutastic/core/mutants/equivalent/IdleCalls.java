package dev.mutastic.core.mutants.equivalent;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The JDK's calls that are given nothing to do. That they do nothing is only {@link Trust#CUSTOM}:
 * each may still refuse its other arguments, or reach a mock.
 */
final class IdleCalls {
    private static final String NOTHING_COPIED = "the call has nothing to copy";

    private static final Pattern SLICE = Pattern.compile("\\((\\[.|Ljava/lang/String;)II\\)");

    private IdleCalls() {}

    /** Null unless the call is idle. */
    static @Nullable Symbol result(Evaluation step, MethodInsnNode call, Symbol[] in) {
        Facts facts = step.facts;
        if (call.owner.equals("io/netty/buffer/ByteBuf")) {
            return movesNoBytes(facts, call, in)
                    ? TextCalls.noting(step, NOTHING_COPIED, in[0])
                    : null;
        } else if (!call.owner.startsWith("java/") || call.getOpcode() == Opcodes.INVOKESPECIAL) {
            return null;
        } else if (step.invocation.isOfProof() && copiesAll(step, call, in)) {
            return TextCalls.noting(step, "the part is a copy of the whole", in[0]);
        } else if (BigNumbers.isType(call.owner)) {
            return BigNumbers.result(step, call, in);
        } else if (call.owner.equals("java/lang/String")) {
            return ofString(step, call, in);
        } else if (call.owner.startsWith("java/time/")) {
            return movesNowhere(facts, call, in)
                    ? TextCalls.noting(step, "the call adds no time", in[0])
                    : null;
        }
        String note =
                switch (call.name) {
                    case "arraycopy" -> when(in.length == 5 && facts.isZero(in[4]), NOTHING_COPIED);
                    case "write", "read", "readFully", "update", "put", "get" ->
                            when(
                                    takesEmptySlice(facts, call, in)
                                            || (call.name.equals("write")
                                                    && takesEmptyText(step, call, in)),
                                    NOTHING_COPIED);
                    case "append" ->
                            when(
                                    appendsNothing(facts, call, in)
                                            || takesEmptyText(step, call, in),
                                    NOTHING_COPIED);
                    case "print" -> when(takesEmptyText(step, call, in), NOTHING_COPIED);
                    case "flush", "close" ->
                            when(JdkCalls.isInMemory(call.owner), "the stream is in memory");
                    case "addAll", "putAll", "removeAll" ->
                            when(
                                    in.length == 2
                                            && JdkCalls.isCollection(call.owner)
                                            && facts.isZero(JdkCalls.size(step.memory, in[1])),
                                    "the call is given no element");
                    case "fill" ->
                            when(
                                    call.owner.equals("java/util/Arrays")
                                            && in.length == 4
                                            && facts.areSame(in[1], in[2]),
                                    "the call has nothing to fill");
                    case "sort" ->
                            when(sortsNothing(step, call, in), "the call has nothing to sort");
                    case "sleep" ->
                            when(
                                    call.owner.equals("java/lang/Thread")
                                            && call.desc.equals("(J)V")
                                            && facts.isZero(in[0]),
                                    "the call has no time to wait");
                    case "subSequence" ->
                            when(
                                    call.owner.equals("java/lang/CharSequence")
                                            && facts.isZero(in[1])
                                            && facts.areSame(in[2], TextCalls.length(step, in[0])),
                                    "the part is a copy of the whole text");
                    case "clear", "forEach", "removeIf", "replaceAll" ->
                            when(
                                    JdkCalls.isCollection(call.owner)
                                            && facts.isZero(JdkCalls.size(step.memory, in[0])),
                                    "the collection is empty");
                    case "delete" ->
                            when(
                                    call.owner.startsWith("java/lang/StringBu")
                                            && facts.areSame(in[1], in[2]),
                                    "the call has nothing to delete");
                    default -> null;
                };
        if (note == null) {
            return null;
        }
        return TextCalls.noting(
                step,
                note,
                call.desc.endsWith(")Z") || call.desc.endsWith(")I") ? Symbol.ZERO : in[0]);
    }

    /** An array or a text, an offset, and a length of 0. */
    private static boolean takesEmptySlice(Facts facts, MethodInsnNode call, Symbol[] in) {
        return in.length == 4
                && call.getOpcode() != Opcodes.INVOKESTATIC
                && SLICE.matcher(call.desc).lookingAt()
                && facts.isZero(in[3]);
    }

    private static boolean takesEmptyText(Evaluation step, MethodInsnNode call, Symbol[] in) {
        return in.length == 2
                && call.getOpcode() != Opcodes.INVOKESTATIC
                && (call.desc.startsWith("(Ljava/lang/String")
                        || call.desc.startsWith("(Ljava/lang/CharSequence;"))
                && (TextCalls.isEmpty(in[1], step.facts)
                        || step.facts.isZero(TextCalls.length(step, in[1])));
    }

    private static boolean movesNoBytes(Facts facts, MethodInsnNode call, Symbol[] in) {
        return switch (call.name) {
            case "skipBytes", "writeZero" -> facts.isZero(in[1]);
            case "writeBytes", "readBytes" -> takesEmptySlice(facts, call, in);
            default -> false;
        };
    }

    /**
     * Only where the facts make a part the whole. Code that asks for the whole in so many words
     * wants another object.
     */
    private static boolean copiesAll(Evaluation step, MethodInsnNode call, Symbol[] in) {
        Symbol whole;
        if (call.owner.equals("java/util/Arrays")
                && call.name.startsWith("copyOf")
                && call.desc.contains("I)")) {
            whole = FieldsAndArrays.length(in[0]);
        } else if (call.name.equals("subList") && JdkCalls.isCollection(call.owner)) {
            whole = JdkCalls.size(step.memory, in[0]);
        } else {
            return false;
        }
        Symbol end = in[in.length - 1];
        return !end.equals(whole)
                && step.facts.areSame(end, whole)
                && (in.length == 2 || step.facts.isZero(in[1]));
    }

    private static boolean appendsNothing(Facts facts, MethodInsnNode call, Symbol[] in) {
        return in.length == 4
                && (call.desc.startsWith("([CII)")
                        ? facts.isZero(in[3])
                        : call.desc.startsWith("(Ljava/lang/CharSequence;II)")
                                && facts.areSame(in[2], in[3]));
    }

    private static boolean sortsNothing(Evaluation step, MethodInsnNode call, Symbol[] in) {
        if (!call.owner.startsWith("java/util/") || in.length > 2 || in.length == 0) {
            return false;
        }
        Symbol count =
                call.desc.startsWith("([")
                        ? FieldsAndArrays.length(in[0])
                        : JdkCalls.size(step.memory, in[0]);
        return step.facts.range(count).most() <= 1;
    }

    private static @Nullable Symbol ofString(Evaluation step, MethodInsnNode call, Symbol[] in) {
        Facts facts = step.facts;
        boolean empty =
                switch (call.name) {
                    case "repeat" -> facts.isZero(in[1]);
                    case "substring" ->
                            !facts.isZero(in[1])
                                    && facts.areSame(
                                            in[1],
                                            in.length == 2 ? TextCalls.length(in[0]) : in[2]);
                    default -> false;
                };
        if (empty) {
            return TextCalls.noting(
                    step, "`" + call.name + "` then gives no text", Symbol.constant(""));
        }
        boolean edits =
                switch (call.name) {
                    case "trim",
                            "strip",
                            "stripLeading",
                            "stripTrailing",
                            "toLowerCase",
                            "toUpperCase" ->
                            true;
                    default -> false;
                };
        return edits && TextCalls.isEmpty(in[0], facts)
                ? TextCalls.noting(step, "the string is empty", in[0])
                : null;
    }

    private static boolean movesNowhere(Facts facts, MethodInsnNode call, Symbol[] in) {
        return (call.name.startsWith("plus") || call.name.startsWith("minus"))
                && call.desc.startsWith("(J)")
                && facts.isZero(in[1]);
    }

    private static @Nullable String when(boolean idle, String note) {
        return idle ? note : null;
    }
}
