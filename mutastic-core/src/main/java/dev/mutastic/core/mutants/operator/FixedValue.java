package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.DataFlow;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A bland value of some type.
 *
 * @param key its name in fingerprints
 * @param source how Java writes it
 * @param code pushes it
 * @param infection for putting it in place of the value on top of the stack
 */
record FixedValue(String key, String source, List<AbstractInsnNode> code, Infection infection) {
    private static final String COLLECTIONS = "java/util/Collections";

    /** Both booleans; or else the zero, the empty value or {@code null}. */
    static List<FixedValue> of(Type type, int classVersion) {
        if (type.getSort() < Type.ARRAY) {
            return primitives(type);
        }
        String name = type.getInternalName();
        return switch (name) {
            case "java/lang/Boolean" -> boxes(type, Type.BOOLEAN_TYPE, Boolean.TRUE, Boolean.FALSE);
            case "java/lang/Character" -> boxes(type, Type.CHAR_TYPE, '\0');
            case "java/lang/Short" -> boxes(type, Type.SHORT_TYPE, (short) 0);
            case "java/lang/Integer" -> boxes(type, Type.INT_TYPE, 0);
            case "java/lang/Long" -> boxes(type, Type.LONG_TYPE, 0L);
            case "java/lang/Float" -> boxes(type, Type.FLOAT_TYPE);
            case "java/lang/Double" -> boxes(type, Type.DOUBLE_TYPE);
            case "java/lang/String" ->
                    List.of(
                            new FixedValue(
                                    "empty",
                                    "\"\"",
                                    List.of(new LdcInsnNode("")),
                                    new Infection.UnlessTopIs(type, "")));
            case "java/util/List", "java/util/Collection", "java/lang/Iterable" ->
                    empty(COLLECTIONS, "emptyList", "java/util/List", false);
            case "java/util/Set" -> empty(COLLECTIONS, "emptySet", name, false);
            case "java/util/Map" -> empty(COLLECTIONS, "emptyMap", name, false);
            case "java/util/Optional" -> empty(name, "empty", name, false);
            // An older class may not call an interface's static method.
            case "java/util/stream/Stream" ->
                    classVersion >= Opcodes.V1_8 ? empty(name, "empty", name, true) : nothing(type);
            default -> nothing(type);
        };
    }

    /** Whether the site's operand is this value already, whichever way the code gets there. */
    boolean isAlwaysTakenBy(Site site) {
        DataFlow flow = site.flow();
        return flow.alwaysTakes(site.instruction(), maker -> isMadeBy(maker, flow));
    }

    private boolean isMadeBy(AbstractInsnNode maker, DataFlow flow) {
        if (!(code.get(code.size() - 1) instanceof MethodInsnNode factory)) {
            return pushesSameConstant(maker);
        }
        if (maker instanceof FieldInsnNode field) {
            return field.owner.equals(factory.owner)
                    && (field.name.equalsIgnoreCase(key)
                            || field.name.replace("_", "").equalsIgnoreCase(factory.name));
        }
        return maker instanceof MethodInsnNode call
                && call.owner.equals(factory.owner)
                && call.name.equals(factory.name)
                && call.desc.equals(factory.desc)
                && (code.size() == 1 || flow.alwaysTakes(call, this::pushesSameConstant));
    }

    private boolean pushesSameConstant(AbstractInsnNode maker) {
        return maker.getOpcode() == code.get(0).getOpcode()
                && Objects.equals(Instructions.constant(maker), Instructions.constant(code.get(0)));
    }

    private static List<FixedValue> primitives(Type type) {
        return switch (type.getSort()) {
            case Type.BOOLEAN ->
                    List.of(
                            constant("true", "true", Opcodes.ICONST_1, type),
                            constant("false", "false", Opcodes.ICONST_0, type));
            case Type.CHAR -> List.of(constant("zero", "'\\0'", Opcodes.ICONST_0, type));
            case Type.LONG -> List.of(constant("zero", "0L", Opcodes.LCONST_0, type));
            case Type.FLOAT -> List.of(constant("zero", "0.0f", Opcodes.FCONST_0, type));
            case Type.DOUBLE -> List.of(constant("zero", "0.0", Opcodes.DCONST_0, type));
            default -> List.of(constant("zero", "0", Opcodes.ICONST_0, type));
        };
    }

    static List<FixedValue> nothing(Type type) {
        return List.of(constant("null", "null", Opcodes.ACONST_NULL, type));
    }

    private static FixedValue constant(String key, String source, int opcode, Type type) {
        AbstractInsnNode push = new InsnNode(opcode);
        return new FixedValue(
                key,
                source,
                List.of(push),
                new Infection.UnlessTopIs(type, Instructions.constant(push)));
    }

    /** {@code shared} has the boxes that {@code valueOf} hands out every time, where it does. */
    private static List<FixedValue> boxes(Type box, Type primitive, Object... shared) {
        List<FixedValue> boxes = new ArrayList<>();
        for (FixedValue value : primitives(primitive)) {
            String descriptor = Type.getMethodDescriptor(box, primitive);
            AbstractInsnNode valueOf =
                    new MethodInsnNode(
                            Opcodes.INVOKESTATIC,
                            box.getInternalName(),
                            "valueOf",
                            descriptor,
                            false);
            Infection infection =
                    shared.length == 0
                            ? Infection.ALWAYS
                            : new Infection.UnlessTopIs(box, shared[boxes.size()]);
            boxes.add(
                    new FixedValue(
                            value.key(),
                            value.source(),
                            List.of(value.code().get(0), valueOf),
                            infection));
        }
        return boxes;
    }

    private static List<FixedValue> empty(
            String owner, String method, String type, boolean isInterface) {
        AbstractInsnNode call =
                new MethodInsnNode(
                        Opcodes.INVOKESTATIC, owner, method, "()L" + type + ";", isInterface);
        String source = owner.replace('/', '.') + "." + method + "()";
        return List.of(new FixedValue("empty", source, List.of(call), Infection.ALWAYS));
    }
}
