package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import dev.mutastic.core.mutants.source.JavaFile.Lines;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** What a Java file declares, as far as it decides which mutants are skipped. */
final class Declarations {
    /** A marked declaration with the methods in it; null for a variable, which is in a method. */
    private record Marked(Lines lines, boolean isClass, @Nullable Set<String> methods, Skip skip) {}

    private record Written(String name, Lines lines) {}

    private final JavaFile file;
    private final List<Marked> marked = new ArrayList<>();
    private final List<Written> methods = new ArrayList<>();
    private final Set<Integer> annotationLines = new HashSet<>();

    Declarations(JavaFile file) {
        this.file = file;
        new Reader().scan(file.unit(), null);
    }

    /** The skip that an annotation on a declaration around the site asks for. */
    Optional<Skip> annotationAround(Site site) {
        int line = site.line();
        return marked.stream()
                .filter(each -> each.lines().contain(line) && !isBeside(each, site))
                .map(Marked::skip)
                .findFirst();
    }

    /** Whether the site is in a method or a constructor that the class has but the file lacks. */
    boolean lacks(Site site) {
        MethodNode method = Weaving.declared(site.owner(), site.method());
        int line = Methods.firstLine(site.method());
        return site.isInCode()
                && !Methods.isLambda(method)
                && !method.name.equals("<clinit>")
                && (!method.name.equals("<init>") || annotationLines.contains(line))
                && methods.stream()
                        .noneMatch(
                                each ->
                                        each.name().equals(method.name)
                                                && each.lines().contain(line));
    }

    /** Whether the site is in another method, which only shares a line with the marked one. */
    private boolean isBeside(Marked mark, Site site) {
        String name = Weaving.declared(site.owner(), site.method()).name;
        if (!site.isInCode()) {
            return !mark.isClass() && (mark.methods() == null || !mark.methods().contains(name));
        }
        return mark.methods() != null
                && !mark.methods().contains(name)
                && !Methods.isLambda(site.method())
                && !name.startsWith("<");
    }

    private Set<String> methodsSince(int count) {
        return methods.stream().skip(count).map(Written::name).collect(Collectors.toSet());
    }

    private void note(Tree declaration, ModifiersTree modifiers, @Nullable Set<String> within) {
        for (AnnotationTree annotation : modifiers.getAnnotations()) {
            Skip skip = file.end(declaration) < 0 ? null : skipFor(annotation);
            if (skip != null) {
                marked.add(
                        new Marked(
                                file.linesOf(declaration),
                                declaration instanceof ClassTree,
                                within,
                                skip));
            }
        }
    }

    private @Nullable Skip skipFor(AnnotationTree annotation) {
        String name = annotation.getAnnotationType().toString();
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "DoNotMutate" -> new Skip(SkipKind.USER, "marked @DoNotMutate");
            case "SuppressWarnings" ->
                    namesUs(annotation)
                            ? new Skip(SkipKind.USER, "marked @SuppressWarnings(\"mutastic\")")
                            : null;
            // Hibernate's says that the database makes a value.
            case "Generated" ->
                    file.text().content().contains("org.hibernate.annotations.")
                            ? null
                            : new Skip(SkipKind.GENERATED, "marked @Generated");
            default -> null;
        };
    }

    private static boolean namesUs(AnnotationTree annotation) {
        List<Object> values = new ArrayList<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitLiteral(LiteralTree literal, @Nullable Void unused) {
                values.add(literal.getValue());
                return null;
            }
        }.scan(annotation, null);
        return values.contains("mutastic");
    }

    private final class Reader extends TreeScanner<@Nullable Void, @Nullable Void> {
        @Override
        public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
            int before = methods.size();
            super.visitClass(type, null);
            for (AnnotationTree annotation : type.getModifiers().getAnnotations()) {
                annotationLines.add(file.linesOf(annotation).first());
            }
            note(type, type.getModifiers(), methodsSince(before));
            return null;
        }

        @Override
        public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
            int before = methods.size();
            methods.add(new Written(method.getName().toString(), file.linesOf(method)));
            super.visitMethod(method, null);
            note(method, method.getModifiers(), methodsSince(before));
            return null;
        }

        @Override
        public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
            super.visitVariable(variable, null);
            if (variable.getInitializer() != null) {
                note(variable, variable.getModifiers(), null);
            }
            return null;
        }
    }
}
