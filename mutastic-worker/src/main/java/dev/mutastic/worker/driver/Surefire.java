package dev.mutastic.worker.driver;

import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.reference.HeldFailures;
import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/**
 * Runs the whole suite through Surefire's own provider, and single tests through one launcher
 * session with the provider's filters and parameters, which costs a fraction as much.
 */
final class Surefire extends LauncherDriver {
    private @Nullable JUnitPlatformProvider template;

    Surefire(Launch launch, boolean serial) {
        super(launch, serial);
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
    public boolean asksForParallel() throws ReflectiveOperationException {
        Map<String, String> own = parametersOf(provider(ClassLoader.getSystemClassLoader(), false));
        return own.containsKey("testng.parallel") || isParallel(own);
    }

    @Override
    Filter<?>[] filters() throws ReflectiveOperationException {
        return (Filter<?>[]) ask(template(), "getFilters");
    }

    @Override
    Map<String, String> parameters() throws ReflectiveOperationException {
        return parametersOf(template());
    }

    private JUnitPlatformProvider template() throws ReflectiveOperationException {
        if (template == null) {
            template = provider(ClassLoader.getSystemClassLoader(), serial);
        }
        return template;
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
            makeSerial(parametersOf(provider));
        }
        return provider;
    }

    @SuppressWarnings("unchecked")
    private static Map<String, String> parametersOf(JUnitPlatformProvider provider)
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
