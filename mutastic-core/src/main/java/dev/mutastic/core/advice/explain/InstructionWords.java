package dev.mutastic.core.advice.explain;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the JVM's instructions do, for a reader who does not know them. */
final class InstructionWords {
    private static final Pattern INT_JUMP = Pattern.compile("IF(_ICMP)?(EQ|NE|LT|LE|GT|GE)");
    private static final Pattern TYPED = Pattern.compile("([ILFDABCS])([A-Z]+)");
    private static final Pattern CONSTANT = Pattern.compile("([ILFD])CONST_(M?)([0-9])");

    private static final Map<String, String> RELATIONS =
            Map.of(
                    "EQ",
                    "equal to",
                    "NE",
                    "not equal to",
                    "LT",
                    "less than",
                    "LE",
                    "less than or equal to",
                    "GT",
                    "greater than",
                    "GE",
                    "greater than or equal to");

    private static final Map<String, String> TYPES =
            Map.of(
                    "I",
                    "int",
                    "L",
                    "long",
                    "F",
                    "float",
                    "D",
                    "double",
                    "A",
                    "reference",
                    "B",
                    "byte or boolean",
                    "C",
                    "char",
                    "S",
                    "short");

    /** Those that exist for several types; {@code %s} is the type. */
    private static final Map<String, String> BY_TYPE =
            Map.ofEntries(
                    entry("ADD", "add two %ss"),
                    entry("SUB", "subtract the second %s from the first"),
                    entry("MUL", "multiply two %ss"),
                    entry("DIV", "divide the first %s by the second"),
                    entry("REM", "take the remainder of the first %s divided by the second"),
                    entry("NEG", "flip the sign of the %s"),
                    entry("SHL", "shift the bits of the %s left"),
                    entry("SHR", "shift the bits of the %s right, keeping its sign"),
                    entry("USHR", "shift the bits of the %s right, filling with zeros"),
                    entry("AND", "keep the bits that are set in both %ss"),
                    entry("OR", "keep the bits that are set in either %s"),
                    entry("XOR", "keep the bits in which two %ss differ"),
                    entry("LOAD", "read the %s in a local variable"),
                    entry("STORE", "write the %s to a local variable"),
                    entry("ALOAD", "read the %s in an array's element"),
                    entry("ASTORE", "write the %s to an array's element"),
                    entry("RETURN", "return the %s from the method"));

    private static final Map<String, String> OTHERS =
            Map.ofEntries(
                    entry("NOP", "do nothing"),
                    entry("GOTO", "always jump"),
                    entry("POP", "drop the value"),
                    entry("POP2", "drop the long or the double"),
                    entry("IFNULL", "jump if the reference is null"),
                    entry("IFNONNULL", "jump if the reference is not null"),
                    entry("IF_ACMPEQ", "jump if the two references are the same object"),
                    entry("IF_ACMPNE", "jump if the two references are different objects"),
                    entry("IINC", "add a constant to the int in a local variable"),
                    entry(
                            "IRETURN",
                            "return the int, boolean, char, byte or short from the method"),
                    entry("RETURN", "return from the method"),
                    entry("ATHROW", "throw the exception"),
                    entry("ACONST_NULL", "take null"),
                    entry("BIPUSH", "take a small int constant"),
                    entry("SIPUSH", "take an int constant"),
                    entry("LDC", "take a constant, such as a number or a string"),
                    entry("LCMP", "compare two longs, giving -1, 0 or 1"),
                    entry("FCMPL", "compare two floats, giving -1, 0 or 1; -1 for NaN"),
                    entry("FCMPG", "compare two floats, giving -1, 0 or 1; 1 for NaN"),
                    entry("DCMPL", "compare two doubles, giving -1, 0 or 1; -1 for NaN"),
                    entry("DCMPG", "compare two doubles, giving -1, 0 or 1; 1 for NaN"),
                    entry("GETFIELD", "read a field of an object"),
                    entry("PUTFIELD", "write a field of an object"),
                    entry("GETSTATIC", "read a static field"),
                    entry("PUTSTATIC", "write a static field"),
                    entry("TABLESWITCH", "jump to the case that matches the int"),
                    entry("LOOKUPSWITCH", "jump to the case that matches the int"),
                    entry("INVOKEVIRTUAL", "call a method of an object"),
                    entry("INVOKEINTERFACE", "call a method of an interface"),
                    entry("INVOKESTATIC", "call a static method"),
                    entry("INVOKESPECIAL", "call a constructor, or a private or inherited method"),
                    entry("INVOKEDYNAMIC", "make a lambda or join strings, as linked at run time"));

    private InstructionWords() {}

    /** Empty for a word that is no instruction, or one that no operator changes. */
    static Optional<String> of(String name) {
        Matcher jump = INT_JUMP.matcher(name);
        if (jump.matches()) {
            return Optional.of(
                    (jump.group(1) == null
                                    ? "jump if the int is %s 0"
                                    : "jump if the first int is %s the second")
                            .formatted(RELATIONS.get(jump.group(2))));
        }
        Matcher constant = CONSTANT.matcher(name);
        if (constant.matches()) {
            return Optional.of(
                    "take the %s %s%s"
                            .formatted(
                                    TYPES.get(constant.group(1)),
                                    constant.group(2).isEmpty() ? "" : "-",
                                    constant.group(3)));
        }
        Matcher typed = TYPED.matcher(name);
        if (OTHERS.containsKey(name) || !typed.matches()) {
            return Optional.ofNullable(OTHERS.get(name));
        }
        return Optional.ofNullable(BY_TYPE.get(typed.group(2)))
                .map(words -> words.formatted(TYPES.get(typed.group(1))));
    }
}
