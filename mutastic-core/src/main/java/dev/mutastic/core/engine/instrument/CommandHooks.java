package dev.mutastic.core.engine.instrument;

import static dev.mutastic.core.engine.instrument.Calls.call;
import static dev.mutastic.core.engine.instrument.Calls.code;
import static dev.mutastic.core.engine.instrument.Calls.push;

import dev.mutastic.worker.agent.CommandOperands;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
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
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Numbers the commands that the project gives to libraries, and tells the worker of each. A command
 * is made for its effect, as in {@code logger.setLevel(FINE);} or {@code Library.mode = 2;}. A call
 * for a result may turn out to be one too.
 */
final class CommandHooks {
    private static final String OPERANDS = Bridges.to(CommandOperands.class);

    private record Numbers(int first, int count, Predicate<AbstractInsnNode> outward) {}

    private final LibraryCalls libraryCalls;
    private final Map<String, Numbers> byMethod = new HashMap<>();

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> methods = new HashMap<>();
    private final List<Integer> queries = new ArrayList<>();
    private final int ofMainCode;

    /** Each of {@code tests} is read once, and not kept. */
    CommandHooks(List<ClassNode> main, Iterable<ClassNode> tests, OutwardCode outwardCode) {
        this.libraryCalls = new LibraryCalls(main, outwardCode);
        main.forEach(this::number);
        this.ofMainCode = names.size();
        for (ClassNode test : tests) {
            // A look loads classes, which it must not do in the middle of loading one.
            if (!String.valueOf(test.superName).endsWith("ClassLoader")) {
                number(test);
            }
        }
    }

    /**
     * Pairs of a call for a result and the method that it calls, which is -1 for a repository's.
     */
    int[] queries() {
        return queries.stream().mapToInt(Integer::intValue).toArray();
    }

    /** The main code's have the numbers below this. */
    int ofMainCode() {
        return ofMainCode;
    }

    /** For each command, the method that gives it. */
    List<String> names() {
        return names;
    }

    /** Reads the method, which must be as it was compiled. Its mutants' guards go in between. */
    Runnable prepare(ClassNode owner, MethodNode method) {
        Numbers numbers = byMethod.get(keyOf(owner, method));
        if (numbers == null) {
            return () -> {};
        }
        List<AbstractInsnNode> commands = in(method, numbers.outward);
        List<AbstractInsnNode> original = Calls.real(method);
        Set<AbstractInsnNode> readBack =
                commands.stream()
                        .filter(each -> ReadBack.feeds(each, original))
                        .collect(Collectors.toSet());
        List<AbstractInsnNode> returns =
                numbers.first < ofMainCode
                        ? original.stream().filter(CommandHooks::isReturn).toList()
                        : List.of();
        return () -> {
            int free = firstFreeLocal(method);
            returns.forEach(
                    each ->
                            method.instructions.insertBefore(
                                    each, call(Calls.COMMANDS, "returns", "()V")));
            for (int i = 0; i < Math.min(commands.size(), numbers.count); i++) {
                int number = numbers.first + i;
                AbstractInsnNode command = commands.get(i);

                method.instructions.insertBefore(command, showOperands(command, number, free));
                if (readBack.contains(command)) {
                    method.instructions.insertBefore(
                            command, code(push(number), call(OPERANDS, "readBack", "(I)V")));
                }
                method.instructions.insertBefore(
                        command, code(push(number), call(Calls.COMMANDS, "before", "(I)V")));
                method.instructions.insert(
                        command, code(push(number), call(Calls.COMMANDS, "after", "(I)V")));
            }
        };
    }

    private void number(ClassNode owner) {
        Predicate<AbstractInsnNode> outward = libraryCalls.in(owner);
        for (MethodNode method : owner.methods) {
            List<AbstractInsnNode> commands = in(method, outward);
            if (!commands.isEmpty()) {
                byMethod.put(
                        keyOf(owner, method), new Numbers(names.size(), commands.size(), outward));
                String name = owner.name.replace('/', '.') + "." + method.name;
                for (AbstractInsnNode command : commands) {
                    if (!isCommand(command, outward) && command instanceof MethodInsnNode call) {
                        queries.add(names.size());
                        queries.add(
                                libraryCalls.isRepository(call.owner)
                                        ? -1
                                        : methods.computeIfAbsent(
                                                call.owner + "." + call.name + call.desc,
                                                unused -> methods.size()));
                    }
                    names.add(name);
                }
            }
        }
    }

