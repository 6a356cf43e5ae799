package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Switch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.testng.IAlterSuiteListener;
import org.testng.IInvokedMethod;
import org.testng.IInvokedMethodListener;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestContext;
import org.testng.ITestNGMethod;
import org.testng.ITestResult;
import org.testng.SkipException;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

/**
 * What a worker adds to a run of Surefire's TestNG provider. TestNG makes its listeners from their
 * names, so they get their state through static fields.
 */
public final class TestNgListeners {
    private static volatile @Nullable ProviderEvents events;
    private static volatile Predicate<String> kept = name -> true;

    private TestNgListeners() {}

    /**
     * Prepares the next run, and names the listeners for it.
     *
     * @param only the classes to run; null for all, since TestNG orders tests otherwise once it has
     *     an interceptor
     */
    static String prepare(ProviderEvents next, @Nullable Predicate<String> only, boolean serial) {
        events = next;
        String names = ClassSetUps.class.getName();
        if (only != null) {
            kept = only;
            names += "," + ChosenClasses.class.getName();
        }
        return serial ? names + "," + OneAtATime.class.getName() : names;
    }

    /** Credits a class with its own set-up, and skips the tests after a failure. */
    public static final class ClassSetUps implements IInvokedMethodListener {
        @Override
        public void beforeInvocation(IInvokedMethod invoked, ITestResult result) {
            ProviderEvents current = events;
            if (invoked.isTestMethod() && Switch.stopped) {
                throw new SkipException("A test has failed");
            }
            if (current != null && isForOneClass(invoked.getTestMethod())) {
                current.enter(result.getTestClass().getName());
            }
        }

        @Override
        public void afterInvocation(IInvokedMethod invoked, ITestResult result) {
            ProviderEvents current = events;
            if (current != null && isForOneClass(invoked.getTestMethod())) {
                current.leave();
            }
        }

        private static boolean isForOneClass(ITestNGMethod method) {
            return method.isBeforeClassConfiguration()
                    || method.isBeforeMethodConfiguration()
                    || method.isAfterMethodConfiguration()
                    || method.isAfterClassConfiguration();
        }
    }

    /** Leaves out the tests of the other classes, and keeps their set-up for the whole suite. */
    public static final class ChosenClasses implements IMethodInterceptor {
        @Override
        public List<IMethodInstance> intercept(List<IMethodInstance> all, ITestContext context) {
            List<IMethodInstance> chosen = new ArrayList<>(all);
            chosen.removeIf(test -> !kept.test(test.getMethod().getTestClass().getName()));
            return chosen;
        }
    }

    /** Of tests that run side by side, there is no telling which one reached what. */
    public static final class OneAtATime implements IAlterSuiteListener {
        @Override
        public void alter(List<XmlSuite> suites) {
            for (XmlSuite suite : suites) {
                suite.setParallel(XmlSuite.ParallelMode.NONE);
                suite.setDataProviderThreadCount(1);
                for (XmlTest test : suite.getTests()) {
                    test.setParallel(XmlSuite.ParallelMode.NONE);
                }
                alter(suite.getChildSuites());
            }
        }
    }
}
