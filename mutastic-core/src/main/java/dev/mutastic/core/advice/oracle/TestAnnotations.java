package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;

/** The annotations of a class or a method, with those that the project's own ones stand for. */
record TestAnnotations(List<AnnotationNode> all) {
    static TestAnnotations of(Program program, @Nullable List<AnnotationNode> written) {
        List<AnnotationNode> all = new ArrayList<>(Objects.requireNonNullElse(written, List.of()));
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < all.size(); i++) {
            AnnotationNode mark = all.get(i);
            CompiledClass own = program.find(Type.getType(mark.desc).getInternalName());
            if (own != null && own.node().visibleAnnotations != null && seen.add(mark.desc)) {
                all.addAll(own.node().visibleAnnotations);
            }
            valuesOf(mark, "value")
                    .filter(AnnotationNode.class::isInstance)
                    .map(AnnotationNode.class::cast)
                    .forEach(all::add);
        }
        return new TestAnnotations(all);
    }

    TestAnnotations plus(TestAnnotations other) {
        return new TestAnnotations(Stream.concat(all.stream(), other.all.stream()).toList());
    }

    /** Whether one has any of these simple names. */
    boolean has(String... names) {
        return Stream.of(names).anyMatch(name -> named(name).findAny().isPresent());
    }

    boolean isFrom(String library) {
        return named("Test").anyMatch(mark -> mark.desc.startsWith("L" + library));
    }

    /** The values of an attribute as text; a class is given by its name. */
    List<String> values(String annotation, String attribute) {
        return named(annotation)
                .flatMap(mark -> valuesOf(mark, attribute))
                .map(value -> value instanceof Type type ? type.getClassName() : value.toString())
                .toList();
    }

    private Stream<AnnotationNode> named(String name) {
        return all.stream().filter(mark -> mark.desc.endsWith("/" + name + ";"));
    }

    private static Stream<?> valuesOf(AnnotationNode mark, String attribute) {
        for (int i = 0; mark.values != null && i < mark.values.size(); i += 2) {
            if (mark.values.get(i).equals(attribute)) {
                Object value = mark.values.get(i + 1);
                return value instanceof List<?> list ? list.stream() : Stream.of(value);
            }
        }
        return Stream.empty();
    }
}
