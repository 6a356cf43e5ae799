package dev.mutastic.core.testing;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Patch;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** A snippet's classes in a loader of their own, patched without any help from the engine. */
public final class LoadedSnippet extends ClassLoader {
    private final List<CompiledClass> classes;
    private final List<Patch> patches;

    public LoadedSnippet(List<CompiledClass> classes, List<Mutant> mutants) {
        super(getPlatformClassLoader());
        this.classes = classes;
        this.patches =
                mutants.stream()
                        .flatMap(mutant -> mutant.copies().stream())
                        .flatMap(copy -> copy.patches().stream())
                        .toList();
    }

    /** Calls the static method of that name. */
    public @Nullable Object call(String className, String methodName, @Nullable Object... arguments)
            throws ReflectiveOperationException {
        for (Method method : loadClass(className).getDeclaredMethods()) {
            if (method.getName().equals(methodName)) {
                method.setAccessible(true);
                return method.invoke(null, arguments);
            }
        }
        throw new NoSuchMethodException(methodName);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (CompiledClass type : classes) {
            if (type.name().equals(name)) {
                byte[] bytes = patched(type);
                return defineClass(name, bytes, 0, bytes.length);
            }
        }
        throw new ClassNotFoundException(name);
    }

    private byte[] patched(CompiledClass type) {
        ClassNode node = CompiledClass.parse(type.bytes());
        for (int m = 0; m < node.methods.size(); m++) {
            MethodNode original = type.node().methods.get(m);
            InsnList code = node.methods.get(m).instructions;
            AbstractInsnNode[] before = code.toArray();
            for (Patch patch : patches) {
                if (patch.site().method() == original) {
                    AbstractInsnNode replaced = before[patch.site().index()];
                    Map<LabelNode, LabelNode> labels = new HashMap<>();
                    for (LabelNode target : Instructions.targets(patch.site().instruction())) {
                        labels.put(
                                target, (LabelNode) before[original.instructions.indexOf(target)]);
                    }
                    patch.code()
                            .forEach(
                                    instruction ->
                                            code.insertBefore(replaced, instruction.clone(labels)));
                    code.remove(replaced);
                }
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }
}
