package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/**
 * Says which uses in the project's own code a script is stopped at, before they are made: all that
 * are not known to stay inside the JVM. Thread-safe.
 */
final class ScriptGuards {
    private final Hierarchy types;

    /** It takes whatever is unknown for unsafe, wherever that is. */
    private final Safety strict;

    private final Map<CodeUse, Boolean> known = new HashMap<>();

    ScriptGuards(Hierarchy types) {
        this.types = types;
        this.strict = new Safety(types, CodeUse::of);
    }

    synchronized boolean stops(CodeUse use) {
        return known.computeIfAbsent(use, this::isUnknown);
    }

    /**
     * The uses that a script can make in a method. Those that are known to lead outward stay in, so
     * that code which has one is not called at all.
     */
    synchronized Set<CodeUse> passedIn(MethodNode method) {
        Set<CodeUse> uses = CodeUse.of(method);
        boolean readsClassPath =
                uses.stream()
                        .anyMatch(
                                use ->
                                        use instanceof CodeUse.Call call
                                                && call.name().startsWith("getResource"));
        uses.removeIf(use -> stops(use) && !leadsOutward(use, readsClassPath));
        return uses;
    }

    /** Whether the method's own code has a use that is known to lead outward. */
    boolean leadsOutward(MethodNode method) {
        return (method.access & Opcodes.ACC_NATIVE) != 0
                || CodeUse.of(method).stream().anyMatch(use -> leadsOutward(use, false));
    }

    /**
     * The library that a use enters: a dependency's package, or a class of the platform. None if
     * the seal could not hold it.
     */
    Optional<String> libraryOf(CodeUse use) {
        if (use instanceof CodeUse.Call call && !call.owner().startsWith("[") && !isNative(call)) {
            return types.resolve(call.owner(), call.name(), call.descriptor()).stream()
                    .findFirst()
                    .map(target -> target.owner().name)
                    .filter(declarer -> !types.inProject(declarer))
                    .filter(
                            declarer ->
                                    Stream.of(call.owner(), declarer)
                                            .filter(types::inPlatform)
                                            .allMatch(
                                                    type ->
                                                            Platform.isSealed(
                                                                    type,
                                                                    call.name(),
                                                                    call.descriptor())))
                    .map(declarer -> types.inProject(call.owner()) ? declarer : call.owner())
                    .filter(type -> !types.inPlatform(type) || stops(use))
                    .map(this::libraryNamed);
        } else if (use instanceof CodeUse.Read read) {
            return (types.inProject(read.owner()) ? dependencyIn(read) : Optional.of(read.owner()))
                    .filter(
                            type ->
                                    !types.inPlatform(type)
                                            || (stops(use)
                                                    && Platform.isSealed(type, read.name(), "")))
                    .map(this::libraryNamed);
        }
        return Optional.empty();
    }

    private String libraryNamed(String type) {
        return (types.inPlatform(type) ? type : ClassPath.packageOf(type)).replace('/', '.');
    }

    private boolean isNative(CodeUse.Call call) {
        return !call.owner().startsWith("[")
                && types.resolve(call.owner(), call.name(), call.descriptor()).stream()
                        .anyMatch(
                                target ->
                                        target.is(Opcodes.ACC_NATIVE)
                                                && !types.inPlatform(target.owner().name));
    }

    private boolean leadsOutward(CodeUse use, boolean readsClassPath) {
        return use instanceof CodeUse.Call call
                && (isNative(call)
                        || Platform.leadsOutward(call.owner(), call.name(), call.descriptor()))
                && !(readsClassPath && call.name().equals("openStream"));
    }

    private boolean isUnknown(CodeUse use) {
        if (use instanceof CodeUse.Call call) {
            boolean own =
                    !call.owner().startsWith("[")
                            && types.resolve(call.owner(), call.name(), call.descriptor()).stream()
                                    .anyMatch(target -> types.inProject(target.owner().name));
            return isNative(call) || (!own && !strict.allows(Set.of(use)));
        } else if (use instanceof CodeUse.Read read) {
            // An initialiser is not stopped, so it may leave a dependency's object of any kind.
            return (!types.inProject(read.owner()) || dependencyIn(read).isPresent())
                    && !strict.allows(Set.of(use));
        }
        return use instanceof CodeUse.New made
                && !types.inProject(made.type())
                && !strict.allows(Set.of(use));
    }

    private Optional<String> dependencyIn(CodeUse.Read read) {
        return types.supertypes(read.owner()).stream()
                .flatMap(each -> Stream.ofNullable(types.find(each)))
                .flatMap(node -> node.fields.stream())
                .filter(field -> field.name.equals(read.name()))
                .map(field -> Type.getType(field.desc))
                .filter(type -> type.getSort() == Type.OBJECT)
                .map(Type::getInternalName)
                .filter(type -> !types.inProject(type) && !types.inPlatform(type))
                .findFirst();
    }
}
