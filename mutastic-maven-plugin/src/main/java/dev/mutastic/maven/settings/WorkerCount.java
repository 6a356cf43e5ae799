package dev.mutastic.maven.settings;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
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

    /** Under {@code -T}, the modules that may build at once split the workers. */
    static int shareOf(int workers, MavenSession session) {
        long modules =
                session.getProjects().stream()
                        .filter(project -> !project.getPackaging().equals("pom"))
                        .count();
        long atOnce = Math.max(1, Math.min(modules, session.getRequest().getDegreeOfConcurrency()));
        return (int) Math.max(1, workers / atOnce);
    }
}
