package dev.mutastic.core.advice.why;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/** Finds the code that a mutant keeps from running, so that misses in it can go with that one. */
public final class SkippedLines {
    private SkippedLines() {}

    /** The other lines of its file that it jumps over or empties; mostly none. */
    public static List<Integer> by(Mutant mutant) {
        Site site = mutant.site();
        SourceChange change = mutant.wording().change();
        List<AbstractInsnNode> code = List.of(site.method().instructions.toArray());
        boolean jumps =
                change instanceof SourceChange.Negate
                        || (change instanceof SourceChange.Force force && force.jumps());
        if (jumps && site.instruction() instanceof JumpInsnNode jump) {
            code = code.subList(site.index(), Math.max(site.index(), site.at(jump.label).index()));
        } else if (!(change instanceof SourceChange.EmptyMethod)) {
            return List.of();
        }
        return code.stream()
                .filter(LineNumberNode.class::isInstance)
                .map(site::at)
                .filter(each -> each.home().equals(site.home()))
                .map(Site::line)
                .filter(line -> line != site.line())
                .distinct()
                .sorted()
                .toList();
    }
}
