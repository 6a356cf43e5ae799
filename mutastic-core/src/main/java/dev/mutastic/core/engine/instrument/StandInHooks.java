package dev.mutastic.core.engine.instrument;

import dev.mutastic.worker.agent.ChildJvms;
import dev.mutastic.worker.agent.ClassReads;
import dev.mutastic.worker.agent.ClassStandIns;
import java.util.ArrayList;
import java.util.List;

/** The places where Java code gets at a class file, by itself or through another JVM. */
final class StandInHooks {
    static final String ZIP = "java.util.zip.ZipFile";
    private static final String PROCESS = "java.lang.ProcessImpl";

    private StandInHooks() {}

    /**
     * These follow the {@link ReadHooks}, since the cache must know the user's file, and precede
     * the {@link EffectHooks}, since a write goes to the stand-in.
     */
    static List<Hook> files() {
        List<Hook> hooks = new ArrayList<>();
        hooks.add(file("java.io.FileInputStream", "open(", "readingName"));
        hooks.add(file("java.io.RandomAccessFile", "open(", "readingName"));
        hooks.add(file("java.io.FileOutputStream", "open(", "name"));
        hooks.add(Hook.of("java.io.File", "length(", ClassStandIns.class, "file", 0));
        for (String system : List.of("Unix", "Windows")) {
            String provider = "sun.nio.fs." + system + "FileSystemProvider";
            hooks.add(file(provider, "newByteChannel(", "readingPath"));
            hooks.add(file(provider, "newFileChannel(", "readingPath"));
            hooks.add(file(provider, "newAsynchronousFileChannel(", "readingPath"));
            hooks.add(file(provider, "copy(", "readingPath"));
            hooks.add(file(provider, "readAttributes(", "path"));
        }
        hooks.add(Hook.of(ZIP, "<init>(Ljava/io/File;IL", ClassStandIns.class, "readingZip", 1));
        // What javap throws, and catches, in the JDKs that have no class file API.
        String invalidIndex = "com.sun.tools.classfile.ConstantPool$InvalidIndex";
        hooks.add(Hook.of(invalidIndex, "<init>(I", ClassReads.class, "decoding", 1));
        String withMessage = "<init>(Ljava/lang/String;";
        hooks.add(
                Hook.of(
                        "java.lang.RuntimeException",
                        withMessage,
                        ClassReads.class,
                        "throwing",
                        1));
        return hooks;
    }

    /** These come last, so that all others see the command as the test gave it. */
    static List<Hook> processes() {
        return List.of(
                Hook.of(PROCESS, "start(", ChildJvms.class, "environment", 1, 0),
                Hook.of(PROCESS, "start(", ChildJvms.class, "command", 0, 2),
                Hook.of(PROCESS, "start(", ChildJvms.class, "started"));
    }

    private static Hook file(String owner, String signature, String method) {
        return Hook.of(owner, signature, ClassStandIns.class, method, 1);
    }
}
