package dev.mutastic.core.mutants.skip;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Knows the calls of logging libraries. */
final class Loggers {
    private static final Set<String> LOGGERS =
            Set.of(
                    "org/slf4j/Logger",
                    "org/apache/logging/log4j/Logger",
                    "org/apache/log4j/Logger",
                    "org/apache/log4j/Category",
                    "org/apache/commons/logging/Log",
                    "org/jboss/logging/Logger",
                    "java/util/logging/Logger",
                    "java/lang/System$Logger",
                    "mu/KLogger",
                    "io/github/oshai/kotlinlogging/KLogger");

    private static final Set<String> BUILDERS =
            Set.of("org/slf4j/spi/LoggingEventBuilder", "org/apache/logging/log4j/LogBuilder");

    private static final Pattern WRITES =
            Pattern.compile(
                    "(trace|debug|info|warn|error|fatal|log)[fv]?|warning|severe|config|fine|finer"
                            + "|finest|logp|logrb|entering|exiting|throwing|catching|printf");

    private static final Pattern ASKS = Pattern.compile("is\\w*Enabled\\w*|isLoggable");

    private Loggers() {}

    static boolean writes(MethodInsnNode call) {
        if (call.name.equals("printStackTrace")) {
            return call.desc.equals("()V");
        }
        return (LOGGERS.contains(call.owner) || BUILDERS.contains(call.owner))
                && call.desc.endsWith(")V")
                && WRITES.matcher(call.name).matches();
    }

    static boolean asksLevel(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && LOGGERS.contains(call.owner)
                && ASKS.matcher(call.name).matches();
    }

    /** Whether the call gets a logger, asks for its level, or adds to an entry. */
    static boolean prepares(AbstractInsnNode instruction) {
        return asksLevel(instruction)
                || fetches(instruction)
                || (instruction instanceof MethodInsnNode call
                        && BUILDERS.contains(Type.getReturnType(call.desc).getInternalName()));
    }

    static boolean fetches(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && call.getOpcode() == Opcodes.INVOKESTATIC
                && (call.name.equals("getLogger") || call.name.equals("getLog"))
                && LOGGERS.contains(Type.getReturnType(call.desc).getInternalName());
    }
}
