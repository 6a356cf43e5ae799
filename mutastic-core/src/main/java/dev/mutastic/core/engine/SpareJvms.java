package dev.mutastic.core.engine;

import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.Workers;
import java.util.List;
import java.util.Optional;

/**
 * What an engine still has once every verdict is in. Nothing that runs here can change a verdict.
 *
 * @param warm a JVM in which a new class loader gives the tests new classes; the engine ends it
 */
public record SpareJvms(List<Suite> suites, Workers workers, Optional<Warm> warm) {
    /** A JVM that has run this suite's tests. */
    public record Warm(Worker worker, Suite suite) {}

    /** Is lent the JVMs before they end. */
    @FunctionalInterface
    public interface Borrower {
        Borrower NONE = (spare, decisions) -> {};

        void use(SpareJvms spare, List<EarlierVerdicts.Decision> decisions);
    }
}
