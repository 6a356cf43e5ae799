package dev.mutastic.maven.build;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Rests this JVM's optimising compiler while the workers need every core. The engine mostly waits,
 * yet on two cores that compiler would take a tenth of the run. JVMs without the command ignore it.
 */
public final class QuietCompiler {
    private QuietCompiler() {}

    /** Leaves a JVM alone that is not Maven's own for this one build: a daemon's or an IDE's. */
    public static Runnable rest() {
        boolean oneShot =
                System.getProperty("mvnd.home") == null
                        && System.getProperty("sun.java.command", "")
                                .startsWith("org.codehaus.plexus.classworlds.launcher.Launcher");
        if (!oneShot) {
            return () -> {};
        }
        CompletableFuture<Boolean> rested =
                CompletableFuture.supplyAsync(QuietCompiler::addDirective);
        return () -> {
            if (rested.join()) {
                command("compilerDirectivesRemove", new Object[0]);
            }
        };
    }

    private static boolean addDirective() {
        try {
            Path directive = Files.createTempFile("mutastic", ".json");
            try {
                Files.writeString(directive, "[{match: \"*.*\", c2: {Exclude: true}}]");
                Object[] arguments = {new String[] {"\"" + directive + "\""}};
                return command("compilerDirectivesAdd", arguments, String[].class.getName());
            } finally {
                Files.delete(directive);
            }
        } catch (IOException unwritable) {
            return false;
        }
    }

    private static boolean command(String name, Object[] arguments, String... signature) {
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            name,
                            arguments,
                            signature);
            return true;
        } catch (JMException | RuntimeException unsupported) {
            return false;
        }
    }
}
