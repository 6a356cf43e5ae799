package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.UniqueIds;
import dev.mutastic.worker.reference.HeldFailures;
import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.surefire.api.booter.BaseProviderFactory;
import org.apache.maven.surefire.api.report.ReporterConfiguration;
import org.apache.maven.surefire.api.report.ReporterFactory;
import org.apache.maven.surefire.api.report.TestOutputReportEntry;
import org.apache.maven.surefire.api.report.TestReportListener;
import org.apache.maven.surefire.api.suite.RunResult;
import org.apache.maven.surefire.api.testset.DirectoryScannerParameters;
import org.apache.maven.surefire.api.testset.RunOrderParameters;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.apache.maven.surefire.api.testset.TestRequest;
import org.apache.maven.surefire.api.util.DefaultScanResult;
import org.apache.maven.surefire.api.util.TestsToRun;
import org.apache.maven.surefire.junitplatform.JUnitPlatformProvider;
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

/**
 * Runs the whole suite through Surefire's own provider, and single tests through one launcher
 * session with the provider's filters and parameters, which costs a fraction as much.
 */
final class Surefire implements TestDriver {
    private static final String PARALLEL = "junit.jupiter.execution.parallel.enabled";
    private static final String[] SERIAL = {PARALLEL, "junit.vintage.execution.parallel.enabled"};

    private final Launch launch;
    private final boolean serial;
    private @Nullable JUnitPlatformProvider template;
    private @Nullable LauncherSession session;

    Surefire(Launch launch, boolean serial) {
        this.launch = launch;
        this.serial = serial;
    }

    @Override
    public void runSuite(ClassLoader loader) throws Exception {
        if (!launch.classAtATime) {
            HeldFailures<Throwable> held = holdFailures();
            provider(loader, serial).invoke(null);
            rerun(held);
            return;
        }
        // The provider would first look into every class, which runs the code that makes
        // parameters.
        BaseProviderFactory factory = factory(loader);
        TestsToRun scanned = factory.getScanResult().applyFilter(null, loader);
        for (Class<?> type : factory.getRunOrderCalculator().orderTestClasses(scanned)) {
            runWithReruns(
                    Collections.singletonList(DiscoverySelectors.selectClass(type.getName())));
        }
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
        if (template == null) {
            template = provider(ClassLoader.getSystemClassLoader(), serial);
        }
        if (session == null) {
            session = LauncherFactory.openSession();
        }
        Filter<?>[] filters = (Filter<?>[]) ask(template, "getFilters");
        session.getLauncher()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectors)
                                .filters(filters)
                                .filters(only == null ? new Filter<?>[0] : new Filter<?>[] {only})
                                .configurationParameters(parameters(template))
                                .build(),
                        listeners);
    }

    @Override
    public boolean asksForParallel() throws ReflectiveOperationException {
        Map<String, String> own = parameters(provider(ClassLoader.getSystemClassLoader(), false));
        return own.containsKey("testng.parallel")
                || LauncherDiscoveryRequestBuilder.request()
                        .configurationParameters(own)
                        .build()
                        .getConfigurationParameters()
                        .getBoolean(PARALLEL)
                        .orElse(false);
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

    private void runWithReruns(List<DiscoverySelector> selectors)
            throws ReflectiveOperationException {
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

    private HeldFailures<Throwable> holdFailures() {
        HeldFailures<Throwable> held = new HeldFailures<>(launch.reruns);
        PlatformListener.holdFailuresIn(held);
        return held;
    }

    /** As in Surefire, the reruns come after all the other tests of the launch. */
    private void rerun(HeldFailures<Throwable> held) throws ReflectiveOperationException {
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

    private BaseProviderFactory factory(ClassLoader loader) {
        Map<String, String> properties = new HashMap<>(launch.providerProperties);
        new DefaultScanResult(launch.testClasses).writeTo(properties);
        File folder = new File(launch.buildFolder);
        List<String> none = Collections.emptyList();
        BaseProviderFactory factory = new BaseProviderFactory(false);
        factory.setProviderProperties(properties);
        factory.setClassLoaders(loader);
        factory.setTestRequest(
                new TestRequest(folder, new TestListResolver(launch.methodPatterns), 0));
        factory.setRunOrderParameters(new RunOrderParameters(launch.runOrder, null));
        factory.setDirectoryScannerParameters(
                new DirectoryScannerParameters(folder, none, none, none, launch.runOrder));
        factory.setReporterConfiguration(new ReporterConfiguration(folder, true));
        factory.setReporterFactory(new NoReports());
        return factory;
    }

    private JUnitPlatformProvider provider(ClassLoader loader, boolean oneAtATime)
            throws ReflectiveOperationException {
        JUnitPlatformProvider provider = new JUnitPlatformProvider(factory(loader));
        if (oneAtATime) {
            for (String key : SERIAL) {
                parameters(provider).put(key, "false");
            }
            parameters(provider).remove("testng.parallel");
        }
        return provider;
    }

    @SuppressWarnings("unchecked")
    private static Map<String, String> parameters(JUnitPlatformProvider provider)
            throws ReflectiveOperationException {
        return (Map<String, String>) ask(provider, "getConfigurationParameters");
    }

    /** These are not public, which is safe because the provider's version is ours to pin. */
    private static Object ask(JUnitPlatformProvider provider, String getter)
            throws ReflectiveOperationException {
        Method method = JUnitPlatformProvider.class.getDeclaredMethod(getter);
        method.setAccessible(true);
        return method.invoke(provider);
    }

    /** Surefire's own reports stay as {@code mvn test} left them. */
    private static final class NoReports implements ReporterFactory {
        @Override
        @SuppressWarnings("unchecked")
        public TestReportListener<TestOutputReportEntry> createTestReportListener() {
            return (TestReportListener<TestOutputReportEntry>)
                    Proxy.newProxyInstance(
                            NoReports.class.getClassLoader(),
                            new Class<?>[] {TestReportListener.class},
                            (proxy, method, arguments) ->
                                    method.getReturnType() == boolean.class ? false : null);
        }

        @Override
        public RunResult close() {
            return RunResult.noTestsRun();
        }
    }
}
