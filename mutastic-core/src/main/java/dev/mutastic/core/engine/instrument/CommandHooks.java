package dev.mutastic.core.engine.instrument;

import static dev.mutastic.core.engine.instrument.Calls.call;
import static dev.mutastic.core.engine.instrument.Calls.code;
import static dev.mutastic.core.engine.instrument.Calls.push;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.agent.HandedObjects;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Numbers the commands that the main code gives to libraries, and tells the worker of each. A
 * command is made for its effect, as in {@code logger.setLevel(FINE);} or {@code Library.mode =
 * 2;}. A call for a result may be one too, if it hands over an object.
 */
final class CommandHooks {
    private record Numbers(int first, int count) {}

    private final OutwardCode outwardCode;
    private final Map<String, Numbers> byMethod = new HashMap<>();

    /** The project's interfaces that a library may implement, as Spring Data does a repository. */
    private final Set<String> repositories;

    private final List<String> names = new ArrayList<>();

    private final int[] queries;

    CommandHooks(List<CompiledClass> classes, OutwardCode outwardCode) {
        this.outwardCode = outwardCode;
        this.repositories =
                classes.stream()
                        .map(CompiledClass::node)
                        .filter(
                                node ->
                                        (node.access & Opcodes.ACC_INTERFACE) != 0
                                                && outwardCode.surround(node))
                        .map(node -> node.name)
                        .collect(Collectors.toSet());
        IntStream.Builder forResult = IntStream.builder();
        for (CompiledClass owner : classes) {
            for (MethodNode method : owner.node().methods) {
                List<AbstractInsnNode> commands = in(method);
                if (!commands.isEmpty()) {
                    byMethod.put(
                            keyOf(owner.node(), method),
                            new Numbers(names.size(), commands.size()));
                    for (AbstractInsnNode command : commands) {
                        if (!isCommand(command)) {
                            forResult.add(names.size());
                        }
                        names.add(owner.name() + "." + method.name);
                    }
                }
            }
        }
        this.queries = forResult.build().toArray();
    }

    /** The numbers of the calls for a result. */
    int[] queries() {
        return queries.clone();
    }

    /** For each command, the method that gives it. */
    List<String> names() {
        return names;
    }

    /** Reads the method, which must be as it was compiled. Its mutants' guards go in between. */
    Runnable prepare(ClassNode owner, MethodNode method) {
        Numbers numbers = byMethod.get(keyOf(owner, method));
        List<AbstractInsnNode> commands = numbers == null ? List.of() : in(method);
        Set<AbstractInsnNode> forResult =
                commands.stream().filter(each -> !isCommand(each)).collect(Collectors.toSet());
        return () -> {
            for (int i = 0; numbers != null && i < Math.min(commands.size(), numbers.count); i++) {
                int number = numbers.first + i;
                if (forResult.contains(commands.get(i))) {
                    method.instructions.insertBefore(
                            commands.get(i),
                            showArguments((MethodInsnNode) commands.get(i), number));
                }
                method.instructions.insertBefore(
                        commands.get(i),
                        code(push(number), call(Calls.COMMANDS, "before", "(I)V")));
                method.instructions.insert(
                        commands.get(i), code(push(number), call(Calls.COMMANDS, "after", "(I)V")));
            }
        };
    }

    private List<AbstractInsnNode> in(MethodNode method) {
        List<AbstractInsnNode> code = Calls.real(method);
        return code.stream().anyMatch(this::isOutward)
                ? code.stream().filter(each -> isCommand(each) || handsOverObject(each)).toList()
                : List.of();
    }

    /** A library may have handed out one of its own collections. */
    private boolean isCommand(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            int next = call.getNext() == null ? -1 : call.getNext().getOpcode();
            boolean unused =
                    call.desc.endsWith(")V") || next == Opcodes.POP || next == Opcodes.POP2;
            return !call.name.equals("<init>")
                    && (isOutward(call)
                            ? unused || call.desc.endsWith(")Z")
                            : unused && call.owner.startsWith("java/util/"));
        }
        return instruction instanceof FieldInsnNode field
                && (field.getOpcode() == Opcodes.PUTSTATIC || field.getOpcode() == Opcodes.PUTFIELD)
                && outwardCode.isContact(field);
    }

    private boolean handsOverObject(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && isOutward(call)
                && showArguments(call, 0).size() > 0;
    }

    /** The last two, which need no local variable to be reached. */
    private static InsnList showArguments(MethodInsnNode call, int number) {
        Type[] types = Type.getArgumentTypes(call.desc);
        int last = types.length - 1;
        InsnList shown = new InsnList();
        if (last >= 0 && isObject(types[last])) {
            shown.add(new InsnNode(Opcodes.DUP));
            shown.add(handing(number));
        }
        if (last >= 1 && isObject(types[last - 1]) && types[last].getSize() == 1) {
            shown.add(code(new InsnNode(Opcodes.DUP2), new InsnNode(Opcodes.POP)));
            shown.add(handing(number));
        }
        return shown;
    }

    private static InsnList handing(int number) {
        return code(
                push(number),
                call(Bridges.to(HandedObjects.class), "handing", "(Ljava/lang/Object;I)V"));
    }

    private static boolean isObject(Type type) {
        return type.getSort() == Type.OBJECT && !type.equals(Type.getType(Class.class));
    }

    private boolean isOutward(AbstractInsnNode instruction) {
        return outwardCode.isContact(instruction)
                || (instruction instanceof MethodInsnNode call
                        && repositories.contains(call.owner));
    }

    private static String keyOf(ClassNode owner, MethodNode method) {
        return owner.name + "." + method.name + method.desc;
    }
}
