package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.Optional;
import java.util.Set;

/** Where a lane gets its JVMs. Everything above this can be tested with simulated ones. */
public interface TestJvms {
    /** {@code lane} counts from 1. */
    Jvm start(int lane);

    /** For a trial on plain class files, which runs at the build's own speed. */
    default Jvm startPlain(int lane) {
        return start(lane);
    }

    /** See {@link Trial.Option#OPTIMISED}. */
    default Jvm startOptimised(int lane) {
        return start(lane);
    }

    /** Hears of each trial once it is over. */
    default void finished(int lane, Trial trial, Outcome outcome, long nanos) {}

    /** One JVM, used by one thread at a time. */
    interface Jvm extends AutoCloseable {
        Result run(Trial trial, Task.State classes, FileAccess access) throws WorkerLost;

        /** Closes the application, and its databases with it, before the next trial. */
        void endApplication();

        /** What the last trial was refused only because other workers were in its way. */
        Set<String> blockedOn();

        /** Lets its shutdown hooks run. */
        void finish();

        /** Empty unless it is a real one. */
        default Optional<Worker> worker() {
            return Optional.empty();
        }

        @Override
        void close();
    }
}
