package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The two classes through which Surefire's JVM talks to Maven, changed to talk to the engine. The
 * format of that talk differs from version to version, while these methods are the same from 2.12.
 */
final class BooterClasses {

    private static final String REPORTS = "dev/mutastic/worker/reference/SurefireReports";
    private static final String THROWABLE = "java/lang/Throwable";
    private static final List<String> NAMES =
            List.of(
                    "org/apache/maven/surefire/booter/ForkedBooter.class",
                    "org/apache/maven/surefire/booter/ForkingRunListener.class",
                    "org/apache/maven/surefire/api/booter/ForkingRunListener.class");
    private static final Map<String, String> REPORT_OF_METHOD =
            Map.of(
                    "testSetStarting", "started",
                    "testStarting", "started",
                    "testSucceeded", "finished",
                    "testAssumptionFailure", "finished",
                    "testFailed", "failed",
                    "testError", "failed");

    private BooterClasses() {}

    /**
     * By the name of the class file. {@code reruns} is how often a test that fails is run again.
     */
    static Map<String, byte[]> from(List<Path> classPath, int reruns) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (Path jar : classPath) {
            if (Files.isRegularFile(jar) && jar.getFileName().toString().startsWith("surefire-")) {
                try (ZipFile zip = new ZipFile(jar.toFile())) {
                    for (String name : NAMES) {
                        ZipEntry entry = zip.getEntry(name);
                        if (entry != null) {
                            files.putIfAbsent(
                                    name,
                                    changed(zip.getInputStream(entry).readAllBytes(), reruns));
                        }
                    }
                }
            }
        }
        if (!files.containsKey(NAMES.get(0)) || files.size() < 2) {
            throw new SetupException(
                    "The reference mode does not know how this Surefire reports its tests.\nUpgrade Mutastic, or use a Surefire from 2.12.4 to 3.6.");
        }
        return files;
    }

    private static byte[] changed(byte[] bytes, int reruns) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : type.methods) {
            String report = REPORT_OF_METHOD.get(method.name);
            if (report != null && (method.access & Opcodes.ACC_BRIDGE) == 0) {
                replace(
                        method,
                        new VarInsnNode(Opcodes.ALOAD, 1),
                        call(report, "(Ljava/lang/Object;)V"),
                        new InsnNode(Opcodes.RETURN));
            } else if (method.name.equals("listenToShutdownCommands")) {
                // As under a debugger: no Maven is there to send signs of life.
                replace(method, new InsnNode(Opcodes.ACONST_NULL), new InsnNode(Opcodes.ARETURN));
            } else if (method.name.equals("runSuitesInProcess")) {
                reportEnd(method, (type.version & 0xFFFF) >= Opcodes.V1_6);
                method.instructions.insert(call("begin", "(I)V"));
                method.instructions.insert(new LdcInsnNode(reruns));
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void replace(MethodNode method, AbstractInsnNode... code) {
        method.instructions = new InsnList();
        method.tryCatchBlocks.clear();
        method.localVariables = null;
        List.of(code).forEach(method.instructions::add);
    }

    /** {@code try { ...; allRan(); } catch (Throwable e) { brokeOff(e); throw e; }}. */
    private static void reportEnd(MethodNode method, boolean hasFrames) {
        InsnList code = method.instructions;
        for (AbstractInsnNode at : code.toArray()) {
            if (at.getOpcode() == Opcodes.RETURN || at.getOpcode() == Opcodes.ARETURN) {
                code.insertBefore(at, call("allRan", "()V"));
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        code.insert(start);
        code.add(handler);
        if (hasFrames) {
            code.add(new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {THROWABLE}));
        }
        code.add(new InsnNode(Opcodes.DUP));
        code.add(call("brokeOff", "(L" + THROWABLE + ";)V"));
        code.add(new InsnNode(Opcodes.ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, THROWABLE));
    }

    private static MethodInsnNode call(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, REPORTS, name, descriptor);
    }
}
