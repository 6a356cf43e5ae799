package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.UniqueIds;
import dev.mutastic.worker.reference.HeldFailures;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs single tests through one launcher session of the JUnit Platform. */
abstract class LauncherDriver implements TestDriver {
    private static final String PARALLEL = "junit.jupiter.execution.parallel.enabled";
    private static final String[] SERIAL = {PARALLEL, "junit.vintage.execution.parallel.enabled"};

    final Launch launch;
    final boolean serial;
    private @Nullable LauncherSession session;

    LauncherDriver(Launch launch, boolean serial) {
        this.launch = launch;
        this.serial = serial;
    }

    /** The build's choice among the tests. */
    abstract Filter<?>[] filters() throws ReflectiveOperationException;

    abstract Map<String, String> parameters() throws ReflectiveOperationException;

    LauncherSession openSession() {
        return LauncherFactory.openSession();
    }

    @Override
    public void run(Collection<String> ids) throws ReflectiveOperationException {
        Map<String, List<DiscoverySelector>> launches = new LinkedHashMap<>();
        for (String id : ids) {
            if (UniqueIds.parent(id).isEmpty()) {
                for (String name : launch.testClasses) {
                    add(DiscoverySelectors.selectClass(name), name, launches);
                }
            } else {
                add(DiscoverySelectors.selectUniqueId(id), UniqueIds.topLevel(id), launches);
            }
        }
        for (List<DiscoverySelector> selectors : launches.values()) {
            runWithReruns(selectors);
        }
    }

    @Override
    public void run(
            List<DiscoverySelector> selectors,
            @Nullable Filter<?> only,
            TestExecutionListener... listeners)
            throws ReflectiveOperationException {
        LauncherDiscoveryRequestBuilder request = request(selectors);
        if (only != null) {
            request.filters(only);
        }
        if (session == null) {
            session = openSession();
        }
        session.getLauncher().execute(request.build(), listeners);
    }

    LauncherDiscoveryRequestBuilder request(List<DiscoverySelector> selectors)
            throws ReflectiveOperationException {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .filters(filters())
                .configurationParameters(parameters());
    }

    /** With the system properties and the project's file of parameters behind these. */
    static boolean isParallel(Map<String, String> parameters) {
        return LauncherDiscoveryRequestBuilder.request()
                .configurationParameters(parameters)
                .build()
                .getConfigurationParameters()
                .getBoolean(PARALLEL)
                .orElse(false);
    }

    static void makeSerial(Map<String, String> parameters) {
        for (String key : SERIAL) {
            parameters.put(key, "false");
        }
        parameters.remove("testng.parallel");
    }

    @Override
    public void close() {
        if (session != null) {
            session.close();
        }
    }

    private void add(
            DiscoverySelector selector,
            String ofClass,
            Map<String, List<DiscoverySelector>> launches) {
        launches.computeIfAbsent(launch.classAtATime ? ofClass : "", key -> new ArrayList<>())
                .add(selector);
    }

    void runWithReruns(List<DiscoverySelector> selectors) throws ReflectiveOperationException {
        if (!Switch.stopped) {
            HeldFailures<Throwable> held = holdFailures();
            run(selectors, enginesOf(selectors));
            rerun(held);
        }
    }

    /** An engine with no test to run still takes time, and may write a file of its own. */
    private static @Nullable Filter<?> enginesOf(List<DiscoverySelector> selectors) {
        Set<String> engines = new HashSet<>();
        for (DiscoverySelector selector : selectors) {
            if (!(selector instanceof UniqueIdSelector)) {
                return null;
            }
            engines.add(
                    ((UniqueIdSelector) selector).getUniqueId().getSegments().get(0).getValue());
        }
        return EngineFilter.includeEngines(new ArrayList<>(engines));
    }

    HeldFailures<Throwable> holdFailures() {
        HeldFailures<Throwable> held = new HeldFailures<>(launch.reruns);
        PlatformListener.holdFailuresIn(held);
        return held;
    }

    /** As in Surefire, the reruns come after all the other tests of the launch. */
    void rerun(HeldFailures<Throwable> held) throws ReflectiveOperationException {
        for (int i = 0; i < launch.reruns && !held.tests().isEmpty() && !Switch.stopped; i++) {
            List<DiscoverySelector> failed = new ArrayList<>();
            held.tests().forEach(id -> failed.add(DiscoverySelectors.selectUniqueId(id)));
            run(failed, null);
        }
        List<Throwable> unsettled = held.release();
        if (!unsettled.isEmpty() && !Switch.stopped) {
            throw new IllegalStateException(
                    "A test failed, and could not be rerun", unsettled.get(0));
        }
    }
}
