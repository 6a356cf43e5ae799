package dev.mutastic.session.settings;

import com.sun.management.OperatingSystemMXBean;
import dev.mutastic.session.project.Project;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Semaphore;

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

    /** One for each core, as far as the memory goes; the build is a JVM too. */
    static int fitting(int cores, long memoryBytes) {
        return (int) Math.max(1, Math.min(cores, memoryBytes / BYTES_PER_JVM - 1));
    }

    /** Side by side, modules draw on one stock of JVMs, whose size the first of them sets. */
    static Semaphore slots(int workers, Project project) {
        return project.isParallel()
                ? project.shared().value("workers", () -> new Semaphore(workers, true))
                : new Semaphore(workers);
    }
}
