package dev.mutastic.maven.settings;

import com.sun.management.OperatingSystemMXBean;
import dev.mutastic.maven.build.Shared;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Semaphore;
import org.apache.maven.execution.MavenSession;

/** How many test JVMs a module may run side by side. */
final class WorkerCount {
    private static final long BYTES_PER_JVM = 768L << 20;

    private WorkerCount() {}

    /** Both figures respect a container's limits. */
    static int forThisMachine() {
        long memory =
                ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                        ? system.getTotalMemorySize()
                        : Long.MAX_VALUE;
        return fitting(Runtime.getRuntime().availableProcessors(), memory);
    }

    /** One for each core, as far as the memory goes; Maven is a JVM too. */
    static int fitting(int cores, long memoryBytes) {
        return (int) Math.max(1, Math.min(cores, memoryBytes / BYTES_PER_JVM - 1));
    }

    /** Under {@code -T}, modules draw on one stock of JVMs, whose size the first of them sets. */
    static Semaphore slots(int workers, MavenSession session) {
        return session.isParallel()
                ? new Shared(session).value("workers", () -> new Semaphore(workers, true))
                : new Semaphore(workers);
    }
}
