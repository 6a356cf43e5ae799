package dev.mutastic.core.advice.trace;

import dev.mutastic.worker.protocol.TestTrace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where two runs of a test first part ways. */
final class Divergence {
    /** How many events one run may be ahead of the other, and still be found again. */
    private static final int FARTHEST = 100;

    private final List<TraceEvent> today;
    private final List<TraceEvent> mutated;
    private final boolean cutShort;

    Divergence(List<TraceEvent> today, List<TraceEvent> mutated, boolean cutShort) {
        this.today = today;
        this.mutated = mutated;
        this.cutShort = cutShort;
    }

    /** How many events the runs share at their start. */
    int shared() {
        return shared(today, mutated);
    }

    Optional<TraceChange> firstBranch() {
        List<TraceEvent> usual = only(today, kind -> kind == TestTrace.Kind.BRANCH);
        List<TraceEvent> other = only(mutated, kind -> kind == TestTrace.Kind.BRANCH);
        int at = shared(usual, other);
        if (at == usual.size() || at == other.size()) {
            return Optional.empty();
        }
        Sites.Site was = usual.get(at).site();
        String now = other.get(at).site().subject();
        return Optional.of(
                new TraceChange(
                        TestTrace.Kind.BRANCH,
                        was.place(),
                        "the condition",
                        was.subject(),
                        now.equals(was.subject()) ? "another way" : now));
    }

    /** Results that only one run has are passed over: it may just have asked more questions. */
    Optional<TraceChange> firstValue() {
        Predicate<TestTrace.Kind> made =
                kind -> kind != TestTrace.Kind.BRANCH && kind != TestTrace.Kind.READ;
        Deque<TraceEvent> usual = new ArrayDeque<>(only(today, made));
        Deque<TraceEvent> other = new ArrayDeque<>(only(mutated, made));
        while (cutShort
                ? !usual.isEmpty() && !other.isEmpty()
                : !usual.isEmpty() || !other.isEmpty()) {
            int usualAhead = distance(usual, other.peek());
            int otherAhead = distance(other, usual.peek());
            if (usualAhead == 0) {
                TraceEvent was = usual.pop();
                TraceEvent now = other.pop();
                if (was.code() != now.code()) {
                    return Optional.of(was.becomes(now));
                }
            } else {
                boolean lost = !usual.isEmpty() && (other.isEmpty() || usualAhead <= otherAhead);
                TraceEvent alone = lost ? usual.pop() : other.pop();
                if (alone.kind() != TestTrace.Kind.RETURN) {
                    return Optional.of(lost ? alone.becomes(null) : alone.isNew());
                }
            }
        }
        return Optional.empty();
    }

    Optional<TraceChange> firstRead() {
        int at = shared();
        if (at == today.size() || at == mutated.size()) {
            return Optional.empty();
        }
        TraceEvent was = today.get(at);
        return was.kind() == TestTrace.Kind.READ
                        && was.isLike(mutated.get(at))
                        && was.code() != mutated.get(at).code()
                ? Optional.of(was.becomes(mutated.get(at)))
                : Optional.empty();
    }

    private static int distance(Deque<TraceEvent> events, @Nullable TraceEvent sought) {
        int distance = 0;
        for (TraceEvent event : events) {
            if (sought == null || distance == FARTHEST) {
                break;
            } else if (event.isLike(sought)) {
                return distance;
            }
            distance++;
        }
        return FARTHEST;
    }

    private static int shared(List<TraceEvent> one, List<TraceEvent> other) {
        int at = 0;
        while (at < one.size() && at < other.size() && one.get(at).equals(other.get(at))) {
            at++;
        }
        return at;
    }

    private static List<TraceEvent> only(
            List<TraceEvent> events, Predicate<TestTrace.Kind> wanted) {
        return events.stream().filter(event -> wanted.test(event.kind())).toList();
    }
}
