package dev.mutastic.core.mutants.source;

import static javax.lang.model.element.Modifier.STATIC;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Weaving;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** The pieces of a file that javac makes methods of, apart from lambdas. */
final class Bodies {
    private final JavaFile file;
    private final Map<String, List<Body>> byMethodName = new HashMap<>();
    private final List<TreePath> variables = new ArrayList<>();

    /**
     * @param className the simple name, which is empty for an anonymous class
     * @param lines some instruction of the method is on one of them
     * @param parts the statements and fields, in the order in which they are compiled
     */
    record Body(String className, JavaFile.Lines lines, List<TreePath> parts) {}

    Bodies(JavaFile file) {
        this.file = file;
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitClass(ClassTree node, @Nullable Void unused) {
                addClass(node, getCurrentPath());
                return super.visitClass(node, unused);
            }

            @Override
            public @Nullable Void visitVariable(VariableTree node, @Nullable Void unused) {
                variables.add(getCurrentPath());
                return super.visitVariable(node, unused);
            }
        }.scan(file.unit(), null);
    }

    /** Every declaration of a field, a parameter or a local variable. */
    List<TreePath> variables() {
        return variables;
    }

    /** The bodies that the method could have been compiled from, by its name and its lines. */
    List<Body> candidatesFor(CompiledClass owner, MethodNode method) {
        String simpleName = simpleName(owner.node());
        List<Integer> lines = new ArrayList<>();
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof LineNumberNode number) {
                lines.add(number.line);
            }
        }
        return byMethodName.getOrDefault(Weaving.declared(owner, method).name, List.of()).stream()
                .filter(body -> body.className().equals(simpleName))
                .filter(body -> lines.stream().anyMatch(body.lines()::contain))
                .toList();
    }

    private static String simpleName(ClassNode owner) {
        InnerClassNode nesting = CompiledClass.nesting(owner);
        return nesting == null
                ? owner.name.substring(owner.name.lastIndexOf('/') + 1)
                : Objects.requireNonNullElse(nesting.innerName, "");
    }

    private void addClass(ClassTree type, TreePath path) {
        List<TreePath> statics = new ArrayList<>();
        List<TreePath> initialisers = new ArrayList<>();
        List<MethodTree> constructors = new ArrayList<>();
        boolean allStatic =
                type.getKind() == Tree.Kind.INTERFACE
                        || type.getKind() == Tree.Kind.ANNOTATION_TYPE;
        for (Tree member : type.getMembers()) {
            TreePath memberPath = Syntax.child(path, member);
            if (member instanceof VariableTree field) {
                boolean isStatic = allStatic || field.getModifiers().getFlags().contains(STATIC);
                (isStatic ? statics : initialisers).add(memberPath);
            } else if (member instanceof BlockTree block) {
                (block.isStatic() ? statics : initialisers).add(memberPath);
            } else if (member instanceof MethodTree method && method.getBody() != null) {
                if (method.getName().contentEquals("<init>")) {
                    constructors.add(method);
                } else {
                    add(
                            method.getName().toString(),
                            type,
                            method,
                            List.of(Syntax.child(memberPath, method.getBody())));
                }
            }
        }
        // An anonymous class's own position can be later than its constructor's line.
        Tree whole = type.getSimpleName().isEmpty() ? path.getParentPath().getLeaf() : type;
        add("<clinit>", type, whole, statics);
        if (constructors.isEmpty()) {
            add("<init>", type, whole, initialisers);
        }
        for (MethodTree constructor : constructors) {
            add("<init>", type, constructor, constructorParts(constructor, path, initialisers));
        }
    }

    /** Initialisers run after {@code super(...)}, and not in a constructor that calls another. */
    private static List<TreePath> constructorParts(
            MethodTree constructor, TreePath type, List<TreePath> initialisers) {
        TreePath block = Syntax.child(Syntax.child(type, constructor), constructor.getBody());
        List<TreePath> parts = new ArrayList<>();
        int initialisersAt = 0;
        boolean delegates = false;
        for (StatementTree statement : constructor.getBody().getStatements()) {
            parts.add(Syntax.child(block, statement));
            delegates |= Syntax.callsConstructor(statement, "this");
            if (Syntax.callsConstructor(statement, "super")) {
                initialisersAt = parts.size();
            }
        }
        if (!delegates) {
            parts.addAll(initialisersAt, initialisers);
        }
        return parts;
    }

    private void add(String methodName, ClassTree type, Tree declaration, List<TreePath> parts) {
        byMethodName
                .computeIfAbsent(methodName, key -> new ArrayList<>())
                .add(new Body(type.getSimpleName().toString(), file.linesOf(declaration), parts));
    }
}
