package dev.mutastic.worker.driver;

import dev.mutastic.worker.direct.JUnit4Run;
import dev.mutastic.worker.direct.PlatformFilters;
import dev.mutastic.worker.direct.TestNgRun;
import dev.mutastic.worker.direct.TestOutcomes;
import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.NamePatterns;
import dev.mutastic.worker.protocol.TestReport.Kind;
import dev.mutastic.worker.reference.TestReports;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The reference mode's program for tests that run straight through their framework. */
public final class DirectMain {
    /** Keys beside those of {@link DirectSettings}, with one item a line. */
    public static final String CLASSES = "classes";

    public static final String PATTERNS = "patterns";

    /** Gradle gives this name to the thread that runs the tests. */
    static final String THREAD = "Test worker";

    private DirectMain() {}

    /** The argument names a file of properties. */
    public static void main(String[] arguments) {
        Thread.currentThread().setName(THREAD);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        try {
            Properties file = new Properties();
            try (InputStream in = new FileInputStream(arguments[0])) {
                file.load(in);
            }
            Map<String, String> values = new HashMap<>();
            file.forEach((key, value) -> values.put((String) key, (String) value));
            run(new DirectSettings(values));
        } catch (Throwable thrown) {
            thrown.printStackTrace();
            TestReports.send(Kind.BROKE_OFF, "", thrown);
            return;
        }
        TestReports.send(Kind.ALL_RAN, "", null);
        System.exit(0);
    }

    private static void run(DirectSettings settings) throws ReflectiveOperationException {
        ClassLoader loader = ClassLoader.getSystemClassLoader();
        List<String> classes = Arrays.asList(settings.text(CLASSES).split("\n"));
        NamePatterns patterns =
                new NamePatterns(Arrays.asList(settings.text(PATTERNS).split("\n")));
        TestOutcomes reports = new Reports();
        if (settings.uses(DirectSettings.JUNIT4)) {
            classes.forEach(name -> JUnit4Run.run(name, settings, patterns, loader, reports));
        } else if (settings.uses(DirectSettings.TESTNG)) {
            TestNgRun.run(classes, settings, patterns, loader, reports);
        } else {
            new OnPlatform(reports).run(classes, settings, patterns, loader);
        }
    }

    private static final class Reports implements TestOutcomes {
        @Override
        public void started(String test) {
            TestReports.send(Kind.STARTED, test, null);
        }

        @Override
        public void passed(String test) {
            TestReports.send(Kind.FINISHED, test, null);
        }

        @Override
        public void aborted(String test) {
            passed(test);
        }

        @Override
        public void failed(String test, @Nullable Throwable thrown) {
            TestReports.send(Kind.FAILED, test, thrown);
        }
    }

    /** A class of its own, since the other frameworks run with no Platform on the class path. */
    private static final class OnPlatform implements TestExecutionListener {
        private final TestOutcomes outcomes;
        private volatile @Nullable TestPlan plan;

        OnPlatform(TestOutcomes outcomes) {
            this.outcomes = outcomes;
        }

        void run(
                List<String> classes,
                DirectSettings settings,
                NamePatterns patterns,
                ClassLoader loader)
                throws ClassNotFoundException {
            try (LauncherSession session = LauncherFactory.openSession()) {
                LauncherDiscoveryRequestBuilder request =
                        LauncherDiscoveryRequestBuilder.request()
                                .filters(PlatformFilters.of(settings, patterns));
                for (String name : classes) {
                    request.selectors(
                            DiscoverySelectors.selectClass(Class.forName(name, false, loader)));
                }
                session.getLauncher().execute(request.build(), this);
            }
        }

        @Override
        public void testPlanExecutionStarted(TestPlan next) {
            plan = next;
        }

        @Override
        public void executionStarted(TestIdentifier node) {
            if (node.isTest()) {
                outcomes.started(nameOf(node));
            }
        }

        @Override
        public void executionFinished(TestIdentifier node, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                outcomes.failed(nameOf(node), result.getThrowable().orElse(null));
            } else if (node.isTest()) {
                outcomes.passed(nameOf(node));
            }
        }

        private String nameOf(TestIdentifier node) {
            return TestIdentities.of(node, Objects.requireNonNull(plan));
        }
    }
}
