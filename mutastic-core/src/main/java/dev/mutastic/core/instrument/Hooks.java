package dev.mutastic.core.instrument;

import java.util.Collection;
import java.util.List;
import java.util.Map;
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
    private static final String PATH = "Ljava/nio/file/Path;";
    private static final String PROVIDER = "sun.nio.fs.AbstractFileSystemProvider";
    private static final String ONE = "(Ljava/lang/Object;)V";
    private static final String TWO = "(Ljava/lang/Object;Ljava/lang/Object;)V";

    /**
     * At the start of each method whose name and descriptor begin so, passes locals to {@code
     * Effects}. One that names no local for its argument passes the method's result instead.
     */
    private record Hook(
            String owner, String signature, String target, String descriptor, int... locals) {
        boolean takesResult() {
            return locals.length < Type.getArgumentCount(descriptor);
        }

        void call(MethodVisitor code) {
            code.visitMethodInsn(Opcodes.INVOKESTATIC, Calls.EFFECTS, target, descriptor, false);
        }
    }

    private static final List<Hook> HOOKS =
            List.of(
                    new Hook("java.lang.Shutdown", "exit(I)", "exiting", "(I)V", 0),
                    new Hook("java.lang.Shutdown", "halt(I)", "exiting", "(I)V", 0),
                    new Hook("java.lang.ProcessImpl", "start(", "startingProcess", "()V"),
                    new Hook("sun.nio.ch.Net", "socket(", "reachingOut", "()V"),
                    new Hook("sun.nio.ch.Net", "serverSocket(", "reachingOut", "()V"),
                    new Hook("sun.nio.ch.UnixDomainSockets", "socket(", "reachingOut", "()V"),
                    new Hook("java.net.AbstractPlainSocketImpl", "create(", "reachingOut", "()V"),
                    new Hook(
                            "java.net.AbstractPlainDatagramSocketImpl",
                            "create(",
                            "reachingOut",
                            "()V"),
                    new Hook(
                            "java.net.InetAddress$NameServiceAddresses",
                            "get(",
                            "reachingOut",
                            "()V"),
                    new Hook("java.io.File", "set", "reachingOut", "()V"),
                    new Hook("java.nio.file.Files", "set", "reachingOut", "()V"),
                    new Hook(
                            "java.nio.channels.AsynchronousFileChannel",
                            "open(",
                            "reachingOut",
                            "()V"),
                    new Hook("java.io.File", "delete()", "deleting", ONE, 0),
                    new Hook("java.io.File", "deleteOnExit()", "deleting", ONE, 0),
                    new Hook("java.io.File", "mkdir()", "making", ONE, 0),
                    new Hook("java.io.File$TempDirectory", "generateFile(", "making", ONE),
                    new Hook("java.nio.file.Files", "createDirectory(", "making", ONE, 0),
                    new Hook("java.nio.file.Files", "createSymbolicLink(", "making", ONE, 0),
                    new Hook("java.nio.file.Files", "createLink(", "making", ONE, 0),
                    new Hook(
                            "sun.nio.fs.UnixSecureDirectoryStream",
                            "implDelete(",
                            "deletingIn",
                            TWO,
                            0,
                            1),
                    new Hook("java.io.File", "createNewFile()", "writing", ONE, 0),
                    new Hook("java.io.File", "renameTo(", "writing", ONE, 0),
                    new Hook("java.io.File", "renameTo(", "writing", ONE, 1),
                    new Hook("java.io.FileInputStream", "open(", "reading", ONE, 1),
                    new Hook(
                            "java.io.FileOutputStream",
                            "open(",
                            "appending",
                            "(Ljava/lang/Object;Z)V",
                            1,
                            2),
                    new Hook(
                            "java.io.RandomAccessFile",
                            "<init>(Ljava/io/File;Ljava/lang/String;)",
                            "opening",
                            TWO,
                            1,
                            2),
                    new Hook(PROVIDER, "delete(", "deleting", ONE, 1),
                    new Hook(PROVIDER, "deleteIfExists(", "deleting", ONE, 1),
                    new Hook("java.nio.file.Files", "newInputStream(", "reading", ONE, 0),
                    new Hook("java.nio.file.Files", "newOutputStream(", "writing", ONE, 0),
                    new Hook(
                            "java.nio.file.Files",
                            "newByteChannel(" + PATH + "Ljava/util/Set;",
                            "opening",
                            TWO,
                            0,
                            1),
                    new Hook("java.nio.file.Files", "copy(" + PATH + PATH, "reading", ONE, 0),
                    new Hook("java.nio.file.Files", "copy(" + PATH + PATH, "writing", ONE, 1),
                    new Hook("java.nio.file.Files", "move(", "writing", ONE, 0),
                    new Hook("java.nio.file.Files", "move(", "writing", ONE, 1),
                    new Hook(
                            "java.nio.channels.FileChannel",
                            "open(" + PATH + "Ljava/util/Set;",
                            "opening",
                            TWO,
                            0,
                            1),
                    new Hook(
                            "sun.nio.ch.Net",
                            "bind(Ljava/net/ProtocolFamily;",
                            "binding",
                            "(I)V",
                            3),
                    new Hook("java.net.AbstractPlainSocketImpl", "bind(", "binding", "(I)V", 2),
                    new Hook(
                            "java.net.AbstractPlainDatagramSocketImpl",
                            "bind(",
                            "binding",
                            "(I)V",
                            1));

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

    public static byte[] addTo(String name, byte[] bytes) {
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
                                HOOKS.stream()
                                        .filter(
                                                hook ->
                                                        hook.owner().equals(name)
                                                                && signature.startsWith(
                                                                        hook.signature()))
                                        .toList();
                        boolean stops = signature.equals(STOPS.get(name));
                        return hooks.isEmpty() && !stops
                                ? next
                                : new Prologue(next, hooks, stops, frames);
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static final class Prologue extends MethodVisitor {
        private final List<Hook> hooks;
        private final boolean stops;
        private final boolean frames;

        Prologue(MethodVisitor next, List<Hook> hooks, boolean stops, boolean frames) {
            super(Opcodes.ASM9, next);
            this.hooks = hooks;
            this.stops = stops;
            this.frames = frames;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            for (Hook hook : hooks) {
                if (hook.takesResult()) {
                    continue;
                }
                Type[] parameters = Type.getArgumentTypes(hook.descriptor());
                for (int i = 0; i < parameters.length; i++) {
                    visitVarInsn(parameters[i].getOpcode(Opcodes.ILOAD), hook.locals()[i]);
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
                if (opcode == Opcodes.ARETURN && hook.takesResult()) {
                    super.visitInsn(Opcodes.DUP);
                    hook.call(this);
                }
            }
            super.visitInsn(opcode);
        }

        @Override
        public void visitMaxs(int stack, int locals) {
            super.visitMaxs(stack + 2, locals);
        }
    }
}
