package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.ClassStandIns;
import dev.mutastic.worker.agent.CopyReports;
import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.FileUses;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.Wire;
import dev.mutastic.worker.reference.TestReports;
import java.io.DataInputStream;
import java.util.Arrays;

/**
 * Runs a build tool's own main class. All that it adds is that the engine hears of a change to a
 * file before it is made and of threads that wait, and that the JVM ends when the engine does.
 */
public final class GuardedMain {

    private GuardedMain() {}

    /** The first argument is the main class, and the rest are for it. */
    public static void main(String[] arguments) {
        try {
            guard();
            Class.forName(arguments[0])
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
        } catch (Throwable e) {
            e.printStackTrace();
        }
        EngineConnection.end();
    }

    private static void guard() throws Exception {
        DataInputStream input = new DataInputStream(System.in);
        int port = input.readInt();
        String secret = input.readUTF();
        Wire tasks = WorkerMain.connect(port, secret);
        EngineQuestions questions = new EngineQuestions(WorkerMain.connect(port, secret));
        EngineConnection connection = new EngineConnection(tasks);
        connection.start();

        Launch launch = (Launch) connection.next();
        launch.systemProperties.forEach(System::setProperty);
        CopyReports.start(launch.standIns);
        ClassStandIns.use(launch.standIns, false);
        questions.start();
        Effects.ask(questions);
        // It has not been told of any class of the project, and so leaves them all alone.
        new Transformer(questions, launch.hookedClasses).install();
        FileUses.record(true);
        HangReporter hangs = new HangReporter(report -> questions.ask(report).join());
        TestReports.sendTo(hangs::send);
        hangs.start();
    }
}
