package dev.mutastic.core.incremental.impact;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Hashes the fields and methods that have run-time annotations. A mapper or a validator may read
 * them by reflection, in a class that no code names and that runs no code itself.
 */
final class AnnotatedMembers {
    private AnnotatedMembers() {}

    /** 0 if there is none. The node's methods must have lost their bodies. */
    static long hash(ClassNode node, Pattern inert) {
        List<FieldNode> fields =
                node.fields.stream()
                        .filter(field -> counts(field.visibleAnnotations, inert))
                        .toList();
        List<MethodNode> methods =
                node.methods.stream().filter(method -> isAnnotated(method, inert)).toList();
        if (fields.isEmpty() && methods.isEmpty()) {
            return 0;
        }
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V1_8, 0, node.name, null, null, null);
        fields.forEach(field -> field.accept(writer));
        methods.forEach(method -> method.accept(writer));
        return Hashes.of(writer.toByteArray());
    }

    private static boolean isAnnotated(MethodNode method, Pattern inert) {
        return counts(method.visibleAnnotations, inert)
                || Stream.ofNullable(method.visibleParameterAnnotations)
                        .flatMap(Stream::of)
                        .filter(Objects::nonNull)
                        .anyMatch(annotations -> counts(annotations, inert));
    }

    private static boolean counts(@Nullable List<AnnotationNode> annotations, Pattern inert) {
        return annotations != null
                && annotations.stream().anyMatch(each -> !inert.matcher(each.desc).matches());
    }
}
