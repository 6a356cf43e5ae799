package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** As much of Java's type rules as it takes to know where a cast is needed. */
final class CastRules {
    /** Each primitive widens to those after it. A char widens as a short does. */
    private static final String WIDENING = "BSIJFD";

    private final ClassPath classes;
    private final Map<String, Signature> signatures = new ConcurrentHashMap<>();
    private final Map<String, List<Callee>> methods = new ConcurrentHashMap<>();

    CastRules(ClassPath classes) {
        this.classes = classes;
    }

    ClassPath classes() {
        return classes;
    }

    /** What the class declares or inherits under this name, nearest first, as source sees it. */
    List<Callee> methods(String owner, String name) {
        return methods.computeIfAbsent(owner + "." + name, key -> collect(owner, name));
    }

    /** The method that the step names, whoever may call it. */
    Optional<Callee> callee(ScriptStep step) {
        return methods(step.owner().getInternalName(), step.name()).stream()
                .filter(each -> each.answers(step))
                .findFirst();
    }

    /** The type variables of a class, with their bounds. */
    Map<String, SourceType> variables(SourceType type) {
        return type.isClass() && classes.find(type.name()) != null
                ? signature(type.name()).variables()
                : Map.of();
    }

    boolean isRaw(SourceType type) {
        return type.arguments().isEmpty() && !variables(type).isEmpty();
    }

    SourceType withWildcards(Type erased) {
        int count = variables(SourceType.of(erased)).size();
        return SourceType.of(erased, Collections.nCopies(count, SourceType.WILDCARD));
    }

    Map<String, SourceType> bindings(SourceType type) {
        Map<String, SourceType> bindings = new HashMap<>();
        for (String variable : variables(type).keySet()) {
            if (bindings.size() < type.arguments().size()) {
                bindings.put(variable, type.arguments().get(bindings.size()));
            }
        }
        return bindings;
    }

    /** The type as this supertype of it, with its arguments; raw if they are not known. */
    SourceType asSuper(SourceType type, String ancestor) {
        if (type.isClass() && type.name().equals(ancestor)) {
            return type;
        }
        if (type.isClass() && classes.find(type.name()) != null && !isRaw(type)) {
            for (SourceType parent : signature(type.name()).types()) {
                if (classes.extendsType(parent.name(), ancestor)) {
                    return asSuper(parent.substitute(bindings(type)), ancestor);
                }
            }
        }
        return SourceType.of(Type.getObjectType(ancestor));
    }

    /** Whether the erased type converts with no cast and no boxing. */
    boolean widens(SourceType from, SourceType to) {
        if (from.erased().equals(to.erased())) {
            return true;
        }
        if (from.isPrimitive() || to.isPrimitive()) {
            int narrow = WIDENING.indexOf(from.erased().getDescriptor().replace('C', 'S'));
            return narrow >= 0 && narrow < WIDENING.indexOf(to.erased().getDescriptor());
        }
        if (from.equals(SourceType.NULL) || to.erased().equals(SourceType.OBJECT.erased())) {
            return true;
        }
        if (from.isArray() && to.isArray()) {
            return !from.element().isPrimitive() && widens(from.element(), to.element());
        }
        return from.isClass() && to.isClass() && classes.extendsType(from.name(), to.name());
    }

    /** The same, with boxing. */
    boolean converts(SourceType from, SourceType to) {
        return widens(from, to) || widens(from.boxed(), to) || widens(from.unboxed(), to);
    }

    /** Whether the type arguments allow an assignment that the erased types allow. */
    boolean argumentsFit(SourceType from, SourceType to) {
        List<SourceType> have = to.isClass() ? asSuper(from, to.name()).arguments() : List.of();
        return have.size() != to.arguments().size()
                || IntStream.range(0, have.size())
                        .allMatch(i -> contains(to.arguments().get(i), have.get(i)));
    }

    /** Binds the variables in a parameter to what an argument has in their places. */
    void infer(SourceType parameter, SourceType argument, Map<String, SourceType> bindings) {
        if (parameter.isArray()) {
            if (argument.isArray()) {
                infer(parameter.element(), argument.element(), bindings);
            }
        } else if (parameter.variable() != null) {
            if (!argument.equals(SourceType.NULL)) {
                SourceType found = argument.role() == '=' ? argument.boxed() : SourceType.WILDCARD;
                bindings.merge(
                        parameter.variable(),
                        found,
                        (one, other) -> one.equals(other) ? one : SourceType.WILDCARD);
            }
        } else if (parameter.isOpen()) {
            List<SourceType> have = asSuper(argument, parameter.name()).arguments();
            for (int i = 0; i < Math.min(have.size(), parameter.arguments().size()); i++) {
                infer(parameter.arguments().get(i), have.get(i), bindings);
            }
        }
    }

    private boolean contains(SourceType wanted, SourceType have) {
        return wanted.isOpen()
                || switch (wanted.role()) {
                    case '*' -> true;
                    case '+' -> have.role() != '-' && widens(have, wanted);
                    case '-' -> have.role() != '+' && have.role() != '*' && widens(wanted, have);
                    default -> wanted.equals(have);
                };
    }

    private Signature signature(String internalName) {
        return signatures.computeIfAbsent(
                internalName, key -> Signature.of(Unwritable.unlessFound(classes, key)));
    }

    private List<Callee> collect(String owner, String name) {
        List<Callee> found = new ArrayList<>();
        for (String each : name.equals("<init>") ? Set.of(owner) : classes.ancestors(owner)) {
            ClassNode node = classes.find(each);
            if (node != null) {
                node.methods.stream()
                        .filter(method -> method.name.equals(name))
                        .map(method -> Callee.of(node, method))
                        .filter(callee -> !callee.is(Opcodes.ACC_SYNTHETIC | Opcodes.ACC_BRIDGE))
                        .forEach(found::add);
            }
        }
        return found;
    }
}
