package dev.mutastic.worker.driver;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Passes the platform's events to the current attempt. It is a service, since the provider takes no
 * listener; so it also hears launchers that tests start, and must leave those out.
 */
public final class PlatformListener implements TestExecutionListener, LauncherDiscoveryListener {
    private static final AtomicInteger DEPTH = new AtomicInteger();
    private static volatile @Nullable Attempt current;

    private volatile boolean outermost;

    static void follow(@Nullable Attempt attempt) {
        current = attempt;
        DEPTH.set(0);
    }

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        Attempt attempt = current;
        if (attempt != null && DEPTH.get() == 0) {
            List<DiscoverySelector> selectors = request.getSelectorsByType(DiscoverySelector.class);
            boolean oneClass = selectors.size() == 1 && selectors.get(0) instanceof ClassSelector;
            attempt.discovered(
                    oneClass ? ((ClassSelector) selectors.get(0)).getClassName() : "",
                    request.getConfigurationParameters());
        }
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        outermost = DEPTH.getAndIncrement() == 0;
        Attempt attempt = attempt();
        if (attempt != null) {
            attempt.planned(plan);
        }
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        DEPTH.decrementAndGet();
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        Attempt attempt = attempt();
        if (attempt != null) {
            attempt.started(test);
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        Attempt attempt = attempt();
        if (attempt != null) {
            attempt.skipped(test);
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult outcome) {
        Attempt attempt = attempt();
        if (attempt != null) {
            attempt.finished(test, outcome);
        }
    }

    private @Nullable Attempt attempt() {
        return outermost ? current : null;
    }
}
