package dev.mutastic.worker.driver;

import dev.mutastic.worker.direct.TestOutcomes;
import dev.mutastic.worker.reference.HeldFailures;
import dev.mutastic.worker.reference.ReportedTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestExecutionResult;

/** Turns what the project's own provider or framework reports into the JUnit Platform's events. */
final class ProviderEvents implements BootedProvider.Reports, TestOutcomes {
    private static final TestExecutionResult PASSED = TestExecutionResult.successful();
    private static final TestExecutionResult SKIPPED = TestExecutionResult.aborted(null);

    private final EngineExecutionListener platform;
    private final Function<String, ProviderNode> nodeOfClass;
    private final HeldFailures<ReportedTest> held;
    private final List<String> running = new ArrayList<>();
    private @Nullable ProviderNode open;

    /** How many of the class's tests and set-ups are going on. */
    private int depth;

    ProviderEvents(
            EngineExecutionListener platform,
            Function<String, ProviderNode> nodeOfClass,
            int reruns) {
        this.platform = platform;
        this.nodeOfClass = nodeOfClass;
        this.held = new HeldFailures<>(reruns);
    }

    /** What runs from now on is this class's doing, unless another class has the floor. */
    synchronized ProviderNode enter(String className) {
        depth++;
        if (open == null) {
            open = nodeOfClass.apply(className);
            platform.executionStarted(open);
        }
        return open;
    }

    synchronized void leave() {
        if (depth > 0 && --depth == 0) {
            platform.executionFinished(Objects.requireNonNull(open), PASSED);
            open = null;
        }
    }

    @Override
    public synchronized void heard(String method, Object entry)
            throws ReflectiveOperationException {
        ReportedTest test = ReportedTest.of(entry);
        switch (method) {
            case "testStarting":
                started(test.name);
                break;
            case "testSucceeded":
                held.passed(test.invocation);
                finish(test.name, PASSED);
                break;
            case "testFailed":
            case "testError":
                ReportedTest failed = ReportedTest.ofFailure(entry);
                finish(test.name, held.holds(test.invocation, failed) ? SKIPPED : failure(failed));
                break;
            default:
                aborted(test.name);
        }
    }

    @Override
    public synchronized void passed(String test) {
        finish(test, PASSED);
    }

    @Override
    public synchronized void aborted(String test) {
        if (running.contains(test)) {
            finish(test, SKIPPED);
        }
    }

    @Override
    public synchronized void failed(String test, @Nullable Throwable thrown) {
        finish(test, TestExecutionResult.failed(thrown));
    }

    /** The provider has returned. */
    synchronized void end() {
        new ArrayList<>(running).forEach(test -> finish(test, SKIPPED));
        held.release().forEach(test -> finish(test.name, failure(test)));
    }

    @Override
    public synchronized void started(String test) {
        running.add(test);
        ProviderNode type = enter(test.split("#", 2)[0]);
        ProviderNode node = type.member(test);
        if (node == null) {
            ProviderNode others = Objects.requireNonNull(type.member(ProviderNode.OTHERS));
            platform.executionStarted(others);
            node = others.member(test);
            if (node == null) {
                node = others.add(test);
                platform.dynamicTestRegistered(node);
            }
        }
        platform.executionStarted(node);
    }

    /** A set-up that fails is reported as a test that never started. */
    private void finish(String test, TestExecutionResult result) {
        if (!running.contains(test)) {
            started(test);
        }
        running.remove(test);
        ProviderNode type = Objects.requireNonNull(open);
        ProviderNode node = type.member(test);
        if (node == null) {
            ProviderNode others = Objects.requireNonNull(type.member(ProviderNode.OTHERS));
            platform.executionFinished(Objects.requireNonNull(others.member(test)), result);
            platform.executionFinished(others, PASSED);
        } else {
            platform.executionFinished(node, result);
        }
        leave();
    }

    private static TestExecutionResult failure(ReportedTest test) {
        return TestExecutionResult.failed(test.thrown);
    }
}
