package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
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

    /** What any other library's logger is told by. */
    private static final Set<String> LEVELS =
            Set.of("trace", "debug", "info", "warn", "warning", "error", "fatal");

    private static final Set<String> DEBUGGING =
            Set.of(
                    "debug",
                    "DEBUG",
                    "debugEnabled",
                    "debugMode",
                    "isDebug",
                    "isDebugEnabled",
                    "getDebug",
                    "trace",
                    "TRACE");

    private Loggers() {}

    static boolean writes(CompiledClass from, MethodInsnNode call) {
        if (call.name.equals("printStackTrace")) {
            return call.desc.equals("()V");
        } else if (!call.desc.endsWith(")V")) {
            return false;
        } else if (LOGGERS.contains(call.owner) || BUILDERS.contains(call.owner)) {
            return WRITES.matcher(call.name).matches();
        } else if (call.owner.equals("io/netty/util/ResourceLeakTracker")) {
            return call.name.equals("record");
        }
        // In a logger's own module, its calls are the work that is tested.
        return LEVELS.contains(call.name)
                && isLogger(call.owner)
                && from.neighbour(call.owner) == null;
    }

    private static boolean isLogger(String type) {
        return type.endsWith("Logger") || type.endsWith("/Log");
    }

    static boolean asksLevel(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && (LOGGERS.contains(call.owner) || isLogger(call.owner))
                && ASKS.matcher(call.name).matches();
    }

    /** Whether the instruction reads a flag of the project's own that is named for debugging. */
    static boolean asksForDebugging(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof FieldInsnNode flag
                ? DEBUGGING.contains(flag.name)
                : instruction instanceof MethodInsnNode getter
                        && getter.desc.equals("()Z")
                        && DEBUGGING.contains(getter.name);
    }

    /** Whether the site is a call on {@code System.out} or {@code System.err}. */
    static boolean prints(Site site) {
        return site.instruction() instanceof MethodInsnNode call
                && call.owner.equals("java/io/PrintStream")
                && site.operand(0) instanceof FieldInsnNode stream
                && stream.owner.equals("java/lang/System");
    }

    /** Whether the call gets a logger, asks for its level, or adds to an entry. */
    static boolean prepares(AbstractInsnNode instruction) {
        return asksLevel(instruction)
                || fetches(instruction)
                || (instruction instanceof MethodInsnNode getter
                        && getter.desc.startsWith("()L")
                        && LOGGERS.contains(Type.getReturnType(getter.desc).getInternalName()))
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
