package dev.mutastic.core.mutants.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.api.MutationOperator;
import dev.mutastic.api.Replacement;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

class PluginOperatorsTest {
    private final Snippet sum =
            Snippet.compile(
                    """
                    public class Sum {
                        public static int of(int a, int b) { return a > 9 ? 0 : a + b; }
                        public static CharSequence name() { return "sum"; }
                    }
                    """);

    private final List<String> warnings = new ArrayList<>();
    private final PluginOperators plugins = new PluginOperators(warnings::add);

    private record At(
            String id, int opcode, Function<AbstractInsnNode, List<AbstractInsnNode>> code)
            implements MutationOperator {
        @Override
        public List<Replacement> replacementsFor(
                ClassNode owner, MethodNode method, AbstractInsnNode instruction) {
            return instruction.getOpcode() == opcode
                    ? List.of(new Replacement("key", "it changes", code.apply(instruction)))
                    : List.of();
        }
    }

    private static At at(String id, int opcode, AbstractInsnNode... code) {
        return new At(id, opcode, unused -> List.of(code));
    }

    private List<Mutant> mutants(String... specs) {
        return MutantFinder.find(sum.classes(), MutantSelection.of(plugins.select(List.of(specs))));
    }

    private List<String> ids(String... specs) {
        return plugins.select(List.of(specs)).stream().map(Operator::id).toList();
    }

    @Test
    void goodOperatorsMakeMutantsThatRun() throws Throwable {
        plugins.add(at("a/left", Opcodes.IADD, new InsnNode(Opcodes.POP)));
        plugins.add(
                new At(
                        "a/jump",
                        Opcodes.IF_ICMPLE,
                        jump ->
                                List.of(
                                        new JumpInsnNode(
                                                Opcodes.IF_ICMPEQ, ((JumpInsnNode) jump).label))));
        String builder = "java/lang/StringBuilder";
        plugins.add(
                at(
                        "a/new",
                        Opcodes.ARETURN,
                        new TypeInsnNode(Opcodes.NEW, builder),
                        new InsnNode(Opcodes.DUP),
                        new MethodInsnNode(Opcodes.INVOKESPECIAL, builder, "<init>", "()V"),
                        new InsnNode(Opcodes.ARETURN)));
        assertThat(sum.load(mutants("a/left").get(0)).call("Sum", "of", 2, 3)).isEqualTo(2);
        assertThat(sum.load(mutants("a/jump").get(0)).call("Sum", "of", 2, 3)).isEqualTo(0);
        assertThat(sum.load(mutants("a/new").get(0)).call("Sum", "name")).hasToString("");
        assertThat(warnings).isEmpty();
    }

    @Test
    void faultyOperatorsAreNamedAndSpoilNothing() {
        List<String> sound = mutants().stream().map(Mutant::fingerprint).toList();
        List<At> faulty =
                List.of(
                        new At(
                                "a/throws",
                                Opcodes.IADD,
                                unused -> List.of(List.<InsnNode>of().get(0))),
                        at("a/deep", Opcodes.IADD),
                        at("a/shallow", Opcodes.IADD, new InsnNode(Opcodes.POP2)),
                        at("a/floats", Opcodes.IADD, new InsnNode(Opcodes.FADD)),
                        at("a/label", Opcodes.IADD, new LabelNode(), new InsnNode(Opcodes.ISUB)),
                        at("a/class", Opcodes.LDC, new LdcInsnNode(Type.getType(Object.class))),
                        at("a/throw", Opcodes.ARETURN, new InsnNode(Opcodes.ATHROW)),
                        at("a/no-return", Opcodes.ARETURN, new InsnNode(Opcodes.POP)),
                        at(
                                "a/unmade",
                                Opcodes.LDC,
                                new TypeInsnNode(Opcodes.NEW, "java/lang/String")),
                        at(
                                "a/local",
                                Opcodes.IADD,
                                new InsnNode(Opcodes.I2F),
                                new VarInsnNode(Opcodes.FSTORE, 0)));
        faulty.forEach(plugins::add);
        assertThat(mutants()).extracting(Mutant::fingerprint).isEqualTo(sound);
        assertThat(warnings).hasSameSizeAs(faulty);
        faulty.forEach(
                each -> assertThat(warnings).anyMatch(text -> text.contains(each.id() + " ")));
    }

    @Test
    void areOnByDefaultAndChosenById() {
        plugins.add(at("a/b", Opcodes.NOP));
        assertThat(ids()).contains("a/b", "mutastic/boundary");
        assertThat(ids("all")).contains("a/b");
        assertThat(ids("pit")).doesNotContain("a/b");
        assertThat(ids(" a/b ", "")).containsExactly("a/b");
        assertThatThrownBy(() -> ids("a/b", "-a/b")).hasMessageContaining("leave no operator");
        assertThat(ids("-a/b")).contains("mutastic/boundary").doesNotContain("a/b");
        assertThatThrownBy(() -> ids("a/c")).hasMessageContaining("Plugins add: a/b");
    }

    @Test
    void refusesAnIdThatIsTaken() {
        plugins.add(at("a/b", Opcodes.NOP));
        assertThatThrownBy(() -> plugins.add(at("a/b", Opcodes.NOP)))
                .isInstanceOf(SetupException.class);
        assertThatThrownBy(() -> plugins.add(at("mutastic/boundary", Opcodes.NOP)))
                .hasMessageContaining("belongs to Mutastic");
    }

    @Test
    void namesAServiceThatIsMissing(@TempDir Path jar) throws IOException {
        Path services = Files.createDirectories(jar.resolve("META-INF/services"));
        Files.writeString(services.resolve(MutationOperator.class.getName()), "acme.Gone\n");
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
            assertThat(PluginOperators.load(loader, warnings::add).select(List.of())).isNotEmpty();
        }
        assertThat(warnings).singleElement().asString().contains("acme.Gone");
    }

    @Test
    void refusesAnIdThatCouldNotBeChosen() {
        for (String id : List.of("-a/b", "A/b", "plain")) {
            assertThatThrownBy(() -> plugins.add(at(id, Opcodes.NOP)))
                    .hasMessageContaining("has the id \"" + id + "\"");
        }
    }
}
