package dev.mutastic.core.engine.reference;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes a mutant into its class files, as an edit of the source would, and adds nothing. */
public final class MutatedClasses {

    private MutatedClasses() {}

    /** The new contents of each class file that the mutant changes. */
    public static Map<Path, byte[]> of(Mutant mutant) {
        AnnotationUse annotation = mutant.annotation();
        if (annotation != null) {
            CompiledClass owner = mutant.site().owner();
            return Map.of(owner.file(), annotation.removeFrom(owner.bytes()));
        }
        Map<Path, byte[]> files = new HashMap<>();
        mutant.copies().stream()
                .flatMap(copy -> copy.patches().stream())
                .collect(Collectors.groupingBy(patch -> patch.site().owner()))
                .forEach((owner, patches) -> files.put(owner.file(), patched(owner, patches)));
        return files;
    }

    /** The site's method in another tree of the same class file. */
    static MethodNode methodOf(Site site, ClassNode tree) {
        return tree.methods.get(site.owner().node().methods.indexOf(site.method()));
    }

    private static byte[] patched(CompiledClass owner, List<Patch> patches) {
        ClassNode tree = CompiledClass.parse(owner.bytes());
        List<String> changed = new ArrayList<>();
        for (Patch patch : patches) {
            MethodNode method = methodOf(patch.site(), tree);
            Map<LabelNode, LabelNode> labels = new HashMap<>();
            AbstractInsnNode[] compiled = patch.site().method().instructions.toArray();
            for (int i = 0; i < compiled.length; i++) {
                if (compiled[i] instanceof LabelNode label) {
                    labels.put(label, (LabelNode) method.instructions.get(i));
                }
            }
            AbstractInsnNode old = method.instructions.get(patch.site().index());
            List<AbstractInsnNode> code =
                    patch.code().stream().map(each -> each.clone(labels)).toList();
            method.instructions.set(old, new ReplacedInstruction(old, code));
            changed.add(method.name + method.desc);
        }

        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        boolean hasFrames = (tree.version & 0xFFFF) >= Opcodes.V1_6;
        tree.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access,
                            String name,
                            String descriptor,
                            @Nullable String generic,
                            String @Nullable [] exceptions) {
                        MethodVisitor next =
                                super.visitMethod(access, name, descriptor, generic, exceptions);
                        return hasFrames && changed.contains(name + descriptor)
                                ? new AnalyzerAdapter(tree.name, access, name, descriptor, next)
                                : next;
                    }
                });
        return writer.toByteArray();
    }

    /** Stands in the tree for one instruction, and writes the mutant's code in its place. */
    private static final class ReplacedInstruction extends InsnNode {
        private final AbstractInsnNode old;
        private final List<AbstractInsnNode> code;

        ReplacedInstruction(AbstractInsnNode old, List<AbstractInsnNode> code) {
            super(Opcodes.NOP);
            this.old = old;
            this.code = code;
        }

        @Override
        public void accept(MethodVisitor out) {
            // So that no handler's range becomes empty, and no two frames meet.
            out.visitInsn(Opcodes.NOP);
            if (!(out instanceof AnalyzerAdapter types) || types.locals == null) {
                code.forEach(each -> each.accept(out));
                return;
            }
            Object[] locals = asInFrame(types.locals);
            Object[] stack = asInFrame(types.stack);
            code.forEach(each -> each.accept(out));
            if (types.locals == null) {
                // The new code has jumped or returned. What follows is dead, and must still verify.
                out.visitFrame(Opcodes.F_NEW, locals.length, locals, stack.length, stack);
                old.accept(out);
            }
        }

        /** A frame has one entry for a long or a double, where the analyser has two. */
        private static Object[] asInFrame(List<Object> slots) {
            List<Object> entries = new ArrayList<>();
            for (int i = 0; i < slots.size(); ) {
                Object type = slots.get(i);
                entries.add(type);
                i += Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
            }
            return entries.toArray();
        }
    }
}
