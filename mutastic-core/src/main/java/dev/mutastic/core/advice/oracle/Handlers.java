package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Finds the catch blocks that keep a failed assertion from failing its test. */
final class Handlers {
    private static final Pattern FAILURE =
            Pattern.compile(
                    ".*(Assertion\\w*(Error|Failure)|ComparisonFailure|MultipleFailuresError)");
    private static final Pattern HARMLESS =
            Pattern.compile(
                    "java/io/Print\\w+\\..*|java/lang/String\\w*\\..*|kotlin/io/Console.*|.*Log(ger)?\\..*|.*\\.(printStackTrace|getMessage|getLocalizedMessage|toString)");

    private Handlers() {}

    static boolean isFailure(String type) {
        return FAILURE.matcher(type).matches();
    }

    static boolean swallow(Site check) {
        ProjectMethod code = ProjectMethod.of(check);
        Set<LabelNode> caught = new HashSet<>();
        for (TryCatchBlockNode block : check.method().tryCatchBlocks) {
            if (block.type != null
                    && code.indexOf(block.start) <= check.index()
                    && check.index() < code.indexOf(block.end)
                    && (isFailure(block.type)
                            || block.type.equals("java/lang/Throwable")
                            || block.type.equals("java/lang/Error"))
                    && caught.add(block.start)
                    && isSilent(block)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the test goes on as if nothing had been thrown. */
    private static boolean isSilent(TryCatchBlockNode block) {
        Set<AbstractInsnNode> handling = after(block.handler);
        handling.removeAll(after(block.start));
        handling.remove(Instructions.real(block.handler));
        return handling.stream().allMatch(Handlers::isHarmless);
    }

    private static boolean isHarmless(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            return HARMLESS.matcher(call.owner + "." + call.name).matches();
        }
        return opcode != Opcodes.ATHROW
                && opcode != Opcodes.IINC
                && !(opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)
                && !Instructions.returnsValue(opcode)
                && !Slicer.isWrite(instruction);
    }

    private static Set<AbstractInsnNode> after(AbstractInsnNode start) {
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            AbstractInsnNode at = open.pop();
            if (seen.add(at)) {
                open.addAll(Instructions.successors(at));
            }
        }
        return seen;
    }
}
