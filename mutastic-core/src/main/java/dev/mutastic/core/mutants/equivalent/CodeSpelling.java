package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Spells values much as the source does, from the class file alone. */
final class CodeSpelling {
    private static final int DEEPEST = 4;
    private static final int LONGEST = 60;
    private static final String GAP = "...";
    private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");
    private static final List<String> BITWISE = List.of("<<", ">>", ">>>", "&", "|", "^");
    private static final Pattern PLAIN_TEXT = Pattern.compile("[\\w .,:/-]{0,20}");

    private CodeSpelling() {}

    /** In backticks, or else "the value". */
    static String operand(Site site, int position) {
        return quoted(spell(site, position, DEEPEST));
    }

    /** The same, for what the site's own instruction gives. */
    static String result(Site site) {
        return quoted(spell(site, DEEPEST));
    }

    /** Whether the site's first operand is declared as a boolean. */
    static boolean isBoolean(Site site) {
        AbstractInsnNode maker = site.operand(0);
        if (maker instanceof VarInsnNode load) {
            LocalVariableNode local = Locals.find(site.method(), load.var, load);
            return local != null && local.desc.equals("Z");
        }
        return (maker instanceof MethodInsnNode call && call.desc.endsWith(")Z"))
                || (maker instanceof FieldInsnNode field && field.desc.equals("Z"))
                || (maker != null && maker.getOpcode() == Opcodes.INSTANCEOF);
    }

    private static String quoted(String code) {
        return code.equals(GAP) || code.length() > LONGEST ? "the value" : "`" + code + "`";
    }

    private static String spell(Site user, int position, int depth) {
        AbstractInsnNode maker = user.operand(position);
        return maker == null || depth == 0 ? GAP : spell(user.at(maker), depth - 1);
    }

    private static String spell(Site site, int depth) {
        AbstractInsnNode at = site.instruction();
        int opcode = site.opcode();
        Object constant = Instructions.constant(at);
        if (constant instanceof String text) {
            return PLAIN_TEXT.matcher(text).matches() ? '"' + text + '"' : "\"" + GAP + "\"";
        } else if (constant instanceof Number || opcode == Opcodes.ACONST_NULL) {
            return String.valueOf(constant);
        } else if (at instanceof VarInsnNode variable) {
            return local(site, variable.var);
        } else if (at instanceof IincInsnNode step) {
            return local(site, step.var);
        } else if (at instanceof FieldInsnNode field) {
            return (opcode == Opcodes.GETFIELD ? receiver(site, depth) : "") + field.name;
        } else if (at instanceof MethodInsnNode call) {
            return call(site, call, depth);
        } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
            return spell(site, 0, depth) + "[" + spell(site, 1, depth) + "]";
        } else if (opcode >= Opcodes.INEG && opcode <= Opcodes.DNEG) {
            return "-" + bracketed(site, 0, depth);
        } else if (opcode >= Opcodes.IADD && opcode <= Opcodes.LXOR) {
            String sign =
                    opcode < Opcodes.ISHL
                            ? ARITHMETIC.get((opcode - Opcodes.IADD) / 4)
                            : BITWISE.get((opcode - Opcodes.ISHL) / 2);
            return bracketed(site, 0, depth) + " " + sign + " " + bracketed(site, 1, depth);
        } else if ((opcode >= Opcodes.I2L && opcode <= Opcodes.I2S)
                || opcode == Opcodes.CHECKCAST) {
            return spell(site, 0, depth + 1);
        }
        return opcode == Opcodes.ARRAYLENGTH ? spell(site, 0, depth) + ".length" : GAP;
    }

    private static String call(Site site, MethodInsnNode call, int depth) {
        if (call.owner.startsWith("java/lang/") && call.name.matches("[a-z]+Value|valueOf")) {
            return spell(site, 0, depth + 1);
        }
        int first = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < Type.getArgumentCount(call.desc); i++) {
            arguments.add(spell(site, first + i, depth));
        }
        String start = (first == 0 ? "" : receiver(site, depth)) + call.name;
        return start
                + (start.length() + arguments.length() > LONGEST ? "(" + GAP + ")" : arguments);
    }

    private static String receiver(Site site, int depth) {
        String receiver = spell(site, 0, depth);
        return receiver.equals("this") || receiver.equals(GAP) ? "" : receiver + ".";
    }

    private static String bracketed(Site site, int position, int depth) {
        AbstractInsnNode maker = site.operand(position);
        String code = spell(site, position, depth);
        boolean compound =
                maker != null
                        && maker.getOpcode() >= Opcodes.IADD
                        && maker.getOpcode() <= Opcodes.LXOR;
        return compound && !code.equals(GAP) ? "(" + code + ")" : code;
    }

    private static String local(Site site, int slot) {
        if (slot == 0 && !Methods.isStatic(site.method())) {
            return "this";
        }
        return Objects.requireNonNullElse(
                Locals.name(site.method(), slot, site.instruction()), GAP);
    }
}
