package dev.mutastic.core.engine.instrument;

import dev.mutastic.worker.agent.ChildJvms;
import dev.mutastic.worker.agent.ClassReads;
import dev.mutastic.worker.agent.ClassStandIns;
import dev.mutastic.worker.agent.CommandOperands;
import dev.mutastic.worker.agent.CopiedClasses;
import dev.mutastic.worker.agent.Differs;
import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.Entered;
import dev.mutastic.worker.agent.FileCalls;
import dev.mutastic.worker.agent.FileReads;
import dev.mutastic.worker.agent.LibraryCommands;
import dev.mutastic.worker.agent.Memo;
import dev.mutastic.worker.agent.OutwardCalls;
import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.Reached;
import dev.mutastic.worker.agent.Reads;
import dev.mutastic.worker.agent.SharedObjects;
import dev.mutastic.worker.agent.SocketCalls;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.agent.ThreadCalls;
import dev.mutastic.worker.agent.Transactions;
import dev.mutastic.worker.agent.UnseenWriters;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The names by which instrumented code knows the agent. A class loader need not delegate anything
 * but {@code java.*}, so each agent class gets an empty subclass there, which inherits its statics.
 */
public final class Bridges {
    static final String PACKAGE = "java/mutastic/";

    private Bridges() {}

    /** By internal name. Only the boot class loader may define them. */
    public static Map<String, byte[]> classFiles() {
        Map<String, byte[]> files = new HashMap<>();
        for (Class<?> target :
                List.of(
                        Switch.class,
                        Steps.class,
                        Entered.class,
                        Probes.class,
                        Differs.class,
                        Statics.class,
                        Effects.class,
                        ClassStandIns.class,
                        ClassReads.class,
                        ChildJvms.class,
                        Reached.class,
                        FileCalls.class,
                        UnseenWriters.class,
                        SocketCalls.class,
                        ThreadCalls.class,
                        FileReads.class,
                        Reads.class,
                        OutwardCalls.class,
                        LibraryCommands.class,
                        SharedObjects.class,
                        CopiedClasses.class,
                        CommandOperands.class,
                        Transactions.class,
                        Memo.class)) {
            ClassWriter writer = new ClassWriter(0);
            writer.visit(
                    Opcodes.V1_8,
                    Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SUPER,
                    to(target),
                    null,
                    Type.getInternalName(target),
                    null);
            files.put(to(target), writer.toByteArray());
        }
        return files;
    }

    static String to(Class<?> target) {
        return PACKAGE + target.getSimpleName();
    }
}
