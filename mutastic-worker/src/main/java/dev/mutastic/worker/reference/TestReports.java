package dev.mutastic.worker.reference;

import dev.mutastic.worker.agent.FileUses;
import dev.mutastic.worker.protocol.TestReport;
import dev.mutastic.worker.protocol.Thrown;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How any build tool's test runner tells the engine what its tests do. */
public final class TestReports {

    private static final int MOST_CAUSES = 8;
    private static volatile Consumer<TestReport> engine = report -> {};

    private TestReports() {}

    /** The receiver returns once the engine has taken the report in. */
    public static void sendTo(Consumer<TestReport> receiver) {
        engine = receiver;
    }

    public static void send(TestReport.Kind kind, String test, @Nullable Throwable failure) {
        TestReport report = new TestReport();
        report.kind = kind;
        report.test = test;
        for (Throwable at = failure;
                at != null && report.thrown.size() < MOST_CAUSES;
                at = at.getCause()) {
            Thrown thrown = new Thrown();
            thrown.type = at.getClass().getName();
            thrown.isAssertion = at instanceof AssertionError;
            if (at instanceof VerifyError || at instanceof ClassFormatError) {
                thrown.rejection = at.toString();
            }
            for (StackTraceElement frame : at.getStackTrace()) {
                thrown.frames.add(frame.getClassName());
            }
            report.thrown.add(thrown);
        }
        if (kind == TestReport.Kind.ALL_RAN) {
            String version = System.getProperty("java.specification.version");
            report.jdk = Integer.parseInt(version.substring(version.indexOf('.') + 1));
            for (String used : FileUses.take().keySet()) {
                report.usedServer |= used.startsWith("port ") || used.startsWith("server ");
            }
        }
        engine.accept(report);
    }
}
