package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds the token that an instruction was compiled from. It is sure only if the line has as many
 * tokens of the family as instructions, and the order in which they run is plain.
 */
final class KotlinOperators {
    private enum Family {
        SUM,
        TIMES,
        DIVIDED,
        REMAINDER,
        MINUS,
        AND,
        OR,
        XOR,
        SHL,
        SHR,
        USHR,
        BELOW,
        ABOVE,
        EQUAL,
        ZERO,
        NULL,
        NONE
    }

    private static final String[] SPELLED_OUT = {
        "plus",
        "minus",
        "times",
        "div",
        "rem",
        "mod",
        "inc",
        "dec",
        "inv",
        "unaryMinus",
        "lastIndex"
    };

    private KotlinOperators() {}

    static @Nullable Token find(KotlinLine line, Mutant mutant) {
        Site site = mutant.site();
        Family family = of(site);
        if (family == Family.NONE || line.has(SPELLED_OUT)) {
            return null;
        }
        List<Site> compiled = onLine(mutant, family);
        List<Integer> written = line.where(at -> of(line, at) == family);
        boolean equality = family == Family.EQUAL || family == Family.ZERO;
        // Where a number may be null, one == is two tests.
        if (compiled.size() != written.size()
                || (equality
                        && onLine(mutant, Family.NULL).size()
                                > line.where(at -> line.get(at).is("null")).size())) {
            return null;
        }
        for (int i = 1; i < written.size(); i++) {
            boolean comparisons = Instructions.isConditionalJump(site.opcode());
            if (!line.runsBefore(written.get(i - 1), written.get(i), comparisons)) {
                return null;
            }
        }
        return line.get(written.get(compiled.indexOf(site)));
    }

    private static List<Site> onLine(Mutant mutant, Family family) {
        Site site = mutant.site();
        Set<Site> repeats =
                mutant.copies().stream().skip(1).map(Mutant.Copy::site).collect(Collectors.toSet());
        return KotlinEdits.onLineOf(site)
                .map(site::at)
                .filter(each -> of(each) == family && !repeats.contains(each))
                .toList();
    }

    /** The line's jumps on a boolean, in order; none if one may be a comparison with zero. */
    static List<Site> testsOfBooleans(KotlinLine line, Mutant mutant) {
        boolean zero = !line.where(at -> of(line, at) == Family.ZERO).isEmpty();
        return Stream.of(Family.NONE, Family.ZERO)
                .flatMap(family -> onLine(mutant, family).stream())
                .filter(
                        site ->
                                !zero
                                        && (site.opcode() == Opcodes.IFEQ
                                                || site.opcode() == Opcodes.IFNE))
                .sorted(Comparator.comparingInt(Site::index))
                .toList();
    }

    private static Family of(KotlinLine line, int at) {
        Token token = line.get(at);
        return switch (token.text()) {
            case "+" -> line.isBinary(at) ? Family.SUM : Family.NONE;
            case "-" -> {
                boolean literal = Character.isDigit(line.get(at + 1).text().charAt(0));
                yield line.isBinary(at) ? Family.SUM : literal ? Family.NONE : Family.MINUS;
            }
            case "+=", "-=", "++", "--" -> Family.SUM;
            case "*", "*=" -> line.isBinary(at) ? Family.TIMES : Family.NONE;
            case "/", "/=" -> Family.DIVIDED;
            case "%", "%=" -> Family.REMAINDER;
            case "and", "or", "xor", "shl", "shr", "ushr" ->
                    Family.valueOf(token.text().toUpperCase(Locale.ROOT));
            case "<" -> line.isSpaced(at) ? Family.BELOW : Family.NONE;
            case ">" -> line.isSpaced(at) ? Family.ABOVE : Family.NONE;
            case ">=" -> Family.BELOW;
            case "<=" -> Family.ABOVE;
            case "?.", "?:" -> Family.NULL;
            case "==", "!=", "===", "!==" ->
                    line.adjoins(at, "null")
                            ? Family.NULL
                            : line.adjoins(at, "0") ? Family.ZERO : Family.EQUAL;
            default -> Family.NONE;
        };
    }

    private static Family of(Site site) {
        int opcode = site.opcode();
        if (opcode >= Opcodes.IADD && opcode <= Opcodes.DNEG) {
            return List.of(
                            Family.SUM,
                            Family.SUM,
                            Family.TIMES,
                            Family.DIVIDED,
                            Family.REMAINDER,
                            Family.MINUS)
                    .get((opcode - Opcodes.IADD) / 4);
        } else if (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR) {
            return List.of(Family.SHL, Family.SHR, Family.USHR, Family.AND, Family.OR, Family.XOR)
                    .get((opcode - Opcodes.ISHL) / 2);
        }
        return switch (opcode) {
            case Opcodes.IINC -> Family.SUM;
            case Opcodes.IFLT, Opcodes.IFGE, Opcodes.IF_ICMPLT, Opcodes.IF_ICMPGE -> Family.BELOW;
            case Opcodes.IFGT, Opcodes.IFLE, Opcodes.IF_ICMPGT, Opcodes.IF_ICMPLE -> Family.ABOVE;
            case Opcodes.IF_ICMPEQ, Opcodes.IF_ICMPNE, Opcodes.IF_ACMPEQ, Opcodes.IF_ACMPNE ->
                    Family.EQUAL;
            case Opcodes.IFNULL, Opcodes.IFNONNULL -> Family.NULL;
            case Opcodes.IFEQ, Opcodes.IFNE -> ofTestOf(Instructions.previous(site.instruction()));
            default -> isUntestedEquality(site.instruction()) ? Family.EQUAL : Family.NONE;
        };
    }

    private static Family ofTestOf(@Nullable AbstractInsnNode value) {
        int opcode = value == null ? Opcodes.NOP : value.getOpcode();
        if (isAreEqual(value) || (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG)) {
            return Family.EQUAL;
        }
        boolean truth =
                opcode == Opcodes.INSTANCEOF
                        || opcode == Opcodes.ICONST_0
                        || (value instanceof MethodInsnNode call && call.desc.endsWith(")Z"))
                        || (value instanceof FieldInsnNode field && field.desc.equals("Z"));
        return truth ? Family.NONE : Family.ZERO;
    }

    private static boolean isUntestedEquality(AbstractInsnNode at) {
        return isAreEqual(at)
                && !(Instructions.next(at) instanceof JumpInsnNode jump
                        && jump.getOpcode() != Opcodes.GOTO);
    }

    static boolean isAreEqual(@Nullable AbstractInsnNode at) {
        return at instanceof MethodInsnNode call
                && call.owner.equals("kotlin/jvm/internal/Intrinsics")
                && call.name.equals("areEqual");
    }
}
