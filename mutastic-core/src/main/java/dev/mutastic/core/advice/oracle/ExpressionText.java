package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Writes compiled expressions roughly as their source has them. */
public final class ExpressionText {
    private static final int DEPTH = 4;
    private static final int LONGEST_TEXT = 40;
    private static final String UNTOLD = "...";

    private ExpressionText() {}

    /** The assertion and its place: {@code assertEquals at PricingTest.java:12}. */
    static String assertion(Site site) {
        MethodInsnNode call = Program.callOf(site.instruction());
        String plain =
                call != null
                        ? Assertions.nameOf(call)
                        : Instructions.returnsValue(site.opcode()) ? "return" : "throw";
        return Objects.requireNonNullElse(GroovyCalls.nameAt(site), plain)
                + " at "
                + site.owner().node().sourceFile
                + ":"
                + site.line();
    }

    /** What an assertion is given. */
    static String values(Site site) {
        return String.join(", ", operands(site, 0));
    }

    /** What an instruction is given; empty if any part of that cannot be told. */
    public static Optional<List<String>> operands(Site site) {
        return Optional.of(operands(site, 0))
                .filter(all -> all.stream().noneMatch(text -> text.contains(UNTOLD)));
    }

    /** The variable, field or method that an instruction names, if it names one. */
    static Optional<String> identifier(Site use) {
        MethodInsnNode call = Program.callOf(use.instruction());
        if (call != null) {
            boolean told =
                    !KnownLibraries.asserts(call.owner)
                            && !call.name.contains("lambda$")
                            && !isBoxing(call);
            return told
                    ? Optional.of(call.owner.replace('/', '.') + "." + call.name)
                    : Optional.empty();
        }
        return use.instruction() instanceof FieldInsnNode field
                ? Optional.of(field.owner.replace('/', '.') + "." + field.name)
                : variable(use).filter(name -> !name.equals("this"));
    }

    private static Optional<String> variable(Site site) {
        return site.instruction() instanceof VarInsnNode load
                ? Optional.ofNullable(Locals.name(site.method(), load.var, load))
                : Optional.empty();
    }

    private static List<String> operands(Site site, int depth) {
        return site.flow().operands(site.instruction()).stream()
                .map(
                        makers ->
                                makers.size() == 1 && depth < DEPTH
                                        ? expression(site.at(makers.get(0)), depth + 1)
                                        : UNTOLD)
                .toList();
    }

    private static String expression(Site site, int depth) {
        AbstractInsnNode instruction = site.instruction();
        Object constant = Instructions.constant(instruction);
        int opcode = site.opcode();
        if (constant instanceof String text) {
            return '"'
                    + (text.length() > LONGEST_TEXT
                            ? text.substring(0, LONGEST_TEXT) + UNTOLD
                            : text)
                    + '"';
        } else if (instruction instanceof LdcInsnNode literal && literal.cst instanceof Type type) {
            return simple(type.getInternalName()) + ".class";
        } else if (constant != null || opcode == Opcodes.ACONST_NULL) {
            return String.valueOf(constant);
        } else if (instruction instanceof VarInsnNode) {
            return variable(site).orElse(UNTOLD);
        } else if (instruction instanceof FieldInsnNode field) {
            return field.name;
        } else if (instruction instanceof MethodInsnNode call) {
            return call(call, operands(site, isBoxing(call) ? depth - 1 : depth));
        } else if (opcode == Opcodes.NEW) {
            return "new " + simple(((TypeInsnNode) instruction).desc) + "(...)";
        } else if (opcode >= Opcodes.IADD && opcode <= Opcodes.DREM) {
            return "("
                    + String.join(
                            " " + "+-*/%".charAt((opcode - Opcodes.IADD) / 4) + " ",
                            operands(site, depth))
                    + ")";
        }
        boolean converts =
                opcode == Opcodes.CHECKCAST || (opcode >= Opcodes.I2L && opcode <= Opcodes.I2S);
        return converts ? String.join("", operands(site, depth - 1)) : UNTOLD;
    }

    private static String call(MethodInsnNode call, List<String> operands) {
        if (isBoxing(call)) {
            return String.join(", ", operands);
        }
        int first = call.getOpcode() == Opcodes.INVOKESTATIC || operands.isEmpty() ? 0 : 1;
        return (first == 0 ? simple(call.owner) : operands.get(0))
                + "."
                + call.name
                + "("
                + String.join(", ", operands.subList(first, operands.size()))
                + ")";
    }

    private static boolean isBoxing(MethodInsnNode call) {
        return call.owner.startsWith("java/lang/")
                && (call.name.equals("valueOf") || call.name.endsWith("Value"));
    }

    private static String simple(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
