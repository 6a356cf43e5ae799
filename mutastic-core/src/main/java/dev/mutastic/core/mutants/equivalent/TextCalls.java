package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the JDK promises of strings, and of the classes that build them. */
final class TextCalls {
    private static final String EQUALS = "String.equals";
    private static final String STARTS_WITH = "String.startsWith";
    private static final String ENDS_WITH = "String.endsWith";

    private TextCalls() {}

    /** Null if nothing is known of the method. */
    static @Nullable Symbol result(Evaluation step, MethodInsnNode call, Symbol[] in) {
        if (call.getOpcode() == Opcodes.INVOKESTATIC) {
            return null;
        }
        return call.owner.equals("java/lang/String")
                ? ofString(step, call, in)
                : ofSequence(step, call, in);
    }

    static Symbol length(Symbol string) {
        String text = string.text();
        return text != null
                ? Symbol.whole(Sort.INT, text.length())
                : Symbol.function(Sort.INT, "String.length", Range.SIZE, string);
    }

    /** Only a string that is not null has a length that is known. */
    static boolean isEmpty(Symbol string, Facts facts) {
        return string.sort == Sort.REFERENCE && facts.isZero(length(string));
    }

    /** Of a sequence that may change. */
    static Symbol length(Evaluation step, Symbol sequence) {
        return Symbol.function(Sort.INT, "length", Range.SIZE, step.memory.version, sequence);
    }

    /** What the answer to a question about a string says of its length; null if it cannot be. */
    static @Nullable Facts implications(Facts facts, Symbol question, boolean answer) {
        boolean equals = question.isFunction(EQUALS);
        if (!(equals || question.isFunction(STARTS_WITH) || question.isFunction(ENDS_WITH))
                || question.argument(1).text() == null) {
            return facts;
        }
        Symbol string = question.argument(0);
        Symbol part = question.argument(1);
        if (answer) {
            return facts.assume(
                    length(string), equals ? Order.EQUAL : Order.AT_LEAST, length(part));
        }
        boolean begins =
                length(part).equals(Symbol.ZERO)
                        || facts.range(question(STARTS_WITH, string, part)).is(1);
        return equals && begins ? facts.assume(length(string), Order.GREATER, length(part)) : facts;
    }

    private static @Nullable Symbol ofString(Evaluation step, MethodInsnNode call, Symbol[] in) {
        Symbol known = ofKnownMethod(step, call, in);
        if (known != null) {
            return known;
        }
        // An argument of any other class may be written to, or run code of its own.
        for (Type parameter : Type.getArgumentTypes(call.desc)) {
            if (parameter.getSort() >= Type.ARRAY
                    && !parameter.getInternalName().equals("java/lang/String")) {
                return null;
            }
        }
        Type type = Type.getReturnType(call.desc);
        if (type.getSort() >= Type.ARRAY) {
            step.notice();
            return Symbol.unknown(Sort.REFERENCE, Range.NOT_NULL);
        }
        return step.once(JdkCalls.function(call, type, in));
    }

    private static @Nullable Symbol ofKnownMethod(
            Evaluation step, MethodInsnNode call, Symbol[] in) {
        Symbol string = in[0];
        Facts facts = step.facts;
        return switch (call.name) {
            case "length" -> length(string);
            case "isEmpty" ->
                    WholeArithmetic.tested(length(string), Order.EQUAL, Symbol.ZERO, facts);
            case "toString" -> string;
            case "indexOf", "lastIndexOf" ->
                    in.length == 2 && in[1].sort == Sort.INT ? position(step, string, in[1]) : null;
            case "toCharArray" -> FieldsAndArrays.newArray(step, length(string));
            case "charAt" -> {
                step.requireIndex(in[1], length(string));
                yield JdkCalls.function(call, Type.CHAR_TYPE, in);
            }
            case "substring", "subSequence" ->
                    facts.isZero(in[1]) && (in.length == 2 || facts.areSame(in[2], length(string)))
                            ? noting(step, "the part is the whole string", string)
                            : null;
            case "equals" ->
                    facts.areSame(string, in[1]) ? Symbol.ONE : question(EQUALS, string, in[1]);
            case "equalsIgnoreCase" ->
                    isCaseless(string) || isCaseless(in[1])
                            ? noting(
                                    step,
                                    "the constant has no letter",
                                    question(EQUALS, string, in[1]))
                            : null;
            case "startsWith", "endsWith" -> {
                step.requireObject(in[1]);
                yield in.length == 2
                        ? question(
                                call.name.equals("endsWith") ? ENDS_WITH : STARTS_WITH,
                                string,
                                in[1])
                        : null;
            }
            case "compareTo" -> {
                step.requireObject(in[1]);
                yield call.desc.startsWith("(Ljava/lang/String;")
                        ? Symbol.function(Sort.INT, Symbol.TIE, Range.INT, in)
                        : null;
            }
            default -> null;
        };
    }

    private static @Nullable Symbol ofSequence(Evaluation step, MethodInsnNode call, Symbol[] in) {
        boolean builder = call.owner.equals("java/lang/StringBuilder");
        if (call.name.equals("length")) {
            return builder ? length(step, in[0]) : step.once(length(step, in[0]));
        } else if (!builder) {
            return null;
        } else if (call.name.equals("setLength")) {
            return step.facts.areSame(in[1], length(step, in[0]))
                    ? noting(step, "the text has that length already", Symbol.UNSET)
                    : null;
        } else if (call.name.equals("append")) {
            if (in.length > 2 || !isEmpty(in[1], step.facts)) {
                step.forget();
            }
            return in[0];
        }
        return null;
    }

    /** Null if it may matter from which end the search starts. */
    private static @Nullable Symbol position(Evaluation step, Symbol string, Symbol character) {
        String text = string.text();
        if (isEmpty(string, step.facts)) {
            return Symbol.whole(Sort.INT, -1);
        } else if (text == null || text.chars().distinct().count() < text.length()) {
            return null;
        }
        return noting(
                step,
                "no character is in the constant twice",
                Symbol.function(
                        Sort.INT,
                        "String.indexOf",
                        new Range(-1, text.length() - 1),
                        string,
                        character));
    }

    private static Symbol question(String name, Symbol string, Symbol other) {
        return Symbol.function(Sort.INT, name, Range.BIT, string, other);
    }

    /** Beyond ASCII, some signs that are no letters do have a case. */
    private static boolean isCaseless(Symbol string) {
        String text = string.text();
        for (int i = 0; text != null && i < text.length(); i++) {
            if (text.charAt(i) >= 0x80 || Character.isLetter(text.charAt(i))) {
                return false;
            }
        }
        return text != null;
    }

    static Symbol noting(Evaluation step, String note, Symbol result) {
        step.note = note;
        return result;
    }
}
