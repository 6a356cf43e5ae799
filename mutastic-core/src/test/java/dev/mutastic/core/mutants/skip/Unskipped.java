package dev.mutastic.core.mutants.skip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.core.mutants.operator.Wording;
import dev.mutastic.core.testing.Snippet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Holds the rules to every instruction that an operator might change, whichever do so today. */
final class Unskipped {
    private static final Wording WORDING = new Wording("", new SourceChange.RemovePrefix("-"));

    private Unskipped() {}

    /** {@code // left: 1 IADD size} lists what no rule skips on a line; no comment, nothing. */
    static void assertMatchComments(String source, String... options) {
        Map<Integer, List<String>> claimed = new TreeMap<>();
        List<String> lines = source.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String[] parts = lines.get(i).split("// left: ", 2);
            if (parts.length == 2) {
                claimed.put(i + 1, Stream.of(parts[1].split(" ")).sorted().toList());
            }
        }
        assertThat(in(Snippet.compile(source, options))).isEqualTo(claimed);
    }

    private static Map<Integer, List<String>> in(Snippet snippet) {
        SkipRules rules = new SkipRules(List.of(), List.of(), Arid.SKIP);
        Map<Integer, List<String>> left = new TreeMap<>();
        for (CompiledClass type : snippet.classes()) {
            for (MethodNode method : type.node().methods) {
                for (AbstractInsnNode at : method.instructions) {
                    Site site = new Site(type, method, at);
                    String name = name(at);
                    if (name != null && rules.check(site, changeAt(site)).isEmpty()) {
                        left.computeIfAbsent(site.line(), line -> new ArrayList<>()).add(name);
                    }
                }
            }
        }
        left.values().forEach(Collections::sort);
        return left;
    }

    /** A field write is removed; anything else changes in a way that no rule can know. */
    private static Change changeAt(Site site) {
        return change(
                site, site.instruction() instanceof FieldInsnNode ? Opcodes.POP : Opcodes.SWAP);
    }

    static Change change(Site site, int opcode) {
        List<AbstractInsnNode> code = List.of(new InsnNode(opcode));
        return new Change("any", List.of(new Patch(site, code)), Infection.ALWAYS, "", WORDING);
    }

    private static @Nullable String name(AbstractInsnNode at) {
        int opcode = at.getOpcode();
        if (at instanceof MethodInsnNode call) {
            return call.name.equals("<init>") ? null : call.name;
        } else if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
            return ((FieldInsnNode) at).name + "=";
        } else if (Instructions.constant(at) != null) {
            return String.valueOf(Instructions.constant(at));
        } else if (Instructions.isConditionalJump(opcode)) {
            return "if";
        } else if (Sequence.SWITCH.test(at)) {
            return "switch";
        }
        return opcode == Opcodes.ATHROW || (opcode >= Opcodes.IADD && opcode <= Opcodes.IINC)
                ? Instructions.name(opcode)
                : null;
    }

    /** Only the lines that end in {@code // left} keep a mutant. */
    static void assertLeft(String source, String... operators) {

        List<String> lines = source.lines().toList();
        assertThat(
                        MutantFinder.find(
                                Snippet.compile(source).classes(), Snippet.skippingArid(operators)))
                .filteredOn(mutant -> mutant.skip() == null)
                .extracting(mutant -> lines.get(mutant.site().line() - 1))
                .hasSameElementsAs(
                        lines.stream().filter(line -> line.endsWith("// left")).toList());
    }
}
