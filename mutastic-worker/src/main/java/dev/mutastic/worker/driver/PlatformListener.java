package dev.mutastic.worker.driver;

import dev.mutastic.worker.reference.HeldFailures;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.SelectorResolutionResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;

/**
 * Passes the platform's events to the current attempt. It is a service, since the provider takes no
 * listener; so it also hears launchers that tests start, and must leave those out.
 */
public final class PlatformListener implements TestExecutionListener, LauncherDiscoveryListener {
    private static final AtomicInteger DEPTH = new AtomicInteger();
    private static volatile @Nullable Attempt current;

    private static volatile HeldFailures<Throwable> held = new HeldFailures<>(0);
    private volatile boolean outermost;
    private volatile Set<DiscoverySelector> asked = Collections.emptySet();

    static void follow(@Nullable Attempt attempt) {
        current = attempt;
        DEPTH.set(0);
    }

    /** For a launcher that has this listener, and none of the project's listeners or filters. */
    static LauncherConfig.Builder alone() {
        PlatformListener ours = new PlatformListener();
        return LauncherConfig.builder()
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .addLauncherDiscoveryListeners(ours)
                .addTestExecutionListeners(ours);
    }

    /** A test whose failure is held counts as skipped, until a rerun decides. */
    static void holdFailuresIn(HeldFailures<Throwable> next) {
        held = next;
    }

    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
        if (DEPTH.get() == 0) {
            asked = new HashSet<>(request.getSelectorsByType(ClassSelector.class));
        }
    }

    @Override
    public void engineDiscoveryStarted(UniqueId engine) {
        Attempt attempt = current;
        if (attempt != null && DEPTH.get() == 0 && isVintage(engine)) {
            attempt.discovered("");
        }
    }

    /** JUnit 3 and 4 run a class's own code as they discover it: constructors and parameters. */
    @Override
    public void selectorProcessed(
            UniqueId engine, DiscoverySelector selector, SelectorResolutionResult result) {
        Attempt attempt = current;
        if (attempt != null && DEPTH.get() == 0 && asked.contains(selector) && isVintage(engine)) {
            attempt.discovered(((ClassSelector) selector).getClassName());
        }
    }

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        Attempt attempt = current;
        if (attempt != null && DEPTH.get() == 0) {
            List<DiscoverySelector> selectors = request.getSelectorsByType(DiscoverySelector.class);
            boolean oneClass = selectors.size() == 1 && selectors.get(0) instanceof ClassSelector;
            attempt.configured(request.getConfigurationParameters());
            attempt.discovered(oneClass ? ((ClassSelector) selectors.get(0)).getClassName() : "");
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
            attempt.finished(test, test.isTest() ? orHeld(test, outcome) : outcome);
        }
    }

    private static TestExecutionResult orHeld(TestIdentifier test, TestExecutionResult outcome) {
        Throwable thrown = outcome.getThrowable().orElse(null);
        if (thrown == null) {
            held.passed(test.getUniqueId());
        } else if (outcome.getStatus() == TestExecutionResult.Status.FAILED
                && held.holds(test.getUniqueId(), thrown)) {
            return TestExecutionResult.aborted(thrown);
        }
        return outcome;
    }

    private static boolean isVintage(UniqueId engine) {
        return "junit-vintage".equals(engine.getEngineId().orElse(""));
    }

    private @Nullable Attempt attempt() {
        return outermost ? current : null;
    }
}
