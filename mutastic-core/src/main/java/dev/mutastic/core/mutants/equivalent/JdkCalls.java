package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the JDK, and the helpers that Kotlin's compiler calls, promise of their methods. */
final class JdkCalls {
    private static final Set<String> NUMBERS =
            Set.of(
                    "java/lang/Math",
                    "java/lang/StrictMath",
                    "java/lang/Boolean",
                    "java/lang/Character",
                    "java/lang/Byte",
                    "java/lang/Short",
                    "java/lang/Integer",
                    "java/lang/Long",
                    "java/lang/Float",
                    "java/lang/Double");
    private static final Set<String> IN_MEMORY =
            Set.of(
                    "java/io/StringWriter",
                    "java/io/CharArrayWriter",
                    "java/io/ByteArrayOutputStream",
                    "java/io/ByteArrayInputStream");
    private static final String INTRINSICS = "kotlin/jvm/internal/Intrinsics";
    private static final Symbol EMPTY_OPTIONAL =
            Symbol.function(Sort.REFERENCE, "Optional.empty", Range.NOT_NULL);

    private JdkCalls() {}

    /** Null if the method is not the JDK's. A receiver is known not to be null. */
    static @Nullable Symbol result(Evaluation step, MethodInsnNode call, Symbol[] in) {
        if (call.name.equals("getClass")
                && call.desc.equals("()Ljava/lang/Class;")
                && in.length == 1) {
            return Symbol.function(Sort.REFERENCE, "getClass", Range.NOT_NULL, in);
        } else if (!call.owner.startsWith("java/") && !call.owner.startsWith("kotlin/")) {
            return null;
        }
        Symbol known = call.getOpcode() == Opcodes.INVOKESPECIAL ? null : known(step, call, in);
        if (known != null) {
            return known;
        }
        step.forget();
        Type type = Type.getReturnType(call.desc);
        if (step.invocation.trusts(Trust.CUSTOM) && readsSome(step.facts, call, in)) {
            Symbol count = Symbol.unknown(Sort.INT, new Range(-1, Integer.MAX_VALUE));
            step.facts = step.facts.with(count, Order.UNEQUAL, Symbol.ZERO);
            return count;
        }
        boolean ties =
                call.name.equals("compareTo")
                        && (call.owner.startsWith("java/math/")
                                || call.owner.startsWith("java/time/"));
        return ties
                ? Symbol.make(Op.UNKNOWN, Sort.INT, Symbol.TIE, Range.INT, in)
                : Symbol.unknown(Sort.of(type), bounds(call, type));
    }

    /** A stream that is given room waits until it has read something, or has ended. */
    private static boolean readsSome(Facts facts, MethodInsnNode call, Symbol[] in) {
        if (!call.name.equals("read")
                || !call.owner.startsWith("java/io/")
                || !call.desc.startsWith("([")) {
            return false;
        }

        Symbol room = in.length == 2 ? FieldsAndArrays.length(in[1]) : in[in.length - 1];
        // A buffer in a field is not empty, though a caller's may be.
        boolean ownBuffer =
                in[1].name instanceof FieldNode && room.equals(FieldsAndArrays.length(in[1]));
        return ownBuffer ? !facts.isZero(room) : facts.ruleOutZero(room);
    }

    private static @Nullable Symbol known(Evaluation step, MethodInsnNode call, Symbol[] in) {
        if (checksForNull(call)) {
            step.requireObject(in[0]);
            return in[0];
        } else if (call.name.equals("equals")
                && call.desc.equals("(Ljava/lang/Object;)Z")
                && step.invocation.trusts(Trust.CUSTOM)
                && step.facts.range(in[1]).is(0)) {
            return TextCalls.noting(step, "no object equals null", Symbol.ZERO);
        } else if (NUMBERS.contains(call.owner)) {
            return ofNumbers(step, call, in);
        } else if (call.owner.startsWith("java/lang/String")
                || call.owner.equals("java/lang/CharSequence")) {
            return TextCalls.result(step, call, in);
        } else if (isCollection(call.owner) || call.owner.equals("java/util/Iterator")) {
            return ofCollections(step, call, in);
        } else if (in.length == 1
                && in[0].op == Op.NEW
                && IN_MEMORY.contains(in[0].name)
                && (call.name.equals("flush") || call.name.equals("close"))) {
            String type = Type.getObjectType((String) in[0].name).getClassName();
            step.note = "the object is a `" + type.substring("java.io.".length()) + "`";
            return Symbol.UNSET;
        }
        return switch (call.owner) {
            case "java/util/Optional" -> ofOptional(step, call, in);
            case "java/util/Objects", "java/util/Arrays", INTRINSICS -> ofObjects(step, call, in);
            case "java/util/Collections" ->
                    call.name.startsWith("empty")
                            ? Symbol.function(Sort.REFERENCE, call.name, Range.NOT_NULL)
                            : null;
            case "kotlin/ranges/RangesKt" -> ofNumbers(step, call, in);
            default -> null;
        };
    }

