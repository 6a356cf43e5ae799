package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.HookCalls;
import dev.mutastic.core.mutants.bytecode.MethodEdits;
import dev.mutastic.worker.lab.HeldValues;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Has Java test methods show the results of their calls and, as they end, their variables and
 * fields. What it adds never branches, so it needs no frames.
 */
final class HeldValueHooks {
    private static final int NO_TEST =
            Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;

    private final Map<String, byte[]> project;
    private final SpotNumbers<ValuePlace> spots = new SpotNumbers<>();
    private final SpotNumbers<InputPlace> inputs = new SpotNumbers<>();

    /** Takes the classes of the tests, by binary name. */
    HeldValueHooks(Map<String, byte[]> project) {
        this.project = project;
    }

    SpotNumbers<ValuePlace> spots() {
        return spots;
    }

    SpotNumbers<InputPlace> inputs() {
        return inputs;
    }

    byte[] addTo(byte[] bytes) {

        ClassNode test = CompiledClass.parse(bytes);
        if (test.sourceFile == null || !test.sourceFile.endsWith(".java")) {
            return bytes;
        }
        List<FieldNode> fields = fieldsOf(test);
        return MethodEdits.apply(
                bytes,
                (owner, method) -> {
                    if ((method.access & NO_TEST) == 0
                            && method.desc.endsWith(")V")
                            && !method.name.startsWith("<")) {
                        addTo(owner.name, method, fields);
                    }
                });
    }

    private void addTo(String owner, MethodNode method, List<FieldNode> fields) {
        Map<String, Integer> calls = new HashMap<>();
        AbstractInsnNode end = null;
        int line = 0;
        int endLine = 0;
        AbstractInsnNode[] own = method.instructions.toArray();
        InputHooks given = new InputHooks(inputs, method);
        given.addToVariables();
        for (AbstractInsnNode at : own) {
            if (at instanceof LineNumberNode number) {
                line = number.line;
            } else if (at.getOpcode() == Opcodes.RETURN) {
                end = at;
                endLine = line;
            } else if (at instanceof MethodInsnNode call && !GuardHooks.isOurs(call.owner)) {
                int ordinal = calls.merge(line + call.name, 1, Integer::sum) - 1;
                int input = given.addBefore(call);
                if (!call.name.equals("<init>") && InputHooks.isOfTheScenario(call)) {
                    addAround(call, new Holder(owner, method, line), ordinal, input);
                }
            }
        }
        if (end != null) {
            addBefore(end, new Holder(owner, method, endLine), fields);
        }
    }

    private record Holder(String owner, MethodNode method, int line) {
        ValuePlace variable(String name, String descriptor, @Nullable String signature) {
            return new ValuePlace(
                    owner,
                    method.name,
                    ValuePlace.Kind.VARIABLE,
                    name,
                    descriptor,
                    signature,
                    line,
                    0);
        }

        ValuePlace result(String name, Type type, int ordinal) {
            return new ValuePlace(
                    owner,
                    method.name,
                    ValuePlace.Kind.RESULT,
                    name,
                    type.getDescriptor(),
                    null,
                    line,
                    ordinal);
        }
    }

    private void addAround(MethodInsnNode call, Holder holder, int ordinal, int input) {
        MethodNode method = holder.method();
        Type type = Type.getReturnType(call.desc);
        ValuePlace result = holder.result(call.name, type, ordinal);
        Consumer<HookCalls> begin =
                out ->
                        out.showOperands(
                                call,
                                all -> true,
                                () -> {
                                    out.push(spots.of(result));
                                    out.push(input);
                                    out.push(method.name);
                                    out.tell("call");
                                });
        method.instructions.insertBefore(call, HookCalls.write(method, HeldValues.class, begin));
        Consumer<GeneratorAdapter> copy =
                out -> {
                    if (type.getSize() > 0) {
                        out.visitInsn(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
                    }
                };
        method.instructions.insert(call, show(method, result, copy));
    }

    private void addBefore(AbstractInsnNode end, Holder holder, List<FieldNode> fields) {
        InsnList code = holder.method().instructions;
        List<LocalVariableNode> locals = holder.method().localVariables;
        InsnList added = new InsnList();
        Set<String> names = new HashSet<>(Set.of("this"));
        for (LocalVariableNode local : locals == null ? List.<LocalVariableNode>of() : locals) {
            if (code.indexOf(local.start) < code.indexOf(end)
                    && code.indexOf(end) < code.indexOf(local.end)
                    && names.add(local.name)) {
                int load = Type.getType(local.desc).getOpcode(Opcodes.ILOAD);
                added.add(
                        show(
                                holder.method(),
                                holder.variable(local.name, local.desc, local.signature),
                                out -> out.visitVarInsn(load, local.index)));
            }
        }
        for (FieldNode field : fields) {
            if (names.add(field.name)) {
                added.add(
                        show(
                                holder.method(),
                                holder.variable(field.name, field.desc, field.signature),
                                out -> read(out, holder.owner(), field)));
            }
        }
        code.insertBefore(end, added);
    }

    private static void read(GeneratorAdapter out, String owner, FieldNode field) {
        boolean shared = Modifier.isStatic(field.access);
        if (!shared) {
            out.visitVarInsn(Opcodes.ALOAD, 0);
        }
        out.visitFieldInsn(
                shared ? Opcodes.GETSTATIC : Opcodes.GETFIELD, owner, field.name, field.desc);
    }

    /** Those that the class's methods can read, its own first. */
    private List<FieldNode> fieldsOf(ClassNode test) {
        List<FieldNode> fields = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (ClassNode at = test; at != null; at = parentOf(at)) {
            for (FieldNode field : at.fields) {
                boolean inherited =
                        (field.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
                if (names.add(field.name)
                        && (at == test || inherited)
                        && field.value == null
                        && (field.access & Opcodes.ACC_SYNTHETIC) == 0) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private @Nullable ClassNode parentOf(ClassNode node) {
        byte[] bytes = node.superName == null ? null : project.get(dotted(node.superName));
        return bytes == null ? null : CompiledClass.parse(bytes);
    }

    private InsnList show(MethodNode method, ValuePlace spot, Consumer<GeneratorAdapter> load) {
        return HookCalls.write(
                method,
                HeldValues.class,
                out -> {
                    load.accept(out);
                    out.valueOf(Type.getType(spot.descriptor()));
                    out.push(spots.of(spot));
                    out.push(spot.method());
                    out.push(spot.descriptor());
                    out.tell("hold");
                });
    }

    private static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }
}
