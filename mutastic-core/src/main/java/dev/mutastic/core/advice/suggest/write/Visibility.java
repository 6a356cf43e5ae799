package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InnerClassNode;

/** What the code of one top-level class may use. */
final class Visibility {
    private static final Set<String> JDK_INTERNALS = jdkInternals();

    private final ClassPath classes;
    private final String from;
    private final Map<String, Boolean> known = new ConcurrentHashMap<>();

    Visibility(ClassPath classes, String from) {
        this.classes = classes;
        this.from = from;
    }

    boolean allows(Type type) {
        return switch (type.getSort()) {
            case Type.ARRAY -> allows(type.getElementType());
            case Type.OBJECT -> known.computeIfAbsent(type.getInternalName(), this::allowsClass);
            default -> true;
        };
    }

    /** Whether it may use a member that has these flags. */
    boolean allows(String owner, int flags) {
        if ((flags & Opcodes.ACC_SYNTHETIC) != 0) {
            return false;
        }
        return Modifier.isPrivate(flags)
                ? owner.equals(from)
                : Modifier.isPublic(flags) || inSamePackage(owner);
    }

    /** The field, if it may be read through the class that the constant names. */
    Optional<FieldNode> field(Type owner, String name) {
        for (String each : classes.ancestors(owner.getInternalName())) {
            for (FieldNode field : Unwritable.unlessFound(classes, each).fields) {
                if (field.name.equals(name)) {
                    return Optional.of(field)
                            .filter(found -> allows(owner) && allows(each, found.access));
                }
            }
        }
        return Optional.empty();
    }

    /** The nearest type that a variable for such a value can be declared with. */
    SourceType nearest(SourceType type) {
        if (!allows(type.erased())) {
            return classes.ancestors(type.name()).stream()
                    .map(Type::getObjectType)
                    .filter(this::allows)
                    .findFirst()
                    .map(SourceType::of)
                    .orElse(SourceType.OBJECT);
        }
        List<SourceType> arguments =
                type.arguments().stream()
                        .map(each -> nearest(each).equals(each) ? each : SourceType.WILDCARD)
                        .toList();
        return new SourceType(type.erased(), arguments, type.role(), type.variable());
    }

    private boolean allowsClass(String name) {
        ClassNode node = classes.find(name);
        String folder = ClassPath.packageOf(name);
        if (node == null
                || JDK_INTERNALS.contains(folder)
                || (folder.isEmpty() && !inSamePackage(name))) {
            return false;
        }
        InnerClassNode nesting = CompiledClass.nesting(node);
        if (nesting == null) {
            return allows(name, node.access);
        }
        return nesting.outerName != null
                && nesting.innerName != null
                && allows(nesting.outerName, nesting.access)
                && allowsClass(nesting.outerName);
    }

    private boolean inSamePackage(String name) {
        return ClassPath.packageOf(name).equals(ClassPath.packageOf(from));
    }

    private static Set<String> jdkInternals() {
        return ModuleLayer.boot().modules().stream()
                .flatMap(
                        module ->
                                module.getPackages().stream()
                                        .filter(name -> !module.isExported(name)))
                .map(name -> name.replace('.', '/') + "/")
                .collect(Collectors.toSet());
    }
}