    /** Whether it is a stream on which {@code flush} and {@code close} do nothing. */
    static boolean isInMemory(String type) {
        return IN_MEMORY.contains(type);
    }

    /** Whether all that it does is to throw a {@code NullPointerException} for a null. */
    static boolean checksForNull(MethodInsnNode call) {
        return call.owner.equals(INTRINSICS)
                ? call.name.startsWith("checkNotNull")
                : call.name.equals("requireNonNull") && call.owner.equals("java/util/Objects");
    }

    private static @Nullable Symbol ofNumbers(Evaluation step, MethodInsnNode call, Symbol[] in) {
        Type type = Type.getReturnType(call.desc);
        Sort sort = Sort.of(type);
        if (call.getOpcode() != Opcodes.INVOKESTATIC) {
            return call.name.equals(type.getClassName() + "Value")
                    ? unbox(call, type, in[0])
                    : null;
        }
        for (Symbol operand : in) {
            if (operand.sort == Sort.REFERENCE) {
                return null;
            }
        }
        if (call.name.equals("valueOf")) {
            return boxed(step, call.owner, in[0]);
        } else if (sort == Sort.REFERENCE || in.length == 0) {
            return null;
        } else if (call.name.equals("compare")
                && !Range.SHORT.or(Range.CHAR).contains(firstType(call))) {
            return WholeArithmetic.compared(in[0], in[1]);
        } else if (call.name.equals("signum") && in[0].sort.isWhole()) {
            return WholeArithmetic.compared(in[0], Symbol.whole(in[0].sort, 0));
        } else if (sort.isWhole() && sort == in[0].sort) {
            Symbol whole =
                    switch (call.name) {
                        case "min", "coerceAtMost" ->
                                WholeArithmetic.of(Op.LEAST, in[0], in[1], step.facts);
                        case "max", "coerceAtLeast" ->
                                WholeArithmetic.of(Op.GREATEST, in[0], in[1], step.facts);
                        case "abs" -> WholeArithmetic.absolute(in[0], step.facts);
                        default -> null;
                    };
            if (whole != null) {
                return whole;
            }
        }
        Symbol exact = Floats.ofMath(call, in);
        if (exact != null) {
            return exact;
        }
        Symbol value = function(call, type, in);
        return call.name.startsWith("is") || call.name.endsWith("Case") ? value : step.once(value);
    }

    /** The narrow types compare by subtracting, so their result is more than a sign. */
    private static Range firstType(MethodInsnNode call) {
        return Range.of(Type.getArgumentTypes(call.desc)[0]);
    }

    /** Only small values have one box each; for the others, {@code ==} could tell two apart. */
    private static Symbol boxed(Evaluation step, String type, Symbol value) {
        if (value.sort.isWhole() && Range.BYTE.contains(step.facts.range(value))) {
            return box(type, value);
        }
        step.notice();
        return Symbol.unknown(Sort.REFERENCE, Range.NOT_NULL);
    }

    static Symbol box(String type, Symbol value) {
        return Symbol.function(Sort.REFERENCE, "box", Range.NOT_NULL, value, Symbol.constant(type));
    }

    private static Symbol unbox(MethodInsnNode call, Type type, Symbol box) {
        return box.isFunction("box")
                        && box.argument(0).sort == Sort.of(type)
                        && Range.of(type).contains(box.argument(0).bounds)
                        && type.getSort() != Type.CHAR
                ? box.argument(0)
                : function(call, type, box);
    }

    private static @Nullable Symbol ofCollections(
            Evaluation step, MethodInsnNode call, Symbol[] in) {
        if (in.length != 1 || call.getOpcode() == Opcodes.INVOKESTATIC) {
            return null;
        }
        Symbol version = step.memory.version;
        return switch (call.name) {
            // A lazy collection loads itself when it is first asked.
            case "size" -> step.once(size(step.memory, in[0]));
            case "isEmpty" ->
                    WholeArithmetic.tested(
                            step.once(size(step.memory, in[0])),
                            Order.EQUAL,
                            Symbol.ZERO,
                            step.facts);
            case "iterator" ->
                    step.facts.isZero(size(step.memory, in[0]))
                            ? Symbol.function(
                                    Sort.REFERENCE, "spent", Range.NOT_NULL, version, in[0])
                            : null;
            case "hasNext" -> {
                if (!in[0].isFunction("spent") || in[0].argument(0) != version) {
                    yield null;
                }
                step.note = "there is no element to loop over";
                yield Symbol.ZERO;
            }
            default -> null;
        };
    }

    static boolean isEmptyCollection(Symbol value) {
        return value.isFunction("emptyList")
                || value.isFunction("emptySet")
                || value.isFunction("emptyMap");
    }

    static Symbol size(Memory memory, Symbol collection) {
        return Symbol.function(Sort.INT, "size", Range.SIZE, memory.version, collection);
    }

