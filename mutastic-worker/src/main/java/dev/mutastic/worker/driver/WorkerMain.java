package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.ClassStandIns;
import dev.mutastic.worker.agent.CopyReports;
import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.Entered;
import dev.mutastic.worker.agent.InputLog;
import dev.mutastic.worker.agent.LibraryCommands;
import dev.mutastic.worker.agent.LibraryState;
import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.TestFiles;
import dev.mutastic.worker.protocol.Experiment;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Inspection;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Rehearsal;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.TraceRequest;
import dev.mutastic.worker.protocol.Wire;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Connects to the engine and runs its tasks, on the main thread as Surefire does. */
public final class WorkerMain {
    private WorkerMain() {}

    /**
     * Standard input gives the engine's port and a secret, which a command line would show to all.
     */
    public static void main(String[] arguments) {
        PrintStream errors = System.err;
        try {
            DataInputStream input = new DataInputStream(System.in);
            serve(input.readInt(), input.readUTF());
        } catch (Throwable e) {
            e.printStackTrace(errors);
        }
        EngineConnection.end();
    }

    private static void serve(int port, String secret) throws Exception {
        Wire tasks = connect(port, secret);
        EngineQuestions questions = new EngineQuestions(connect(port, secret));
        EngineConnection connection = new EngineConnection(tasks);
        connection.start();

        Launch launch = (Launch) connection.next();
        questions.start();
        Effects.ask(questions);
        CopyReports.start(launch.standIns);
        Transformer transformer = new Transformer(questions, launch.hookedClasses);
        transformer.install();
        for (Map.Entry<String, String> property : launch.systemProperties.entrySet()) {
            System.setProperty(property.getKey(), property.getValue());
        }
        ClassLoader.getSystemClassLoader().setDefaultAssertionStatus(launch.enableAssertions);

        Preloading.load(launch.preload, connection);
        Object second = connection.next();
        if (second instanceof Launch) {
            // It was started before its tests were chosen.
            launch.testClasses = ((Launch) second).testClasses;
            launch.methodPatterns.addAll(((Launch) second).methodPatterns);
            second = connection.next();
        }
        Plan plan = (Plan) second;
        Effects.start(
                new HashSet<>(plan.mainClasses),
                new HashSet<>(plan.otherClasses),
                new HashSet<>(plan.inliningClasses));
        Probes.start(plan.probes);
        LibraryCommands.start(plan.commands, plan.mainCommands, plan.queries);
        LibraryState.knowStatistics(plan.statistics);
        Entered.start(plan.methods);
        Statics.start(plan.staticFields);
        if (plan.readsAdders) {
            Statics.readingAdder();
        }
        if (plan.notesInputs && !plan.lab && !plan.traces) {
            noteInputs(launch, plan);
        }
        if (!plan.standIns.isEmpty()) {
            ClassStandIns.use(plan.standIns, false);
        }
        transformer.use(plan.form, plan.standIns.isEmpty() ? plan.mutant : -1);

        if (plan.lab) {
            LabRunner lab = new LabRunner(launch, transformer, tasks);
            while (true) {
                answer(tasks, questions, inLab(lab, connection.next()));
            }
        }
        if (plan.traces) {
            TraceRunner tracer =
                    new TraceRunner(launch, plan, transformer, TestDriver.of(launch, true), tasks);
            while (true) {
                answer(tasks, questions, tracer.run((TraceRequest) connection.next()));
            }
        }
        TaskRunner runner = new TaskRunner(launch, plan, transformer, tasks);
        TraceRunner afterTrials = null;
        while (true) {
            Object message = connection.next();
            if (message instanceof Form) {
                transformer.redefineAs((Form) message);
            } else if (message instanceof Task) {
                Object result = runner.run((Task) message);
                if (plan.form != Form.PLAIN) {
                    // Its stand-ins were for the run that has warmed it.
                    ClassStandIns.stop();
                }
                answer(tasks, questions, result);
            } else if (message instanceof TraceRequest) {
                if (afterTrials == null) {
                    afterTrials =
                            new TraceRunner(launch, plan, transformer, runner.driver(), tasks);
                }
                answer(tasks, questions, afterTrials.run((TraceRequest) message));
            } else {
                runner.close();
                EngineConnection.exitInOrder();
            }
        }
    }

    private static void noteInputs(Launch launch, Plan plan) {
        List<String> classPath = new ArrayList<>(launch.needed);
        classPath.addAll(launch.projectRoots);
        for (String property :
                Arrays.asList("java.class.path", "jdk.module.path", "surefire.test.class.path")) {
            classPath.addAll(
                    Arrays.asList(System.getProperty(property, "").split(File.pathSeparator)));
        }
        List<String> classes = new ArrayList<>(plan.mainClasses);
        classes.addAll(plan.otherClasses);
        InputLog.start(new TestFiles(launch.projectRoots, classPath), classes);
    }

    private static Object inLab(LabRunner lab, Object message) throws Exception {
        if (message instanceof Rehearsal) {
            return lab.run((Rehearsal) message);
        }
        return message instanceof Inspection
                ? lab.run((Inspection) message)
                : lab.run((Experiment) message);
    }

    private static void answer(Wire engine, EngineQuestions questions, Object answer)
            throws IOException {
        questions.endTask();
        engine.send(answer);
    }

    static Wire connect(int port, String secret) throws IOException {
        Socket socket = new Socket(java.net.Proxy.NO_PROXY);
        socket.connect(
                new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port));
        socket.getOutputStream().write(secret.getBytes(StandardCharsets.US_ASCII));
        return Wire.over(socket);
    }
}
