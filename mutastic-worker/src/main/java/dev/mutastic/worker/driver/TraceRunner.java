package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.TestTrace;
import dev.mutastic.worker.protocol.TraceRequest;
import dev.mutastic.worker.protocol.Wire;
import dev.mutastic.worker.trace.Tracing;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Traces one test at a time. Its warm classes are dropped once a test changes their static state,
 * so no trace depends on what ran before it.
 */
final class TraceRunner {
    private final Launch launch;
    private final Transformer transformer;
    private final Set<String> mainClasses;
    private final TestDriver surefire;
    private final LabClock clock;
    private final Environment environment;
    private @Nullable Classes warm;

    private static final class Classes {
        final ClassLoader loader;
        final Statics.Watch watch;

        Classes(Launch launch, boolean inPlace) throws IOException, ReflectiveOperationException {
            loader =
                    inPlace
                            ? ClassLoader.getSystemClassLoader()
                            : ProjectLoader.withModules(launch);
            watch = new Statics.Watch(loader);
        }
    }

    private static final class Outcome implements TestExecutionListener {
        boolean ran;
        boolean failed;

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            ran |= test.isTest() && result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
            failed |= result.getStatus() == TestExecutionResult.Status.FAILED;
        }
    }

    /** The JVM may have run trials, whose classes had no tracing. */
    TraceRunner(
            Launch launch, Plan plan, Transformer transformer, TestDriver surefire, Wire engine) {
        this.launch = launch;
        this.transformer = transformer;
        mainClasses = new HashSet<>(plan.mainClasses);
        StandardStreams.install();
        environment = new Environment();
        this.surefire = surefire;
        transformer.forgetAnswers();
        PlatformListener.follow(null);
        clock = new LabClock(engine);
        clock.start();
    }

    TestTrace run(TraceRequest request) throws IOException, ReflectiveOperationException {
        transformer.single(request.singleClasses, request.mutant);
        Classes classes =
                request.fresh || warm == null ? new Classes(launch, request.inPlace) : warm;
        Thread.currentThread().setContextClassLoader(classes.loader);
        Statics.follow(classes.watch);
        LeftThreads threads = new LeftThreads();
        begin(request);
        Outcome outcome = new Outcome();
        NamedTests tests = new NamedTests(Collections.singletonList(request.test));
        surefire.run(tests.narrowSelectors(classes.loader), tests, outcome);
        Switch.on = Switch.OFF;
        TestTrace trace = Tracing.stop(request.knownHash);
        trace.passed =
                outcome.ran
                        && !outcome.failed
                        && Steps.overrun() == null
                        && Effects.exit() == null
                        && Effects.refusal() == null;
        trace.turns = Steps.turnsTaken();
        trace.work = Steps.workDone();
        trace.reached = Switch.takeRan();
        end();
        Statics.Taken statics = Statics.take();
        trace.spoiled = statics.spoiled;
        Result left = new Result();
        threads.noteIn(left);
        trace.retire = transformer.failed() || left.leftBusyThread || !left.leakedThreads.isEmpty();
        if (!request.fresh) {
            warm = statics.spoiled || statics.changed.length > 0 ? null : classes;
        }
        if (classes != warm && request.inPlace) {
            trace.retire = true;
        } else if (classes != warm) {
            ((ProjectLoader) classes.loader).close();
        }
        return trace;
    }

    private void begin(TraceRequest request) {
        Effects.arm(true);
        Switch.takeRan();
        Switch.stopped = false;
        Steps.allow(request.limits.turns, request.limits.work, false, Steps.NO_GRACE);
        clock.watch(
                () -> {
                    TestTrace none = new TestTrace();
                    none.retire = true;
                    return none;
                },
                (double) request.limits.millis);
        Tracing.start(mainClasses, request.fresh);
        Switch.on = request.mutant;
    }

    private void end() {
        clock.watch(null, 0);
        Thread.interrupted();
        Effects.forgive();
        Effects.arm(false);
        Steps.forgive();
        environment.restore();
    }
}
