package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.SharedState;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.worker.protocol.Result;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The methods and inputs that filled each class's static fields in trials. A later trial on the
 * same JVM uses their work without entering or reading them. Thread-safe.
 */
public final class StaticFillers {
    private final Map<String, BitSet> byClass = new ConcurrentHashMap<>();
    private final Instrumenter instrumenter;
    private final SharedState state;

    StaticFillers(Instrumenter instrumenter, SharedState state) {
        this.instrumenter = instrumenter;
        this.state = state;
    }

    /** The sets are never changed. */
    public Map<String, BitSet> byClass() {
        return Map.copyOf(byClass);
    }

    void note(Result result) {
        MethodNumbers.Used used =
                instrumenter.numbers().usedBy(result.entered, result.inputs, result.calledOutward);
        result.initialisers.forEach((owner, methods) -> add(owner, BitSet.valueOf(methods)));
        used.kept().forEach(this::add);
        for (int field : result.changedFields) {
            // A lane sees to it that no test inherits what a mutant left in the others.
            if (!result.mutantRan || !state.isInherited(field)) {
                add(instrumenter.ownerOfField(field), used.all());
            }
        }
    }

    private void add(String owner, BitSet used) {
        byClass.merge(
                owner,
                (BitSet) used.clone(),
                (known, more) -> {
                    more.or(known);
                    return more;
                });
    }
}
