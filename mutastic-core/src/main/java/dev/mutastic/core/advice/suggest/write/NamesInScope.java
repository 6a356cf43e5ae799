package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/** The shortest names that mean the right thing inside a test class, with no new import. */
final class NamesInScope {
    private final CastRules types;
    private final ClassPath classes;
    private final Visibility access;
    private final Imports imports;
    private final Target target;
    private final Map<String, String> names = new ConcurrentHashMap<>();
    private final Set<String> topLevels = ConcurrentHashMap.newKeySet();

    NamesInScope(CastRules types, Imports imports, Target target) {
        this.types = types;
        this.classes = types.classes();
        this.access = new Visibility(classes, target.internalName());
        this.imports = imports;
        this.target = target;
    }

    CastRules types() {
        return types;
    }

    Visibility access() {
        return access;
    }

    /** Whether this is the test class itself, whose fields the new test can name. */
    boolean isInside(Type type) {
        return type.getInternalName().equals(target.internalName());
    }

    Imports imports() {
        return imports;
    }

    String className(String internalName) {
        if (!access.allows(Type.getObjectType(internalName))) {
            throw new Unwritable(internalName);
        }
        return names.computeIfAbsent(internalName, this::shortest);
    }

    /** How to call a static method. */
    String method(String owner, String name) {
        boolean simple =
                classes.extendsType(target.internalName(), owner)
                        || (!hasMethod(name) && imports.gives(classes.qualifiedName(owner), name));
        return simple ? name : className(owner) + "." + name;
    }

    /** How to name a Kotlin function or property that is in no class. */
    String topLevel(String packageName, String name) {
        boolean samePackage = target.className().equals(qualify(packageName, target.simpleName()));
        boolean given =
                imports.gives(packageName, name)
                        || (samePackage && !imports.single().containsKey(name));
        topLevels.add(qualify(packageName, name));
        return given && !hasMethod(name) ? name : qualify(packageName, name);
    }

    /** Whether this is the full name of something that {@link #topLevel} was asked for. */
    boolean isTopLevel(String fullName) {
        return topLevels.contains(fullName);
    }

    /** Whether the test class declares or inherits a class of this name. */
    boolean hasNestedClass(String name) {
        return classes.ancestors(target.internalName()).stream()
                .anyMatch(each -> classes.find(each + "$" + name) != null);
    }

    /** Whether the test class declares or inherits a method of this name. */
    boolean hasMethod(String name) {
        return !types.methods(target.internalName(), name).isEmpty();
    }

    /** Whether the test class is known to be compiled for Java 11 or later. */
    boolean isJava11() {
        ClassNode node = classes.find(target.internalName());
        return node != null && (node.version & 0xffff) >= Opcodes.V11;
    }

    /** For a package or a top-level class. */
    static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }

    private static String qualify(String packageName, String name) {
        return packageName.isEmpty() ? name : packageName + "." + name;
    }

    private String shortest(String internalName) {
        InnerClassNode nesting =
                CompiledClass.nesting(Unwritable.unlessFound(classes, internalName));
        String simple =
                nesting != null
                        ? nesting.innerName
                        : internalName.substring(internalName.lastIndexOf('/') + 1);
        if (meanings(simple).equals(Set.of(classes.qualifiedName(internalName)))) {
            return simple;
        }
        return nesting != null ? shortest(nesting.outerName) + "." + simple : dotted(internalName);
    }

    /** The classes that a simple name stands for, in the nearest scope that has any. */
    private Set<String> meanings(String simple) {
        for (String each : classes.ancestors(target.internalName())) {
            if (classes.find(each + "$" + simple) != null) {
                return Set.of(classes.qualifiedName(each) + "." + simple);
            }
        }
        if (imports.single().containsKey(simple)) {
            return Set.copyOf(imports.single().get(simple));
        }
        String neighbour = ClassPath.packageOf(target.internalName()) + simple;
        if (classes.find(neighbour) != null) {
            return Set.of(classes.qualifiedName(neighbour));
        }
        return Stream.concat(imports.onDemand().stream(), Stream.of("java.lang"))
                .map(each -> each.replace('.', '/'))
                .flatMap(each -> Stream.of(each + "/" + simple, each + "$" + simple))
                .filter(each -> access.allows(Type.getObjectType(each)))
                .map(classes::qualifiedName)
                .collect(Collectors.toSet());
    }
}
