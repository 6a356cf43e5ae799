package dev.mutastic.core.engine.instrument;

import dev.mutastic.worker.agent.CopiedClasses;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Transactions;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Has the JDK report files, ports and exits to the worker, whichever library makes the call, and
 * lets the test frameworks be stopped at the first failure. A hook that matches nothing is
 * harmless.
 */
public final class Hooks {
    private static final List<Hook> HOOKS =
            Stream.of(
                            ReadHooks.all(),
                            StandInHooks.files(),
                            EffectHooks.all(),
                            StandInHooks.processes(),
                            reflection(),
                            adders(),
                            objectStreams())
                    .flatMap(List::stream)
                    .toList();

    /** For any driver's class. */
    private static final List<Hook> JDBC =
            Stream.concat(
                            Stream.of("", "Update", "LargeUpdate", "Batch", "LargeBatch")
                                    .map(
                                            kind ->
                                                    Hook.of(
                                                            "",
                                                            "execute" + kind + "(",
                                                            Transactions.class,
                                                            "executing",
                                                            0)),
                            Stream.of(
                                    Hook.of("", "executeQuery(", Transactions.class, "querying", 0),
                                    Hook.of("", "commit()", Transactions.class, "committing", 0),
                                    Hook.of(
                                            "",
                                            "rollback()",
                                            Transactions.class,
                                            "rollingBack",
                                            0)))
                    .toList();

    /** Methods that run a test or a class, and return at once when the worker has stopped. */
    private static final Map<String, String> STOPS =
            Map.of(
                    "org.junit.platform.engine.support.hierarchical.NodeTestTask", "execute()V",
                    "org.junit.runners.ParentRunner",
                            "run(Lorg/junit/runner/notification/RunNotifier;)V",
                    "org.junit.runners.BlockJUnit4ClassRunner",
                            "runChild(Lorg/junit/runners/model/FrameworkMethod;Lorg/junit/runner/notification/RunNotifier;)V",
                    "junit.framework.TestCase", "run(Ljunit/framework/TestResult;)V");

    private Hooks() {}

    public static List<String> classes() {
        return Stream.of(
                        HOOKS.stream().map(Hook::owner).toList(),
                        STOPS.keySet(),
                        Memoised.METHODS.keySet())
                .flatMap(Collection::stream)
                .distinct()
                .toList();
    }

    /** Those through which tests act outside their JVM, or read a class. They are all the JDK's. */
    public static List<String> effectClasses() {
        return Stream.concat(
                        EffectHooks.all().stream().map(Hook::owner), Stream.of(StandInHooks.ZIP))
                .distinct()
                .toList();
    }

    public static byte[] addTo(String name, byte[] bytes) {
        return add(HOOKS, name, bytes);
    }

    /** For a JVM that a test starts, which only passes the stand-ins on. */
    public static byte[] addForChild(String name, byte[] bytes) {
        return add(StandInHooks.processes(), name, bytes);
    }

    private static byte[] add(List<Hook> table, String name, byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        boolean frames = reader.readUnsignedShort(6) >= Opcodes.V1_6;
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access,
                            String method,
                            String descriptor,
                            @Nullable String generic,
                            String @Nullable [] exceptions) {
                        MethodVisitor next =
                                super.visitMethod(access, method, descriptor, generic, exceptions);
                        String signature = method + descriptor;
                        if (Memoised.suits(name, access, method, descriptor)) {
                            return new Memoised(next, method, descriptor, frames);
                        }
                        List<Hook> hooks =
                                Stream.concat(
                                                table.stream()
                                                        .filter(hook -> hook.owner().equals(name)),
                                                jdbcHooks(access, exceptions))
                                        .filter(hook -> signature.startsWith(hook.signature()))
                                        .toList();
                        boolean stops = signature.equals(STOPS.get(name));
                        return hooks.isEmpty() && !stops
                                ? next
                                : new Hooked(next, hooks, stops, frames);
                    }
                },
                0);
        return writer.toByteArray();
    }

    /** A test may read a private static field that none of its code names. */
    private static List<Hook> reflection() {
        return Stream.of("get(", "getBoolean(", "getInt(", "getLong(", "getDouble(")
                .map(
                        getter ->
                                Hook.of(
                                        "java.lang.reflect.Field",
                                        getter,
                                        Statics.class,
                                        "reflecting",
                                        0))
                .toList();
    }

    /** An adder that nothing reads carries nothing from one test to the next. */
    private static List<Hook> adders() {
        return Stream.<Class<?>>of(LongAdder.class, DoubleAdder.class)
                .map(adder -> Hook.of(adder.getName(), "sum", Statics.class, "readingAdder"))
                .toList();
    }

    private static List<Hook> objectStreams() {
        return List.of(
                Hook.of(
                        "java.io.ObjectInputStream",
                        "latestUserDefinedLoader(",
                        CopiedClasses.class,
                        "forObjectStream"));
    }

    private static Stream<Hook> jdbcHooks(int access, String @Nullable [] exceptions) {
        boolean jdbc =
                (access & Opcodes.ACC_STATIC) == 0
                        && exceptions != null
                        && List.of(exceptions).contains("java/sql/SQLException");
        return jdbc ? JDBC.stream() : Stream.empty();
    }

    private static final class Hooked extends MethodVisitor {
        private final List<Hook> hooks;
        private final boolean stops;
        private final boolean frames;

        Hooked(MethodVisitor next, List<Hook> hooks, boolean stops, boolean frames) {
            super(Opcodes.ASM9, next);
            this.hooks = hooks;
            this.stops = stops;
            this.frames = frames;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            for (Hook hook : hooks) {
                if (hook.isAtReturn()) {
                    continue;
                }
                Type[] parameters = Type.getArgumentTypes(hook.descriptor());
                for (int i = 0; i < parameters.length; i++) {
                    visitVarInsn(parameters[i].getOpcode(Opcodes.ILOAD), hook.locals().get(i));
                }
                hook.call(this);
            }
            if (stops) {
                Label proceed = new Label();
                visitFieldInsn(Opcodes.GETSTATIC, Calls.SWITCH, "stopped", "Z");
                visitJumpInsn(Opcodes.IFEQ, proceed);
                visitInsn(Opcodes.RETURN);
                visitLabel(proceed);
                if (frames) {
                    visitFrame(Opcodes.F_SAME, 0, null, 0, null);
                }
                visitInsn(Opcodes.NOP);
            }
        }

        @Override
        public void visitInsn(int opcode) {
            for (Hook hook : hooks) {
                if (hook.isAtReturn() && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                    if (opcode != Opcodes.ARETURN) {
                        visitVarInsn(Opcodes.ALOAD, 0);
                    } else if (!hook.answers()) {
                        super.visitInsn(Opcodes.DUP);
                    }
                    hook.call(this);
                }
            }
            super.visitInsn(opcode);
        }

        @Override
        public void visitMaxs(int stack, int locals) {
            super.visitMaxs(stack + 4, locals);
        }
    }
}
