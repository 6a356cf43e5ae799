package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.OpenFiles;
import dev.mutastic.worker.agent.Permits;
import dev.mutastic.worker.agent.SocketCalls;
import dev.mutastic.worker.protocol.PermitRequest;
import dev.mutastic.worker.protocol.StillOpen;
import dev.mutastic.worker.protocol.Wire;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Carries the questions of the tests' threads to the engine. It has a thread of its own, because
 * one that asks may be out of stack, or be interrupted.
 */
final class EngineQuestions extends Thread implements Permits {
    /** The engine counts on a report this often to tell the user's writes from ours. */
    private static final long REPORT_MILLIS = 10;

    private final Wire engine;
    private final BlockingQueue<Question> questions = new LinkedBlockingQueue<>();

    private static final class Question {
        /** Null to wait until the engine has heard which files are open. */
        final @Nullable Object message;

        final CompletableFuture<Object> answer = new CompletableFuture<>();

        Question(@Nullable Object message) {
            this.message = message;
        }
    }

    EngineQuestions(Wire engine) {
        super(Threads.OURS, Threads.PREFIX + "questions");
        this.engine = engine;
        setDaemon(true);
    }

    CompletableFuture<Object> ask(@Nullable Object message) {
        Question question = new Question(message);
        questions.add(question);
        return question.answer;
    }

    /** Comes before a task's answer, on which the engine puts files back. */
    void endTask() {
        OpenFiles.endTask();
        SocketCalls.endTask();
        if (OpenFiles.any()) {
            ask(null).join();
        }
    }

    @Override
    public String toChange(String path, boolean byMainCode) {
        PermitRequest request = request(PermitRequest.Kind.CHANGE, path);
        request.byMainCode = byMainCode;
        return permit(request);
    }

    @Override
    public String toMove(String from, String to) {
        PermitRequest request = request(PermitRequest.Kind.MOVE, from);
        request.paths = Collections.singletonList(to);
        return permit(request);
    }

    @Override
    public String toMakeTemporary(String path) {
        return permit(request(PermitRequest.Kind.TEMPORARY, path));
    }

    @Override
    public String toRun(String command, List<String> paths) {
        PermitRequest request = request(PermitRequest.Kind.COMMAND, command);
        request.paths = paths;
        return permit(request);
    }

    @Override
    public String toReach(String server) {
        return permit(request(PermitRequest.Kind.SERVER, server));
    }

    @Override
    public void toWatch(List<String> paths, boolean nativeCode) {
        PermitRequest request =
                request(nativeCode ? PermitRequest.Kind.NATIVE : PermitRequest.Kind.ASKED, "");
        request.paths = paths;
        permit(request);
    }

    @Override
    public void run() {
        while (true) {
            try {
                carry(
                        OpenFiles.any()
                                ? questions.poll(REPORT_MILLIS, TimeUnit.MILLISECONDS)
                                : questions.take());
            } catch (InterruptedException byATest) {
                Thread.interrupted();
            } catch (Throwable engineGone) {
                EngineConnection.end();
            }
        }
    }

    private void carry(@Nullable Question question) throws IOException {
        Object message = question == null ? null : question.message;
        engine.send(message == null ? stillOpen() : message);
        Object answer = engine.receive(Object.class);
        if (question != null) {
            question.answer.complete(answer);
        }
    }

    private static StillOpen stillOpen() {
        StillOpen open = new StillOpen();
        open.paths = OpenFiles.paths();
        open.unseenWriter = OpenFiles.hasUnseenWriter();
        return open;
    }

    private String permit(PermitRequest request) {
        return (String) ask(request).join();
    }

    private static PermitRequest request(PermitRequest.Kind kind, String subject) {
        PermitRequest request = new PermitRequest();
        request.kind = kind;
        request.subject = subject;
        return request;
    }
}
