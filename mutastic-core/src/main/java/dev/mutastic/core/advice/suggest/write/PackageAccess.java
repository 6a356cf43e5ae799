package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Keeps a new test to the public API, unless the other tests of its class go behind it. */
final class PackageAccess {
    private final CastRules types;
    private final Set<String> main;
    private final Target target;

    /** The top-level classes behind whose API the tests of the class go. */
    private final Set<String> opened;

    /** Takes the internal names of the main classes. */
    PackageAccess(CastRules types, Set<String> main, Target target) {
        this.types = types;
        this.main = main;
        this.target = target;
        ClassPath classes = types.classes();
        this.opened =
                Stream.ofNullable(classes.find(target.internalName()))
                        .flatMap(node -> Stream.concat(Stream.of(node), nested(node, classes)))
                        .flatMap(node -> node.methods.stream())
                        .flatMap(method -> Stream.of(method.instructions.toArray()))
                        .filter(this::goesBehind)
                        .map(call -> topLevel(Type.getObjectType(((MethodInsnNode) call).owner)))
                        .collect(Collectors.toSet());
    }

    /** Throws {@link Unwritable} for a call that the class should not make. */
    void check(List<ScriptStep> steps) {
        for (ScriptStep step : steps) {
            String owner = topLevel(step.owner());
            // The first test class of some code has no habit to follow.
            boolean usual =
                    opened.contains(owner)
                            || (TestClasses.isNamedAfter(target.className(), owner)
                                    && (target.isNew() || !opened.isEmpty()));
            if (!usual && isHidden(step)) {
                throw new Unwritable(step.name());
            }
        }
    }

    private static String topLevel(Type type) {
        return type.getClassName().replaceFirst("\\$.*", "");
    }

    private static Stream<ClassNode> nested(ClassNode node, ClassPath classes) {
        return node.innerClasses.stream()
                .filter(inner -> inner.name.startsWith(node.name + "$"))
                .flatMap(inner -> Stream.ofNullable(classes.find(inner.name)));
    }

    private boolean goesBehind(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && isHidden(
                        new ScriptStep(
                                Type.getObjectType(call.owner),
                                call.name,
                                call.desc,
                                null,
                                List.of()));
    }

    private boolean isHidden(ScriptStep step) {
        String owner = step.owner().getInternalName();
        if (!main.contains(owner)) {
            return false;
        }
        // An object of a hidden class may be used through a public type that it has.
        boolean named = step.receiver() == null;
        return (named && !Modifier.isPublic(Unwritable.unlessFound(types.classes(), owner).access))
                || types.callee(step)
                        .filter(it -> !Modifier.isPublic(it.method().access))
                        .isPresent();
    }
}
