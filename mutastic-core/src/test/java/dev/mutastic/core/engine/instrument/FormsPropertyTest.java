package dev.mutastic.core.engine.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.reference.MutatedClasses;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Form;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;

/** In random programs, each form of a class behaves as the original or as the plain mutant. */
class FormsPropertyTest {
    private static final Object[][] INPUTS = {{0, 0, Double.NaN}, {3, -33, -0.0}, {1, 1, 2.5}};

    private final OwnAgent agent = new OwnAgent();

    @Property(tries = 1, seed = "7", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void formsAgreeInEachVersionOfClassFile(@ForAll long seed) throws Exception {
        for (int version : List.of(Opcodes.V1_5, Opcodes.V1_6, Opcodes.V1_8, Opcodes.V17)) {
            assertFormsAgree(seed + version, version);
        }
    }

    private void assertFormsAgree(long seed, int version) throws Exception {
        String source = new Programs(seed, version >= Opcodes.V1_8).next();
        List<String> lines = source.lines().toList();
        List<CompiledClass> classes = compile(source, version);
        List<Mutant> mutants =
                MutantFinder.find(classes, MutantSelection.of(Operators.select(List.of("all"))))
                        .stream()
                        .filter(mutant -> mutant.skip() == null)
                        .filter(
                                mutant ->
                                        !lines.get(mutant.site().line() - 1)
                                                .endsWith(Programs.BURN))
                        .toList();
        assertThat(mutants).isNotEmpty();
        Instrumenter instrumenter = new Instrumenter(classes, mutants, Map.of());
        agent.watch(instrumenter.plan(Form.SWITCHED).staticFields);
        Map<String, byte[]> original = files(classes, CompiledClass::bytes);
        Map<String, byte[]> switched = form(classes, instrumenter, Form.SWITCHED, -1);
        Map<String, byte[]> recording = form(classes, instrumenter, Form.RECORDING, -1);

        Map<Object[], String> results = new HashMap<>();
        Map<Object[], Set<Integer>> hits = new HashMap<>();
        for (Object[] input : INPUTS) {
            String result = run(original, Switch.OFF, input);
            assertThat(run(switched, Switch.OFF, input)).as("%s", source).isEqualTo(result);
            agent.record(instrumenter.probes().size());
            assertThat(run(recording, Switch.OFF, input)).as("%s", source).isEqualTo(result);
            results.put(input, result);
            hits.put(input, agent.probesHit());
        }
        for (int m = 0; m < mutants.size(); m++) {
            Map<String, byte[]> plain = form(classes, instrumenter, Form.PLAIN, m);
            Map<String, byte[]> single = form(classes, instrumenter, Form.SINGLE, m);
            Map<Path, byte[]> changed = MutatedClasses.of(mutants.get(m));
            Map<String, byte[]> reference =
                    files(classes, type -> changed.getOrDefault(type.file(), type.bytes()));
            String what = mutants.get(m).applied() + " at " + mutants.get(m).site().line();
            for (Object[] input : INPUTS) {
                String result = run(plain, Switch.OFF, input);
                assertThat(run(reference, Switch.OFF, input))
                        .as("%s%n%s", what, source)
                        .isEqualTo(result);
                assertThat(run(switched, m, input)).as("%s%n%s", what, source).isEqualTo(result);
                assertThat(run(single, m, input)).as("%s%n%s", what, source).isEqualTo(result);
                if (instrumenter.probes().placements(m).stream()
                        .noneMatch(placed -> hits.get(input).contains(placed.infectionProbe()))) {
                    assertThat(result)
                            .as("uninfected %s%n%s", what, source)
                            .isEqualTo(results.get(input));
                }
            }
        }
    }

    private static List<CompiledClass> compile(String source, int version) {
        List<CompiledClass> classes =
                Snippet.compile(source, "--release", version > Opcodes.V1_8 ? "17" : "8").classes();
        return version >= Opcodes.V1_8
                ? classes
                : classes.stream().map(type -> downgrade(type, version)).toList();
    }

    private static CompiledClass downgrade(CompiledClass type, int version) {
        ClassNode node = new ClassNode();
        new ClassReader(type.bytes())
                .accept(node, version == Opcodes.V1_5 ? ClassReader.SKIP_FRAMES : 0);
        node.version = version;
        ClassWriter writer = new ClassWriter(0);
        node.accept(writer);
        return new CompiledClass(type.file(), writer.toByteArray());
    }

    private static Map<String, byte[]> form(
            List<CompiledClass> classes, Instrumenter instrumenter, Form form, int mutant) {
        return files(
                classes, type -> instrumenter.instrument(type.name(), type.bytes(), form, mutant));
    }

    /** Only the boot loader may define the bridges, so the code is pointed at the agent itself. */
    private static Map<String, byte[]> files(
            List<CompiledClass> classes, Function<CompiledClass, byte[]> bytes) {
        Map<String, String> bridged = new HashMap<>();
        Bridges.classFiles()
                .forEach((name, file) -> bridged.put(name, new ClassReader(file).getSuperName()));
        Map<String, byte[]> files = new HashMap<>();
        for (CompiledClass type : classes) {
            ClassNode node = new ClassNode();
            new ClassReader(bytes.apply(type))
                    .accept(new ClassRemapper(node, new SimpleRemapper(Opcodes.ASM9, bridged)), 0);
            assertThat(node.fields).hasSameSizeAs(type.node().fields);
            assertThat(node.methods).hasSameSizeAs(type.node().methods);
            ClassWriter writer = new ClassWriter(0);
            node.accept(writer);
            files.put(type.name(), writer.toByteArray());
        }
        return files;
    }

    private String run(Map<String, byte[]> files, int mutant, Object[] input) throws Exception {
        ClassLoader loader =
                new ClassLoader(agent) {
                    @Override
                    protected Class<?> findClass(String name) throws ClassNotFoundException {
                        byte[] bytes = files.get(name);
                        if (bytes == null) {
                            throw new ClassNotFoundException(name);
                        }
                        return defineClass(name, bytes, 0, bytes.length);
                    }
                };
        for (String name : files.keySet()) {
            // Reflection links the class, which verifies it.
            assertThat(loader.loadClass(name).getDeclaredConstructors()).isNotEmpty();
        }
        Method run =
                loader.loadClass("Sample")
                        .getDeclaredMethod("run", int.class, int.class, double.class);
        run.setAccessible(true);
        agent.switchTo(mutant);
        try {
            return "returned " + run.invoke(null, input);
        } catch (InvocationTargetException thrown) {
            assertThat(thrown.getCause()).isNotInstanceOf(LinkageError.class);
            return "threw " + thrown.getCause().getClass();
        } finally {
            agent.switchTo(Switch.OFF);
        }
    }
}
