package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Says what an instruction of a condition gives, by the names that the source has for it.
 *
 * @param line the source of the condition, which alone tells a constant's name
 * @param locals what a local variable counts as
 */
record OperandWords(Site site, String line, Origin locals) {
    /** A shorter name of a variable, such as {@code n} or {@code pos}, means nothing outside. */
    private static final int SHORTEST_LOCAL = 4;

    private static final Pattern SHOUTED = Pattern.compile("\\b[A-Z][A-Z_]{3,}\\b");

    /** Where an operand's name comes from, and so whether a caller would know it. */
    enum Origin {
        /** A parameter, a field or a named constant. */
        KNOWN,
        LOCAL,
        LITERAL,
        /** It is computed; the words, if any, are those of a known part. */
        COMPUTED
    }

    record Operand(String words, Origin origin) {
        static final Operand UNKNOWN = new Operand("", Origin.COMPUTED);

        boolean isNamed() {
            return origin != Origin.COMPUTED;
        }

        Operand with(String property) {
            return isNamed() ? new Operand((words + " " + property).strip(), origin) : UNKNOWN;
        }
    }

    Operand operand(AbstractInsnNode user, int position) {
        AbstractInsnNode maker = site.at(user).operand(position);
        return maker == null ? Operand.UNKNOWN : of(maker);
    }

    private Operand of(AbstractInsnNode at) {
        Object constant = Instructions.constant(at);
        int opcode = at.getOpcode();
        if (constant != null) {
            return ofConstant(constant);
        } else if (at instanceof VarInsnNode load) {
            return ofVariable(load);
        } else if (at instanceof FieldInsnNode field) {
            return field.name.contains("$")
                    ? Operand.UNKNOWN
                    : new Operand(Identifiers.words(field.name), Origin.KNOWN);
        } else if (at instanceof MethodInsnNode call) {
            return ofCall(call);
        } else if (opcode == Opcodes.ARRAYLENGTH) {
            return operand(at, 0).with("length");
        } else if (opcode == Opcodes.CHECKCAST
                || (opcode >= Opcodes.I2L && opcode <= Opcodes.I2S)) {
            return operand(at, 0);
        }
        return opcode >= Opcodes.IADD && opcode <= Opcodes.DDIV
                ? new Operand(known(operand(at, 0), operand(at, 1)), Origin.COMPUTED)
                : Operand.UNKNOWN;
    }

    /**
     * What a value is, where a check such as {@code isValidHost(name)} gives this answer of it; or
     * nothing.
     */
    String asked(@Nullable AbstractInsnNode at, boolean answer) {
        if (at instanceof TypeInsnNode check && at.getOpcode() == Opcodes.INSTANCEOF) {
            return answer ? Identifiers.words(check.desc.replaceAll(".*[/$]", "")) : "other type";
        }
        if (!(at instanceof MethodInsnNode call)
                || !call.desc.matches("\\((L[^;]*;|\\[*\\w)\\)Z")) {
            return "";
        }
        Operand value = operand(call, call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
        String noun =
                value.origin() == Origin.KNOWN && !value.words().isEmpty()
                        ? value.words()
                        : "input";
        Matcher asks =
                Pattern.compile("is(Valid)?([A-Z]\\w*)?").matcher(call.name.replace("NaN", "Nan"));
        if (!asks.matches() || value.origin() == Origin.LITERAL) {
            return "";
        }
        String quality = Identifiers.words(Objects.requireNonNullElse(asks.group(2), ""));
        if (asks.group(1) != null) {
            return (answer ? "valid " : "invalid ") + (quality.isEmpty() ? noun : quality);
        }
        return answer && !quality.startsWith("not ")
                ? quality + (quality.contains(" ") ? "" : " " + noun)
                : "";
    }

    /** The words of the first that a caller would know; empty if none. */
    static String known(Operand... operands) {
        return Stream.of(operands)
                .filter(it -> it.origin() == Origin.KNOWN || it.origin() == Origin.COMPUTED)
                .map(Operand::words)
                .filter(words -> !words.isEmpty())
                .findFirst()
                .orElse("");
    }

    private Operand ofConstant(Object constant) {
        String quality = ValueWords.quality(new Value.Literal(constant));
        if (quality.matches("m(in|ax) value")) {
            return new Operand(quality, Origin.KNOWN);
        }
        Optional<String> name =
                site.owner().node().fields.stream()
                        .filter(field -> constant.equals(field.value) && line.contains(field.name))
                        .map(field -> Identifiers.words(field.name))
                        .findFirst();
        if (name.isPresent()) {
            return new Operand(name.get(), Origin.KNOWN);
        }
        // The number is not in the source, so it is that of the line's one constant, of another
        // class.
        List<String> named =
                SHOUTED.matcher(line).results().map(MatchResult::group).distinct().toList();
        if (constant instanceof Number
                && named.size() == 1
                && !line.matches("(?s).*(\\b\\d|').*")) {
            return new Operand(Identifiers.words(named.get(0)), Origin.KNOWN);
        }
        Value value = new Value.Literal(constant);
        if (!(constant instanceof Number) || ValueWords.isLongNumber(value) || line.contains("'")) {
            return Operand.UNKNOWN;
        }
        String words = ValueWords.of(value);
        // The compiler has folded the constant with a number.
        Matcher folded = Pattern.compile("\\b([A-Z][A-Z_]{2,})\\s*[-+]\\s*\\d").matcher(line);
        return folded.find() && !words.equals("0")
                ? new Operand(Identifiers.words(folded.group(1)), Origin.COMPUTED)
                : new Operand(words, Origin.LITERAL);
    }

    private Operand ofVariable(VarInsnNode load) {
        MethodNode method = site.method();
        int index = method.instructions.indexOf(load);
        return Stream.ofNullable(method.localVariables)
                .flatMap(List::stream)
                .filter(
                        it ->
                                it.index == load.var
                                        && method.instructions.indexOf(it.start) <= index
                                        && index < method.instructions.indexOf(it.end))
                .findFirst()
                .map(
                        local -> {
                            boolean parameter = Instructions.previous(local.start) == null;
                            if (local.name.equals("this")) {
                                return new Operand("", Origin.KNOWN);
                            }
                            return local.name.length()
                                                    < (parameter
                                                            ? SHORTEST_LOCAL - 1
                                                            : SHORTEST_LOCAL)
                                            || local.name.contains("$")
                                    ? Operand.UNKNOWN
                                    : new Operand(
                                            Identifiers.words(local.name),
                                            parameter ? Origin.KNOWN : locals);
                        })
                .orElse(Operand.UNKNOWN);
    }

    private Operand ofCall(MethodInsnNode call) {
        if (call.owner.equals("java/lang/Math") && call.name.matches("min|max")) {
            Operand one = operand(call, 0);
            Operand other = operand(call, 1);
            return one.isNamed() && other.isNamed()
                    ? new Operand(
                            call.name + " of " + one.words() + " and " + other.words(),
                            one.origin())
                    : Operand.UNKNOWN;
        } else if (!call.desc.startsWith("()") || call.getOpcode() == Opcodes.INVOKESTATIC) {
            return Operand.UNKNOWN;
        }
        boolean itself = call.name.matches("signum|[a-z]+Value");
        return operand(call, 0)
                .with(itself ? "" : Identifiers.words(call.name.replaceFirst("^get(?=[A-Z])", "")));
    }
}
