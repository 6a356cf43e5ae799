package dev.mutastic.core.mutants.bytecode;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes calls to the static methods of one class, to be added to a method. The code never
 * branches, so it needs no frames, and it keeps values in locals beyond the method's own.
 */
public final class HookCalls extends GeneratorAdapter {
    private static final Type OBJECT = Type.getType(Object.class);

    private static final Map<Class<?>, Map<String, Method>> HOOKS = new ConcurrentHashMap<>();

    private final MethodNode written;
    private final int firstFree;
    private final Class<?> hooks;

    private HookCalls(MethodNode written, int firstFree, Class<?> hooks) {
        super(Opcodes.ASM9, written, Opcodes.ACC_STATIC, "", "()V");
        this.written = written;
        this.firstFree = firstFree;
        this.hooks = hooks;
    }

    /**
     * @param hooks has the methods to call, no two of one name
     */
    public static InsnList write(MethodNode into, Class<?> hooks, Consumer<HookCalls> writer) {
        MethodNode written = new MethodNode();
        writer.accept(new HookCalls(written, into.maxLocals, hooks));
        return written.instructions;
    }

    /** The slots are the method's own, and must not be renumbered. */
    @Override
    public void visitVarInsn(int opcode, int slot) {
        written.visitVarInsn(opcode, slot);
    }

    /** Moves the value on top into the spare local of this number. */
    public void keep(Type type, int number) {
        visitVarInsn(type.getOpcode(Opcodes.ISTORE), firstFree + 2 * number);
    }

    public void recall(Type type, int number) {
        visitVarInsn(type.getOpcode(Opcodes.ILOAD), firstFree + 2 * number);
    }

    /** A boxed copy of the value on top, or null for none. */
    public void copy(Type type) {
        if (type.getSize() > 0) {
            visitInsn(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
        }
        valueOf(type);
    }

    /**
     * Shows the operands of a call that is about to be made. It uses one spare local for each
     * argument.
     *
     * @param show takes from the stack the receiver or null, and an array of the wanted arguments
     */
    public void showOperands(MethodInsnNode call, IntPredicate wanted, Runnable show) {
        Type[] types = Type.getArgumentTypes(call.desc);
        int[] shown = IntStream.range(0, types.length).filter(wanted).toArray();
        for (int i = types.length - 1; i >= 0; i--) {
            keep(types[i], i);
        }
        boolean hasReceiver =
                call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
        visitInsn(hasReceiver ? Opcodes.DUP : Opcodes.ACONST_NULL);
        push(shown.length);
        newArray(OBJECT);
        for (int i = 0; i < shown.length; i++) {
            dup();
            push(i);
            recall(types[shown[i]], shown[i]);
            valueOf(types[shown[i]]);
            arrayStore(OBJECT);
        }
        show.run();
        for (int i = 0; i < types.length; i++) {
            recall(types[i], i);
        }
    }

    /** Calls a hook with what is on the stack, and then these. */
    public void tell(String hook, int... lastArguments) {
        IntStream.of(lastArguments).forEach(this::push);
        invokeStatic(
                Type.getType(hooks), HOOKS.computeIfAbsent(hooks, HookCalls::methodsOf).get(hook));
    }

    private static Map<String, Method> methodsOf(Class<?> hooks) {
        return Stream.of(hooks.getDeclaredMethods())
                .map(Method::getMethod)
                .collect(Collectors.toMap(Method::getName, method -> method));
    }
}
