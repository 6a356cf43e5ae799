package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The class hierarchy of the project, its dependencies and the JDK. Names are internal ones. */
final class Hierarchy {
    static final Type OBJECT = Type.getType(Object.class);
    static final Type STRING = Type.getType(String.class);

    private final Map<String, ClassNode> project = new LinkedHashMap<>();
    private final ClassPath classes;
    private final Map<String, Optional<Member>> functions = new ConcurrentHashMap<>();
    private final Map<String, List<ClassNode>> subtypes = new ConcurrentHashMap<>();
    private final Map<String, List<Member>> resolved = new ConcurrentHashMap<>();

    Hierarchy(List<CompiledClass> main, List<Path> dependencies) {
        main.forEach(each -> project.put(each.node().name, each.node()));
        classes = new ClassPath(main, dependencies, name -> !Platform.owns(name));
    }

    static boolean isReference(Type type) {
        return type.getSort() >= Type.ARRAY;
    }

    Collection<ClassNode> project() {
        return project.values();
    }

    boolean inProject(String name) {
        return project.containsKey(name);
    }

    /** Whether the class is judged by {@link Platform}'s list, rather than by its code. */
    boolean inPlatform(String name) {
        return !inProject(name) && Platform.owns(name);
    }

    @Nullable ClassNode find(String name) {
        return classes.find(name);
    }

    /** The class itself, then its superclasses, then its interfaces. */
    Set<String> supertypes(String name) {
        return classes.ancestors(name);
    }

    /** Whether it is a field of a test's object, such as a mock. */
    boolean isOfFixture(Value value) {
        return value instanceof Value.Constant constant
                && !inProject(constant.owner().getInternalName())
                && supertypes(constant.owner().getInternalName()).stream()
                        .flatMap(name -> Stream.ofNullable(find(name)))
                        .flatMap(type -> type.fields.stream())
                        .anyMatch(
                                field ->
                                        field.name.equals(constant.name())
                                                && (field.access & Opcodes.ACC_STATIC) == 0);
    }

    boolean isSubtype(String name, String of) {
        return supertypes(name).contains(of);
    }

    boolean fits(Type given, Type wanted) {
        return given.equals(wanted)
                || (given.getSort() == Type.OBJECT
                        && wanted.getSort() == Type.OBJECT
                        && isSubtype(given.getInternalName(), wanted.getInternalName()));
    }

    /** The project's classes that are of this type. */
    List<ClassNode> subtypes(String name) {
        return subtypes.computeIfAbsent(
                name, key -> project().stream().filter(each -> isSubtype(each.name, key)).toList());
    }

    /** What a call may run on an object of this class: one method, or those of its interfaces. */
    List<Member> resolve(String owner, String name, String descriptor) {
        return resolved.computeIfAbsent(
                owner + '.' + name + descriptor,
                key -> {
                    List<Member> found = new ArrayList<>();
                    for (String type : supertypes(owner)) {
                        ClassNode node = find(type);
                        MethodNode method =
                                node == null ? null : Methods.find(node, name, descriptor);
                        if (node != null && method != null) {
                            found.add(new Member(node, method));
                            if ((node.access & Opcodes.ACC_INTERFACE) == 0) {
                                break;
                            }
                        }
                    }
                    return found;
                });
    }

    /** The classes that the type arguments of one of its parameters name. */
    List<Type> typeArguments(ScriptStep step, int parameter) {
        return resolve(step).stream()
                .findFirst()
                .map(member -> member.typeArguments().get(parameter))
                .orElse(List.of());
    }

    /**
     * The one abstract method of a public interface. In the JDK, only an interface that is meant
     * for lambdas counts: none stands for an Iterable or a Closeable.
     */
    Optional<Member> functionOf(Type type) {
        return type.getSort() == Type.OBJECT
                ? functions.computeIfAbsent(type.getInternalName(), this::findFunction)
                : Optional.empty();
    }

    private Optional<Member> findFunction(String name) {
        ClassNode node = find(name);
        int open = Opcodes.ACC_INTERFACE | Opcodes.ACC_PUBLIC;
        if (node == null
                || (node.access & (open | Opcodes.ACC_ANNOTATION)) != open
                || (inPlatform(name)
                        && !name.matches(
                                "java/(util/(function/.*|Comparator|concurrent/Callable)|lang/Runnable)"))) {
            return Optional.empty();
        }
        List<Member> unwritten =
                supertypes(name).stream()
                        .flatMap(each -> Stream.ofNullable(find(each)))
                        .flatMap(each -> each.methods.stream())
                        .filter(method -> (method.access & Opcodes.ACC_ABSTRACT) != 0)
                        .map(method -> resolve(name, method.name, method.desc))
                        .filter(
                                found ->
                                        found.get(0).is(Opcodes.ACC_ABSTRACT)
                                                && found.stream()
                                                        .noneMatch(
                                                                each -> each.type().equals(OBJECT)))
                        .map(found -> found.get(0))
                        .distinct()
                        .toList();
        return unwritten.size() == 1 ? Optional.of(unwritten.get(0)) : Optional.empty();
    }

    List<Member> resolve(ScriptStep step) {
        return resolve(step.owner().getInternalName(), step.name(), step.descriptor());
    }
}
