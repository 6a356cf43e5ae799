package dev.mutastic.core.engine.workers;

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
final class QuietCompiler implements AutoCloseable {
    private final CompletableFuture<Boolean> rested;

    QuietCompiler(Path folder) {
        rested =
                CompletableFuture.supplyAsync(
                        () -> {
                            try {
                                Path directive =
                                        Files.writeString(
                                                folder.resolve("compiler.json"),
                                                "[{match: \"*.*\", c2: {Exclude: true}}]");
                                Object[] arguments = {new String[] {"\"" + directive + "\""}};
                                return command(
                                        "compilerDirectivesAdd",
                                        arguments,
                                        String[].class.getName());
                            } catch (IOException unwritable) {
                                return false;
                            }
                        });
    }

    @Override
    public void close() {
        if (rested.join()) {
            command("compilerDirectivesRemove", new Object[0]);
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
