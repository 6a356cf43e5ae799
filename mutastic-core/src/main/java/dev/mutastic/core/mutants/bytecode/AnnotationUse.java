package dev.mutastic.core.mutants.bytecode;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypeReference;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;
import org.objectweb.asm.tree.TypeAnnotationNode;

/**
 * One run-time annotation of a class's source, wherever in the class file it was copied to.
 *
 * @param member a field's, record component's or method's name; empty for the class itself
 * @param descriptor a method's; otherwise empty
 * @param parameter from 0, or {@link #NO_PARAMETER}
 * @param path the way to a type argument, as in {@code List<@NotNull String>}; otherwise empty
 * @param type the annotation's internal name
 */
public record AnnotationUse(
        String member, String descriptor, int parameter, String path, String type) {
    public static final int NO_PARAMETER = -1;

    /** Stands for an annotation where a site needs an instruction. It is in no class's code. */
    public static final class Mark extends InsnNode {
        private final AnnotationUse use;

        public Mark(AnnotationUse use) {
            super(Opcodes.NOP);
            this.use = use;
        }
    }

    /** The annotation that the site stands for; null for a site in code. */
    public static @Nullable AnnotationUse at(Site site) {
        return site.instruction() instanceof Mark mark ? mark.use : null;
    }

    public static List<AnnotationUse> in(ClassNode type) {
        Set<AnnotationUse> uses = new LinkedHashSet<>();
        visit(type, (use, remove) -> uses.add(use));
        return List.copyOf(uses);
    }

    /** The class file without any copy of this annotation. */
    public byte[] removeFrom(byte[] bytes) {
        ClassNode type = CompiledClass.parse(bytes);
        visit(
                type,
                (use, remove) -> {
                    if (use.equals(this)) {
                        remove.run();
                    }
                });
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** As the source spells it. A repeated annotation is compiled into its {@code List}. */
    public String simpleName() {
        return type.substring(type.lastIndexOf('/') + 1).replace('$', '.');
    }

    private static void visit(ClassNode type, BiConsumer<AnnotationUse, Runnable> visitor) {
        new Place("", "", NO_PARAMETER).visit(type.visibleAnnotations, visitor);
        for (FieldNode field : type.fields) {
            Place place = new Place(field.name, "", NO_PARAMETER);
            place.visit(field.visibleAnnotations, visitor);
            place.visit(field.visibleTypeAnnotations, visitor);
        }
        for (RecordComponentNode component : components(type)) {
            Place place = new Place(component.name, "", NO_PARAMETER);
            place.visit(component.visibleAnnotations, visitor);
            place.visit(component.visibleTypeAnnotations, visitor);
        }
        for (MethodNode method : type.methods) {
            MethodNode written = written(type, method);
            if (written == null) {
                continue;
            }
            place(type, written, NO_PARAMETER).visit(method.visibleAnnotations, visitor);
            List<AnnotationNode>[] parameters = method.visibleParameterAnnotations;
            for (int i = 0; parameters != null && i < parameters.length; i++) {
                place(type, written, i).visit(parameters[i], visitor);
            }
            List<TypeAnnotationNode> onTypes = method.visibleTypeAnnotations;
            for (TypeAnnotationNode each : copyOf(onTypes)) {
                TypeReference target = new TypeReference(each.typeRef);
                boolean onParameter = target.getSort() == TypeReference.METHOD_FORMAL_PARAMETER;
                if (onParameter || target.getSort() == TypeReference.METHOD_RETURN) {
                    int parameter = onParameter ? target.getFormalParameterIndex() : NO_PARAMETER;
                    visitor.accept(
                            place(type, written, parameter).use(each), () -> onTypes.remove(each));
                }
            }
        }
    }

    /** A bridge has the annotations of the method that it calls. */
    private static @Nullable MethodNode written(ClassNode type, MethodNode method) {
        if (!Methods.isSynthetic(method)) {
            return method;
        }
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof MethodInsnNode call
                    && call.owner.equals(type.name)
                    && call.name.equals(method.name)) {
                return Methods.find(type, call.name, call.desc);
            }
        }
        return null;
    }

    /** A record's accessors and canonical constructor have the annotations of its components. */
    private static Place place(ClassNode type, MethodNode method, int parameter) {
        List<RecordComponentNode> components = components(type);
        String canonical =
                components.stream()
                        .map(component -> component.descriptor)
                        .collect(Collectors.joining("", "<init>(", ")V"));
        String signature = method.name + method.desc;
        if (parameter >= 0 && signature.equals(canonical)) {
            return new Place(components.get(parameter).name, "", NO_PARAMETER);
        }
        return components.stream().anyMatch(each -> signature.startsWith(each.name + "()"))
                ? new Place(method.name, "", NO_PARAMETER)
                : new Place(method.name, method.desc, parameter);
    }

    private static List<RecordComponentNode> components(ClassNode type) {
        return copyOf(type.recordComponents);
    }

    private static <T> List<T> copyOf(@Nullable List<T> list) {
        return list == null ? List.of() : List.copyOf(list);
    }

    private record Place(String member, String descriptor, int parameter) {
        void visit(
                @Nullable List<? extends AnnotationNode> annotations,
                BiConsumer<AnnotationUse, Runnable> visitor) {
            if (annotations != null) {
                for (AnnotationNode each : List.copyOf(annotations)) {
                    visitor.accept(use(each), () -> annotations.remove(each));
                }
            }
        }

        AnnotationUse use(AnnotationNode annotation) {
            // One in front of a declaration also lands on its type, or its arrays' element type.
            String path =
                    annotation instanceof TypeAnnotationNode onType
                                    && String.valueOf(onType.typePath).contains(";")
                            ? onType.typePath.toString()
                            : "";
            String name = Type.getType(annotation.desc).getInternalName();
            return new AnnotationUse(member, descriptor, parameter, path, name);
        }
    }
}
