package dev.mutastic.worker.reference;

import dev.mutastic.worker.protocol.TestReport.Kind;
import java.lang.reflect.InvocationTargetException;

/** Hears what Surefire's booter would tell Maven. */
public final class SurefireReports {
    private static volatile HeldFailures<ReportedTest> held = new HeldFailures<>(0);

    private SurefireReports() {}

    /** Before the first test: how often the provider may rerun one that fails. */
    public static void begin(int reruns) {
        held = new HeldFailures<>(reruns);
    }

    public static void started(Object entry) throws ReflectiveOperationException {
        TestReports.send(Kind.STARTED, ReportedTest.of(entry).name, null);
    }

    public static void finished(Object entry) throws ReflectiveOperationException {
        ReportedTest test = ReportedTest.of(entry);
        held.passed(test.invocation);
        TestReports.send(Kind.FINISHED, test.name, null);
    }

    public static void failed(Object entry) throws ReflectiveOperationException {
        ReportedTest test = ReportedTest.ofFailure(entry);
        if (!held.holds(test.invocation, test)) {
            TestReports.send(Kind.FAILED, test.name, test.thrown);
        }
    }

    /** The booter would now wait for a word from Maven, and then exit as this does. */
    public static void allRan() {
        held.release().forEach(test -> TestReports.send(Kind.FAILED, test.name, test.thrown));
        TestReports.send(Kind.ALL_RAN, "", null);
        System.exit(0);
    }

    public static void brokeOff(Throwable thrown) {
        thrown.printStackTrace();
        boolean wrapped = thrown instanceof InvocationTargetException;
        TestReports.send(Kind.BROKE_OFF, "", wrapped ? thrown.getCause() : thrown);
    }
}
