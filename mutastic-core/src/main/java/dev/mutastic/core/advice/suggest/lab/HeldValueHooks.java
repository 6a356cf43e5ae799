package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.HookCalls;
import dev.mutastic.core.mutants.bytecode.MethodEdits;
import dev.mutastic.worker.lab.HeldValues;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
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
 * fields. Their helpers show the results of their calls. What it adds never branches, so it needs
 * no frames.
 */
final class HeldValueHooks {
    private static final int NO_TEST =
            Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;

    private final Map<String, byte[]> project;
    private final Map<String, Boolean> mocking = new ConcurrentHashMap<>();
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
        Set<String> called = calledWithin(test);
        boolean mocks = mentionsMockito(bytes);
        return MethodEdits.apply(
                bytes,
                (owner, method) -> {
                    if (!method.desc.endsWith(")V") || method.name.startsWith("<")) {
                        return;
                    }
                    if (called.contains(method.name + method.desc) && isHelper(method)) {
                        addToHelper(owner.name, method);
                    } else if ((method.access & NO_TEST) == 0 && method.instructions.size() > 0) {
                        addTo(owner.name, method, fields);
                        if (mocks) {
                            showMocks(owner.name, method, fields);
                        }
                    }
                });
    }

    /** Takes a binary name. */
    boolean usesMocks(String testClass) {
        return mocking.computeIfAbsent(
                testClass, key -> project.containsKey(key) && mentionsMockito(project.get(key)));
    }

    private static boolean mentionsMockito(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1).contains("org/mockito/");
    }

    private static Set<String> calledWithin(ClassNode test) {
        Set<String> called = new HashSet<>();
        for (MethodNode method : test.methods) {
            for (AbstractInsnNode at : method.instructions) {
                if (at instanceof MethodInsnNode call && call.owner.equals(test.name)) {
                    called.add(call.name + call.desc);
                }
            }
        }
        return called;
    }

    /** One that only asserts has no call of its own to look at, and one test may call another. */
    private static boolean isHelper(MethodNode method) {
        return method.visibleAnnotations == null
                && !(method.name + method.desc).matches("(assert|verify).*|test.*\\(\\)V");
    }

    private void addToHelper(String owner, MethodNode method) {
        Map<String, Integer> calls = new HashMap<>();
        int line = 0;
        for (AbstractInsnNode at : method.instructions.toArray()) {
            if (at instanceof LineNumberNode number) {
                line = number.line;
            } else if (at instanceof MethodInsnNode call && !GuardHooks.isOurs(call.owner)) {
                int ordinal = calls.merge(line + call.name, 1, Integer::sum) - 1;
                if (!call.name.equals("<init>") && InputHooks.isOfTheScenario(call)) {
                    ValuePlace result =
                            new Holder(owner, method, line)
                                    .result(ValuePlace.Kind.RESULT_IN_HELPER, call, ordinal);
                    Consumer<HookCalls> begin =
                            out -> {
                                out.push(spots.of(result));
                                out.tell("callInHelper");
                            };
                    method.instructions.insertBefore(
                            call, HookCalls.write(method, HeldValues.class, begin));
                    showResult(method, call, result);
                }
            }
        }
    }

    private void showMocks(String owner, MethodNode method, List<FieldNode> fields) {
        InputHooks given = new InputHooks(inputs, method);
        for (FieldNode field : fields) {
            if (!Modifier.isStatic(field.access) && field.desc.startsWith("L")) {
                method.instructions.insert(given.meet(field.name, out -> read(out, owner, field)));
            }
        }
        given.meetVariables();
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

        ValuePlace result(ValuePlace.Kind kind, MethodInsnNode call, int ordinal) {
            return new ValuePlace(
                    owner,
                    method.name,
                    kind,
                    call.name,
                    Type.getReturnType(call.desc).getDescriptor(),
                    null,
                    line,
                    ordinal);
        }
    }

    private void addAround(MethodInsnNode call, Holder holder, int ordinal, int input) {
        MethodNode method = holder.method();
        ValuePlace result = holder.result(ValuePlace.Kind.RESULT, call, ordinal);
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
        showResult(method, call, result);
    }

    private void showResult(MethodNode method, MethodInsnNode call, ValuePlace result) {
        Type type = Type.getReturnType(call.desc);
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
                    out.push(
                            spot.kind() == ValuePlace.Kind.RESULT_IN_HELPER
                                    ? HeldValues.ANY_TEST
                                    : spot.method());
                    out.push(spot.descriptor());
                    out.tell("hold");
                });
    }

    private static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }
}
