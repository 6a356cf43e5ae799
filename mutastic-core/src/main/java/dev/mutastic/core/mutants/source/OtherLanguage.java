package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells what was written in a file that cannot be parsed, such as one of Scala or Groovy. Their
 * compilers add much code to the user's lines. So an instruction counts only if its line has the
 * sign for it, exactly as often as its method has such instructions there.
 */
final class OtherLanguage {
    private static final String ORDER = "(?<=\\s)[<>]=?(?=\\s)";
    private static final String EQUALITY = "[=!]=";

    private final List<String> lines;
    private final Words words;

    OtherLanguage(String text) {
        String code = new Lexed(text, true).code();
        lines = code.lines().toList();
        words = new Words(code);
    }

    boolean isWritten(Mutant mutant) {
        Site site = mutant.site();
        int line = site.line();
        String sign = signOf(site.instruction());
        if (sign == null
                || line < 1
                || line > lines.size()
                || mutant.wording().change() instanceof SourceChange.EmptyMethod
                // Scala names the code of "lazy val total" "total$lzycompute".
                || words.lack(site.method().name.replaceFirst("(?<=.)\\$.*", ""))
                || isCompiledTwice(site.method())) {
            return false;
        }
        return Pattern.compile(sign).matcher(lines.get(line - 1)).results().count()
                == Instructions.in(site.method())
                        .filter(at -> sign.equals(signOf(at)) && site.at(at).line() == line)
                        .count();
    }

    /** Before version 4, Groovy has a second copy of a body, and chooses one when it runs. */
    private static boolean isCompiledTwice(MethodNode method) {
        return Instructions.in(method)
                .anyMatch(
                        at ->
                                at instanceof MethodInsnNode call
                                        && call.owner.endsWith("/BytecodeInterface8"));
    }

    /** A pattern for how the source spells the instruction; null if there is no sure one. */
    private static @Nullable String signOf(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (Instructions.isConditionalJump(opcode)) {
            // Each family of jumps on numbers runs == != < >= > <=.
            return opcode <= Opcodes.IF_ICMPLE && (opcode - Opcodes.IFEQ) % 6 > 1
                    ? ORDER
                    : EQUALITY;
        } else if (instruction instanceof MethodInsnNode call) {
            return "(?<!def )\\b" + Pattern.quote(call.name) + "\\b";
        }
        String operator = Symbols.ofArithmetic(opcode);
        return operator == null
                ? null
                : "(?<=[\\w\\s)])" + Pattern.quote(operator) + "=?(?=[\\w\\s(])";
    }
}
