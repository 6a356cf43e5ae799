package dev.mutastic.core.mutants.ghost;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The property changes that one class fires, and the field writes that they are for. */
final class Firings {
    static final String FIRE = "firePropertyChange";

    private final CompiledClass type;

    Firings(CompiledClass type) {
        this.type = type;
    }

    /** Every call that fires. */
    List<Site> calls() {
        return type.node().methods.stream().flatMap(this::callsIn).filter(Firings::isFire).toList();
    }

    /**
     * The property that is fired for a write: the empty name if another method fires it, or its
     * name is no constant. Nothing if the write is silent.
     */
    Optional<String> propertyFor(Site write) {
        String field = ((FieldInsnNode) write.instruction()).name;
        return in(write.method(), write.index(), field, new HashSet<>())
                .or(() -> callersFire(write.method(), field) ? Optional.of("") : Optional.empty());
    }

    /** A call before {@code from} counts only if it names the field. */
    private Optional<String> in(MethodNode method, int from, String field, Set<MethodNode> seen) {
        if (!seen.add(method)) {
            return Optional.empty();
        }
        List<Site> calls = callsIn(method).toList();
        for (Site call : calls) {
            if (isFire(call) && names(nameIn(call), field)) {
                return Optional.of(nameIn(call));
            }
        }
        for (Site call : calls) {
            String name = nameIn(call);
            boolean forAnother = type.node().fields.stream().anyMatch(f -> names(name, f.name));
            if (!names(name, field) && (call.index() < from || forAnother)) {
                continue;
            }
            if (isFire(call)) {
                return Optional.of(name);
            }
            MethodNode helper = target(call);
            if (helper != null && in(helper, 0, field, seen).isPresent()) {
                return Optional.of("");
            }
        }
        return Optional.empty();
    }

    private boolean callersFire(MethodNode method, String field) {
        if ((method.access & Opcodes.ACC_PRIVATE) == 0) {
            return false;
        }
        List<Site> callers =
                type.node().methods.stream()
                        .filter(caller -> !caller.name.equals("<init>"))
                        .flatMap(this::callsIn)
                        .filter(call -> target(call) == method)
                        .toList();
        return !callers.isEmpty()
                && callers.stream()
                        .allMatch(
                                call ->
                                        in(call.method(), call.index(), field, new HashSet<>())
                                                .isPresent());
    }

    private Stream<Site> callsIn(MethodNode method) {
        return Arrays.stream(method.instructions.toArray())
                .filter(MethodInsnNode.class::isInstance)
                .map(call -> new Site(type, method, call));
    }

    private @Nullable MethodNode target(Site site) {
        MethodInsnNode call = (MethodInsnNode) site.instruction();
        return call.owner.equals(type.node().name)
                ? Methods.find(type.node(), call.name, call.desc)
                : null;
    }

    private static boolean isFire(Site call) {
        String name = ((MethodInsnNode) call.instruction()).name;
        return name.equals(FIRE) || name.equals("fireIndexedPropertyChange");
    }

    /** The call's first argument if that is a constant string; otherwise empty. */
    private static String nameIn(Site call) {
        return Instructions.constant(call.operand(call.opcode() == Opcodes.INVOKESTATIC ? 0 : 1))
                        instanceof String name
                ? name
                : "";
    }

    private static boolean names(String property, String field) {
        return !property.isEmpty()
                && (property.equalsIgnoreCase(field)
                        || property.equalsIgnoreCase(field.replaceFirst("^(m?_|m(?=[A-Z]))", "")));
    }
}
