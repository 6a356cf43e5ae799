package dev.mutastic.worker.driver;

import dev.mutastic.worker.protocol.Result;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Notes the tests of an ordinary run that did not fail. */
final class Counts {
    private Counts() {}

    static void finished(
            TestIdentifier test, TestExecutionResult outcome, TestPlan plan, Result result) {
        if (outcome.getStatus() == TestExecutionResult.Status.ABORTED) {
            skipped(test, plan, result);
        } else if (outcome.getStatus() == TestExecutionResult.Status.SUCCESSFUL && test.isTest()) {
            result.passedIn.add(classOf(test, plan));
        }
    }

    /** The tests of a skipped container are never announced. */
    static void skipped(TestIdentifier test, TestPlan plan, Result result) {
        if (plan.getChildren(test).isEmpty()) {
            result.skippedIn.add(classOf(test, plan));
        }
        for (TestIdentifier child : plan.getChildren(test)) {
            skipped(child, plan, result);
        }
    }

    private static String classOf(TestIdentifier test, TestPlan plan) {
        return TestIdentities.of(test, plan).split("#", 2)[0];
    }
}
