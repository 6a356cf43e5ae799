package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Names the constant or field whose value a finding passes. */
final class EdgeNames {
    private final Hierarchy types;
    private final Function<Site, String> sourceLine;

    EdgeNames(Hierarchy types, Function<Site, String> sourceLine) {
        this.types = types;
        this.sourceLine = sourceLine;
    }

    static boolean isAt(Value value, Object edge) {
        Number number = Numbers.in(value);
        if (number != null && edge instanceof Number other) {
            return number.doubleValue() == other.doubleValue()
                    && number.longValue() == other.longValue();
        }
        return value.equals(new Literal(edge));
    }

    FoundScript.@Nullable Edge of(Site site, NearbyConstants nearby, Script script) {
        List<Value> passed =
                script.steps().stream()
                        .filter(step -> !step.constructs() || step.equals(script.last()))
                        .flatMap(step -> step.arguments().stream())
                        .toList();
        return Stream.concat(
                        nearby.compared().stream().flatMap(value -> constants(site, value)),
                        nearby.comparedFields().stream().flatMap(field -> given(field, script)))
                .filter(edge -> passed.stream().anyMatch(value -> isAt(value, edge.value())))
                .findFirst()
                .orElse(null);
    }

    /** The compiler copies a constant's value, so only the source tells which one was meant. */
    private Stream<FoundScript.Edge> constants(Site site, Object value) {
        List<String> words = List.of(sourceLine.apply(site).split("[^\\p{L}\\p{N}_$]+"));
        List<FoundScript.Edge> found = new ArrayList<>();
        for (ClassNode owner :
                Stream.concat(Stream.of(site.owner().node()), types.project().stream()).toList()) {
            for (FieldNode field : owner.fields) {
                if (field.value != null
                        && isAt(new Literal(field.value), value)
                        && words.contains(field.name)) {
                    boolean constant = (field.access & Opcodes.ACC_STATIC) != 0;
                    Object held =
                            field.desc.equals("C") && field.value instanceof Integer code
                                    ? (Object) (char) code.intValue()
                                    : field.value;
                    found.add(new FoundScript.Edge(binary(owner.name), field.name, constant, held));
                }
            }
        }
        return found.stream();
    }

    /** The values that the script's constructors put straight into the field. */
    private Stream<FoundScript.Edge> given(FieldInsnNode field, Script script) {
        List<FoundScript.Edge> found = new ArrayList<>();
        for (ScriptStep step : script.steps()) {
            for (Member constructor : step.constructs() ? types.resolve(step) : List.<Member>of()) {
                int slot = 1;
                Type[] parameters = Type.getArgumentTypes(step.descriptor());
                for (int i = 0; i < parameters.length; i++) {
                    if (stores(constructor.method(), slot, field)
                            && step.arguments().get(i) instanceof Literal literal) {
                        String owner = binary(field.owner);
                        found.add(new FoundScript.Edge(owner, field.name, false, literal.value()));
                    }
                    slot += parameters[i].getSize();
                }
            }
        }
        return found.stream();
    }

    private static boolean stores(MethodNode constructor, int slot, FieldInsnNode field) {
        return Stream.of(constructor.instructions.toArray())
                .anyMatch(
                        each ->
                                each instanceof FieldInsnNode put
                                        && put.getOpcode() == Opcodes.PUTFIELD
                                        && put.owner.equals(field.owner)
                                        && put.name.equals(field.name)
                                        && Instructions.previous(put) instanceof VarInsnNode load
                                        && load.var == slot);
    }

    private static String binary(String internalName) {
        return internalName.replace('/', '.');
    }
}
