package dev.mutastic.core.mutants.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.events.model.Span;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Runs {@code Sample.run(a, b)} with each mutant made in the bytecode, and made in the source. */
final class HandEdits {
    private HandEdits() {}

    static void assertBehaveAsMutants(Project project)
            throws IOException, ReflectiveOperationException {
        Map<String, SourceView> views = project.viewsByFingerprint(StandardCharsets.UTF_8);
        Map<String, String> edited = new HashMap<>();
        List<Mutant> placed = new ArrayList<>();
        for (Mutant mutant : project.mutants()) {
            SourceView view = Objects.requireNonNull(views.get(mutant.fingerprint()));
            if (view.span() != null) {
                // A package for each edit lets one run of the compiler take them all.
                edited.put(
                        mutant.id(),
                        "package " + mutant.id() + "; " + apply(view, project.source()));
                placed.add(mutant);
            }
        }
        assertFalse(placed.isEmpty());
        Map<String, byte[]> byHand = Javac.compile(edited.values(), "-XDstringConcat=inline");
        for (Mutant mutant : placed) {
            assertEquals(
                    outcomes(patched(project, mutant), "Sample"),
                    outcomes(byHand, mutant.id() + ".Sample"),
                    () -> views.get(mutant.fingerprint()) + " in\n" + project.source());
        }
    }

    /** Each edit compiles, and each mutant passes the JVM's verifier. */
    static void assertCompile(Project project) throws ReflectiveOperationException {
        Map<String, SourceView> views = project.viewsByFingerprint(StandardCharsets.UTF_8);
        List<String> edited = new ArrayList<>();
        for (Mutant mutant : project.mutants()) {
            SourceView view = Objects.requireNonNull(views.get(mutant.fingerprint()));
            if (view.span() != null) {
                edited.add("package " + mutant.id() + "; " + apply(view, project.source()));
            }
            // Reflection links the class, which verifies it.
            assertNotNull(
                    loaderOf(patched(project, mutant))
                            .loadClass(mutant.site().owner().name())
                            .getDeclaredConstructors());
        }
        assertFalse(Javac.compile(edited).isEmpty());
    }

    static boolean hasEffect(Project project, Mutant mutant) throws ReflectiveOperationException {
        return !outcomes(patched(project, mutant), "Sample")
                .equals(outcomes(project.classes(), "Sample"));
    }

    private static String apply(SourceView view, String source) {
        Span span = Objects.requireNonNull(view.span());
        int start = offset(span.start(), source);
        int end = offset(span.end(), source);
        assertEquals(view.original(), source.substring(start, end));
        return source.substring(0, start) + view.replacement() + source.substring(end);
    }

    private static int offset(Span.Position position, String source) {
        int lineStart = 0;
        for (int line = 1; line < position.line(); line++) {
            lineStart = source.indexOf('\n', lineStart) + 1;
        }
        return lineStart + position.column() - 1;
    }

    private static Map<String, byte[]> patched(Project project, Mutant mutant) {
        CompiledClass owner = mutant.site().owner();
        ClassNode copy = CompiledClass.parse(owner.bytes());
        List<Runnable> changes = new ArrayList<>();
        for (Patch patch :
                mutant.copies().stream().flatMap(each -> each.patches().stream()).toList()) {
            MethodNode original = patch.site().method();
            InsnList code = copy.methods.get(owner.node().methods.indexOf(original)).instructions;
            Map<LabelNode, LabelNode> labels = new HashMap<>();
            for (int i = 0; i < code.size(); i++) {
                if (code.get(i) instanceof LabelNode label) {
                    labels.put((LabelNode) original.instructions.get(i), label);
                }
            }
            AbstractInsnNode target = code.get(patch.site().index());
            changes.add(
                    () -> {
                        patch.code().forEach(each -> code.insertBefore(target, each.clone(labels)));
                        code.set(target, new InsnNode(Opcodes.NOP));
                    });
        }
        changes.forEach(Runnable::run);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        copy.accept(writer);
        Map<String, byte[]> classes = new HashMap<>(project.classes());
        classes.put(owner.name(), writer.toByteArray());
        return classes;
    }

    private static List<String> outcomes(Map<String, byte[]> classes, String main)
            throws ReflectiveOperationException {
        Method run = loaderOf(classes).loadClass(main).getMethod("run", int.class, int.class);
        List<String> outcomes = new ArrayList<>();
        for (int a = -1; a <= 3; a++) {
            for (int b = -1; b <= 3; b++) {
                try {
                    outcomes.add((String) run.invoke(null, a, b));
                } catch (InvocationTargetException thrown) {
                    outcomes.add(thrown.getTargetException().getClass().getName());
                }
            }
        }
        return outcomes;
    }

    private static ClassLoader loaderOf(Map<String, byte[]> classes) {
        return new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                return bytes == null
                        ? super.findClass(name)
                        : defineClass(name, bytes, 0, bytes.length);
            }
        };
    }
}