    private static List<AbstractInsnNode> in(
            MethodNode method, Predicate<AbstractInsnNode> outward) {
        List<AbstractInsnNode> code = Calls.real(method);
        return code.stream().anyMatch(outward)
                ? code.stream()
                        .filter(
                                each ->
                                        isCommand(each, outward)
                                                || (each instanceof MethodInsnNode
                                                        && outward.test(each)))
                        .toList()
                : List.of();
    }

    /** A library may have handed out one of its own collections. */
    private static boolean isCommand(
            AbstractInsnNode instruction, Predicate<AbstractInsnNode> outward) {
        if (instruction instanceof MethodInsnNode call) {
            AbstractInsnNode next = call.getNext();
            while (next != null && next.getOpcode() < 0) {
                next = next.getNext();
            }
            int opcode = next == null ? -1 : next.getOpcode();
            boolean unused =
                    call.desc.endsWith(")V") || opcode == Opcodes.POP || opcode == Opcodes.POP2;
            return !call.name.equals("<init>")
                    && (outward.test(call)
                            ? unused || call.desc.endsWith(")Z")
                            : unused && call.owner.startsWith("java/util/"));
        }
        return instruction instanceof FieldInsnNode field
                && (field.getOpcode() == Opcodes.PUTSTATIC || field.getOpcode() == Opcodes.PUTFIELD)
                && outward.test(field);
    }

    /** The arguments wait in new local variables, while the worker sees what lies under them. */
    private static InsnList showOperands(AbstractInsnNode command, int number, int free) {
        Type[] types =
                command instanceof MethodInsnNode call
                        ? Type.getArgumentTypes(call.desc)
                        : new Type[] {Type.getType(((FieldInsnNode) command).desc)};
        InsnList shown = new InsnList();
        for (int i = types.length - 1; i >= 0; i--) {
            shown.add(new VarInsnNode(types[i].getOpcode(Opcodes.ISTORE), free + 2 * i));
        }
        if (command.getOpcode() != Opcodes.INVOKESTATIC
                && command.getOpcode() != Opcodes.PUTSTATIC
                && command.getOpcode() != Opcodes.INVOKESPECIAL) {
            shown.add(show(Type.getType(Object.class), 0, number));
        }
        for (int i = 0; i < types.length; i++) {
            shown.add(new VarInsnNode(types[i].getOpcode(Opcodes.ILOAD), free + 2 * i));
            shown.add(show(types[i], i + 1, number));
            if (types[i].getOpcode(Opcodes.ILOAD) == Opcodes.ALOAD) {
                // A test may wait for the object to be collected.
                shown.add(
                        code(
                                new InsnNode(Opcodes.ACONST_NULL),
                                new VarInsnNode(Opcodes.ASTORE, free + 2 * i)));
            }
        }
        return shown;
    }

    /** Leaves the value on the stack. */
    private static InsnList show(Type type, int place, int number) {
        InsnList shown = code(new InsnNode(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
        String as =
                switch (type.getSort()) {
                    case Type.OBJECT, Type.ARRAY -> "Ljava/lang/Object;";
                    case Type.FLOAT, Type.DOUBLE -> "D";
                    default -> "J";
                };
        if (as.length() == 1 && type.getSize() == 1) {
            shown.add(new InsnNode(as.equals("D") ? Opcodes.F2D : Opcodes.I2L));
        }
        shown.add(code(push(place), push(number), call(OPERANDS, "operand", "(" + as + "II)V")));
        return shown;
    }

    /** Guards and probes use some beyond the method's own. */
    private static int firstFreeLocal(MethodNode method) {
        IntStream used =
                Calls.real(method).stream()
                        .mapToInt(each -> each instanceof VarInsnNode local ? local.var + 2 : 0);
        return Math.max(method.maxLocals, used.max().orElse(0));
    }

    private static boolean isReturn(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN
                && instruction.getOpcode() <= Opcodes.RETURN;
    }

    private static String keyOf(ClassNode owner, MethodNode method) {
        return owner.name + "." + method.name + method.desc;
    }
}
