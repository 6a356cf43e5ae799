package dev.mutastic.worker.direct;

import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.NamePatterns;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.testng.IConfigurationListener;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestContext;
import org.testng.ITestListener;
import org.testng.ITestResult;
import org.testng.TestNG;

/** One run of TestNG, through the setters that it has kept from version 6 on. */
@SuppressWarnings("deprecation")
public final class TestNgRun {
    private TestNgRun() {}

    /** Suite files take the place of the classes. */
    public static void run(
            List<String> classes,
            DirectSettings settings,
            NamePatterns patterns,
            ClassLoader loader,
            TestOutcomes outcomes)
            throws ReflectiveOperationException {
        TestNG testNg = configured(settings);
        // The project's listeners come first, as they may change a result.
        for (String name : settings.list(DirectSettings.LISTENERS)) {
            Object listener = loader.loadClass(name).getConstructor().newInstance();
            testNg.addListener(listener);
        }
        if (!patterns.isEmpty()) {
            testNg.addListener((Object) new ByName(patterns));
        }
        testNg.addListener((Object) new Listener(outcomes));
        if (settings.suites().isEmpty()) {
            Class<?>[] types = new Class<?>[classes.size()];
            for (int i = 0; i < types.length; i++) {
                types[i] = loader.loadClass(classes.get(i));
            }
            testNg.setTestClasses(types);
        } else {
            testNg.setTestSuites(settings.suites());
        }
        testNg.run();
    }

    private static TestNG configured(DirectSettings settings) throws ReflectiveOperationException {
        TestNG testNg = new TestNG();
        // They only write reports.
        testNg.setUseDefaultListeners(false);
        testNg.setVerbose(0);
        testNg.setOutputDirectory(settings.text(DirectSettings.OUTPUT));
        testNg.setDefaultSuiteName(settings.text(DirectSettings.SUITE_NAME));
        testNg.setDefaultTestName(settings.text(DirectSettings.TEST_NAME));
        testNg.setGroups(settings.text(DirectSettings.GROUPS));
        testNg.setExcludedGroups(settings.text(DirectSettings.EXCLUDED_GROUPS));
        testNg.setPreserveOrder(Boolean.parseBoolean(settings.text(DirectSettings.PRESERVE_ORDER)));
        testNg.setGroupByInstances(
                Boolean.parseBoolean(settings.text(DirectSettings.GROUP_BY_INSTANCES)));
        if (!settings.text(DirectSettings.PARALLEL).isEmpty()) {
            testNg.setParallel(settings.text(DirectSettings.PARALLEL));
        }
        if (!settings.text(DirectSettings.THREADS).isEmpty()) {
            testNg.setThreadCount(Integer.parseInt(settings.text(DirectSettings.THREADS)));
        }
        setFailurePolicy(testNg, settings.text(DirectSettings.FAILURE_POLICY));
        return testNg;
    }

    /** It is a text before 6.9.12, and an enum from then on. */
    private static void setFailurePolicy(TestNG testNg, String policy)
            throws ReflectiveOperationException {
        for (Method setter : TestNG.class.getMethods()) {
            if (setter.getName().equals("setConfigFailurePolicy")) {
                Class<?> type = setter.getParameterTypes()[0];
                setter.invoke(
                        testNg,
                        type.isEnum()
                                ? type.getMethod("getValidPolicy", String.class)
                                        .invoke(null, policy)
                                : policy);
            }
        }
    }

    private static String nameOf(ITestResult result) {
        return result.getTestClass().getName() + "#" + result.getMethod().getMethodName();
    }

    /** A pattern may also name a suite. */
    private static final class ByName implements IMethodInterceptor {
        private final NamePatterns patterns;

        ByName(NamePatterns patterns) {
            this.patterns = patterns;
        }

        @Override
        public List<IMethodInstance> intercept(List<IMethodInstance> all, ITestContext context) {
            List<IMethodInstance> chosen = new ArrayList<>(all);
            if (!patterns.runs(context.getSuite().getName(), null)) {
                chosen.removeIf(
                        test ->
                                !patterns.runs(
                                        test.getMethod().getTestClass().getName(),
                                        test.getMethod().getMethodName()));
            }
            return chosen;
        }
    }

    /** Before version 7, a listener must have every method. */
    private static final class Listener implements ITestListener, IConfigurationListener {
        private final TestOutcomes outcomes;

        Listener(TestOutcomes outcomes) {
            this.outcomes = outcomes;
        }

        @Override
        public void onTestStart(ITestResult result) {
            outcomes.started(nameOf(result));
        }

        @Override
        public void onTestSuccess(ITestResult result) {
            outcomes.passed(nameOf(result));
        }

        @Override
        public void onTestFailure(ITestResult result) {
            outcomes.failed(nameOf(result), result.getThrowable());
        }

        @Override
        public void onTestSkipped(ITestResult result) {
            outcomes.aborted(nameOf(result));
        }

        @Override
        public void onTestFailedButWithinSuccessPercentage(ITestResult result) {
            outcomes.passed(nameOf(result));
        }

        @Override
        public void onConfigurationFailure(ITestResult result) {
            outcomes.failed(result.getTestClass().getName(), result.getThrowable());
        }

        @Override
        public void onConfigurationSuccess(ITestResult result) {}

        @Override
        public void onConfigurationSkip(ITestResult result) {}

        @Override
        public void onStart(ITestContext context) {}

        @Override
        public void onFinish(ITestContext context) {}
    }
}
