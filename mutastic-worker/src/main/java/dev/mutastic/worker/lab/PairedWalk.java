package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks the objects of two runs of a script side by side, nearest first, until they differ. */
final class PairedWalk {
    private static final int DEEPEST = 4;
    private static final int MOST_CALLS = 200;
    private static final int MOST_FOUND = 3;

    /** An object, with the script that ends in having it. */
    private static final class Place {
        final List<Call> script;
        final Term inScript;
        final Term inRuns;

        Place(List<Call> script, Term inScript, Term inRuns) {
            this.script = script;
            this.inScript = inScript;
            this.inRuns = inRuns;
        }

        String type() {
            return inScript.kind == Term.Kind.RESULT
                    ? script.get(inScript.step).result()
                    : inScript.type;
        }
    }

    private PairedWalk() {}

    /**
     * Longer scripts whose last step seems to tell the runs apart. {@code readers} are the calls by
     * which tests read objects.
     */
    static List<List<Call>> differences(
            List<Call> script,
            ScriptRun today,
            ScriptRun mutated,
            Getters getters,
            List<Call> readers) {
        Deque<Place> places = roots(script, today.collectors());
        Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        List<List<Call>> found = new ArrayList<>();
        while (!places.isEmpty() && today.results.size() < script.size() + MOST_CALLS) {
            Place place = places.poll();
            Object value = today.valueOf(place.inRuns);
            if (value == null
                    || Term.isLiteral(value)
                    || value instanceof Enum
                    || !visited.add(value)) {
                continue;
            }
            Class<?> declared = today.side.type(place.type());
            Term self = place.inRuns;
            List<Call> calls = getters.of(value, declared, self);
            // These may change the object, so they come after its getters.
            if (place.script.size() <= script.size() + 1) {
                addReaders(calls, readers, value, self, today.side);
            }
            boolean otherKind = isOtherKindOfCollection(value, mutated.valueOf(self));
            if (otherKind) {
                String owner = value instanceof Map ? "Ljava/util/Map;" : "Ljava/util/Collection;";
                calls.add(Call.of(owner, "clear", "()V", self, Collections.emptyList()));
            }
            for (Call call : calls) {
                Ending real = today.perform(call);
                if (real.kind == Ending.Kind.HUNG) {
                    return found;
                }
                Ending other = mutated.perform(call);
                List<Call> longer = new ArrayList<>(place.script);
                longer.add(on(call, place.inScript));
                if ((real.isNormal() || call.name.equals("clear"))
                        && Endings.tellApart(real, other)) {
                    found.add(longer);
                } else if ((real.kind == Ending.Kind.COMPLETED
                                || isOtherKindOfCollection(last(today), last(mutated)))
                        && other.isNormal()
                        && longer.size() < script.size() + DEEPEST) {
                    places.add(
                            new Place(
                                    longer,
                                    Term.result(longer.size() - 1),
                                    Term.result(today.results.size() - 1)));
                }
                if (found.size() == MOST_FOUND || other.kind == Ending.Kind.HUNG) {
                    return found;
                }
            }
        }
        return found;
    }

    private static void addReaders(
            List<Call> calls, List<Call> readers, Object value, Term self, ClassesCopy side) {
        for (Call reader : readers) {
            if (side.type(reader.owner).isInstance(value)
                    && calls.stream()
                            .noneMatch(
                                    known ->
                                            known.name.equals(reader.name)
                                                    && known.arguments.isEmpty())) {
                calls.add(
                        Call.of(
                                reader.owner,
                                reader.name,
                                reader.descriptor,
                                self,
                                reader.arguments));
            }
        }
    }

    /** One may refuse a change that the other takes, though they hold the same. */
    private static boolean isOtherKindOfCollection(@Nullable Object real, @Nullable Object other) {
        return (real instanceof Collection || real instanceof Map)
                && Spelling.isLibrary(real.getClass())
                && other != null
                && other.getClass() != real.getClass();
    }

    private static @Nullable Object last(ScriptRun run) {
        return run.results.get(run.results.size() - 1);
    }

    /**
     * The last step's result, receiver and arguments, the fixture's collections, and then the
     * script's other objects.
     */
    private static Deque<Place> roots(List<Call> script, List<Term> collectors) {
        Call last = script.get(script.size() - 1);
        List<Term> terms = new ArrayList<>();
        terms.add(Term.result(script.size() - 1));
        if (last.receiver != null) {
            terms.add(last.receiver);
        }
        last.arguments.stream().filter(term -> term.kind == Term.Kind.RESULT).forEach(terms::add);
        terms.addAll(collectors);
        for (int step = script.size() - 2; step >= 0; step--) {
            terms.add(Term.result(step));
        }
        Deque<Place> places = new ArrayDeque<>();
        for (Term term : terms) {
            if (term.kind == Term.Kind.RESULT || term.kind == Term.Kind.CONSTANT) {
                places.add(new Place(script, term, term));
            }
        }
        return places;
    }

    static Call on(Call call, Term self) {
        return call.receiver == null
                ? Call.of(
                        call.owner,
                        call.name,
                        call.descriptor,
                        null,
                        Collections.singletonList(self))
                : Call.of(call.owner, call.name, call.descriptor, self, call.arguments);
    }
}
