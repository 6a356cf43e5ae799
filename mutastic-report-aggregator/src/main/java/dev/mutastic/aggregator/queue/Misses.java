package dev.mutastic.aggregator.queue;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps from one stream what the queue needs: the mutants whose last result is a miss. */
public final class Misses implements EventSink {

    private final Map<MutantKey, MutantResult> missed = new HashMap<>();
    private @Nullable RunFinished finished;

    @Override
    public void accept(Event<?> event) {
        if (event instanceof MutantResult mutant) {

            if (mutant.status() == Status.SURVIVED) {
                missed.put(mutant.key(), mutant);
            } else {
                missed.remove(mutant.key());
            }
        } else if (event instanceof RunFinished last) {
            finished = last;
        }
    }

    /** Whether the stream had its last event, and every mutant a verdict. */
    public boolean whole() {
        return finished != null && !finished.isCutShort();
    }

    public Optional<String> partialNote() {
        return finished == null ? Optional.empty() : finished.partialNote();
    }

    /** In no fixed order. */
    public List<MutantResult> missed() {
        return List.copyOf(missed.values());
    }

    /** How many mutants no test reaches. */
    public int uncovered() {
        return finished == null ? 0 : finished.tally().noCoverage();
    }
}