    /** Not the concurrent ones, whose size may change at any time, nor {@code BitSet}. */
    static boolean isCollection(String type) {
        return type.lastIndexOf('/') == "java/util".length()
                && type.startsWith("java/util/")
                && (type.endsWith("List")
                        || (type.endsWith("Set") && !type.endsWith("BitSet"))
                        || type.endsWith("Map")
                        || type.endsWith("Collection")
                        || type.endsWith("Queue")
                        || type.endsWith("Deque"));
    }

    private static @Nullable Symbol ofOptional(Evaluation step, MethodInsnNode call, Symbol[] in) {
        return switch (call.name) {
            case "empty" -> EMPTY_OPTIONAL;
            case "isEmpty" ->
                    WholeArithmetic.tested(in[0], Order.EQUAL, EMPTY_OPTIONAL, step.facts);
            case "isPresent" ->
                    WholeArithmetic.tested(in[0], Order.UNEQUAL, EMPTY_OPTIONAL, step.facts);
            default -> null;
        };
    }

    private static @Nullable Symbol ofObjects(Evaluation step, MethodInsnNode call, Symbol[] in) {
        return switch (call.name) {
            case "isNull" -> WholeArithmetic.tested(in[0], Order.EQUAL, Symbol.NULL, step.facts);
            case "nonNull" -> WholeArithmetic.tested(in[0], Order.UNEQUAL, Symbol.NULL, step.facts);
            case "equals", "deepEquals" ->
                    in.length == 2 && step.facts.areSame(in[0], in[1]) ? Symbol.ONE : null;
            case "fill" ->
                    in.length == 2 && FieldsAndArrays.holdsOnly(step, in[0], in[1])
                            ? TextCalls.noting(
                                    step, "a new array holds that value already", Symbol.UNSET)
                            : null;
            case "compare" ->
                    call.owner.equals(INTRINSICS) ? WholeArithmetic.compared(in[0], in[1]) : null;
            default -> null;
        };
    }

    /** The result of a method that depends on nothing but its operands. */
    static Symbol function(MethodInsnNode call, Type type, Symbol... in) {
        return Symbol.function(
                Sort.of(type), call.owner + "." + call.name + call.desc, bounds(call, type), in);
    }

    private static Range bounds(MethodInsnNode call, Type type) {
        String owner = call.owner;
        if (type.getSort() >= Type.ARRAY) {
            return isNeverNull(call) ? Range.NOT_NULL : Range.BIT;
        } else if (type.getSort() != Type.INT) {
            return Range.of(type);
        }
        boolean lang = owner.startsWith("java/lang/");
        boolean list = owner.startsWith("java/util/") && owner.endsWith("List");
        return switch (call.name) {
            case "size" -> owner.startsWith("java/util/") ? Range.SIZE : Range.INT;
            case "length" -> lang ? Range.SIZE : Range.INT;
            case "indexOf", "lastIndexOf" -> {
                // Only an empty string is found at the very end.
                int most =
                        Integer.MAX_VALUE - (call.desc.startsWith("(Ljava/lang/String;") ? 0 : 1);
                yield lang || list ? new Range(-1, most) : Range.INT;
            }
            case "signum" -> Range.SIGN;
            case "bitLength", "precision" -> BigNumbers.isType(owner) ? Range.SIZE : Range.INT;
            case "getLowestSetBit" ->
                    BigNumbers.isType(owner) ? new Range(-1, Integer.MAX_VALUE) : Range.INT;
            case "getNumericValue" -> lang ? new Range(-2, Integer.MAX_VALUE) : Range.INT;
            case "charCount" -> lang ? new Range(1, 2) : Range.INT;
            case "groupCount" -> owner.startsWith("java/util/regex/") ? Range.SIZE : Range.INT;
            case "position", "limit", "remaining", "capacity" ->
                    owner.startsWith("java/nio/") ? Range.SIZE : Range.INT;
            case "bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros" ->
                    lang ? new Range(0, Long.SIZE) : Range.INT;
            case "digit" -> lang ? new Range(-1, Character.MAX_RADIX - 1) : Range.INT;
            case "codePointAt" -> lang ? new Range(0, Character.MAX_CODE_POINT) : Range.INT;
            default -> Range.INT;
        };
    }

    private static boolean isNeverNull(MethodInsnNode call) {
        return switch (call.owner) {
            case "java/util/List", "java/util/Set", "java/util/Map", "java/util/Optional" ->
                    call.getOpcode() == Opcodes.INVOKESTATIC;
            case "java/util/Arrays" -> call.name.startsWith("copyOf") || call.name.equals("asList");
            case "java/util/Collections" ->
                    call.name.startsWith("unmodifiable") || call.name.startsWith("singleton");
            case "java/lang/StringBuilder", "java/lang/StringBuffer" -> true;
            case "java/lang/String" -> call.name.startsWith("format") || call.name.equals("join");
            default -> false;
        };
    }
}
