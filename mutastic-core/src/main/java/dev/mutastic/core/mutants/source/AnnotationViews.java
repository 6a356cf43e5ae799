package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.events.model.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Finds a removed annotation in its Java file. */
final class AnnotationViews {
    private final JavaFile file;
    private final AnnotationUse use;
    private final Map<Integer, AnnotationTree> found = new HashMap<>();

    private AnnotationViews(JavaFile file, AnnotationUse use) {
        this.file = file;
        this.use = use;
    }

    /** Empty unless exactly one annotation fits. */
    static Optional<SourceView> of(
            JavaFile file, String fileName, Mutant mutant, AnnotationUse use) {
        AnnotationViews views = new AnnotationViews(file, use);
        String name = mutant.site().owner().name();
        views.search(file.unit().getTypeDecls(), name.substring(name.lastIndexOf('.') + 1));
        if (views.found.size() != 1) {
            return Optional.empty();
        }
        AnnotationTree tree = views.found.values().iterator().next();
        Span span = file.text().span(file.start(tree), file.end(tree));
        return Optional.of(
                new SourceView(
                        fileName,
                        span.start().line(),
                        span,
                        file.textOf(tree),
                        "",
                        mutant.wording().description()));
    }

    private void search(List<? extends Tree> trees, String name) {
        for (Tree tree : trees) {
            if (tree instanceof ClassTree type) {
                String outer = type.getSimpleName() + "$";
                if (type.getSimpleName().contentEquals(name)) {
                    searchIn(type);
                } else if (name.startsWith(outer)) {
                    search(type.getMembers(), name.substring(outer.length()));
                }
            }
        }
    }

    private void searchIn(ClassTree type) {
        if (use.member().isEmpty()) {
            collect(type.getModifiers(), null);
        } else if (use.descriptor().isEmpty()) {
            searchFields(type);
        } else {
            List<MethodTree> methods =
                    members(type, MethodTree.class).filter(this::hasNameAndCount).toList();
            for (MethodTree method : methods) {
                if (methods.size() > 1 && !hasTypes(method)) {
                    continue;
                }
                if (use.parameter() < 0) {
                    collect(method.getModifiers(), method.getReturnType());
                } else {
                    collect(method.getParameters().get(use.parameter()));
                }
            }
        }
    }

    private void searchFields(ClassTree type) {
        for (VariableTree field : members(type, VariableTree.class).toList()) {
            // In "@NotNull String a, b", no edit of the annotation changes one field alone.
            if (field.getName().contentEquals(use.member())
                    && members(type, VariableTree.class)
                                    .filter(other -> other.getModifiers() == field.getModifiers())
                                    .count()
                            == 1) {
                collect(field);
            }
        }
        if (type.getKind() != Tree.Kind.RECORD) {
            return;
        }
        for (MethodTree method : members(type, MethodTree.class).toList()) {
            if (method.getName().contentEquals(use.member()) && method.getParameters().isEmpty()) {
                collect(method.getModifiers(), method.getReturnType());
            } else if (method.getName().contentEquals("<init>")) {
                method.getParameters().stream()
                        .filter(parameter -> parameter.getName().contentEquals(use.member()))
                        .forEach(this::collect);
            }
        }
    }

    private boolean hasNameAndCount(MethodTree method) {
        return method.getName().contentEquals(use.member())
                && method.getParameters().size() == Type.getArgumentCount(use.descriptor());
    }

    private boolean hasTypes(MethodTree method) {
        Type[] types = Type.getArgumentTypes(use.descriptor());
        for (int i = 0; i < types.length; i++) {
            String written = method.getParameters().get(i).getType().toString();
            if (!lastName(written.replaceAll("<.*>", "").replace("...", "[]"))
                    .equals(lastName(types[i].getClassName()))) {
                return false;
            }
        }
        return true;
    }

    private void collect(VariableTree variable) {
        collect(variable.getModifiers(), variable.getType());
    }

    private void collect(ModifiersTree modifiers, @Nullable Tree type) {
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
                String written = "." + tree.getAnnotationType();
                if (written.endsWith("." + use.simpleName()) && file.end(tree) > 0) {
                    found.put(file.start(tree), tree);
                }
                return null;
            }
        }.scan(use.path().isEmpty() ? modifiers : type, null);
    }

    private static String lastName(String type) {
        return type.replaceFirst(".*[.$]", "");
    }

    private static <T> Stream<T> members(ClassTree type, Class<T> kind) {
        return type.getMembers().stream().filter(kind::isInstance).map(kind::cast);
    }
}
