package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Term;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Walks the objects of two runs of a script side by side, until they differ. Getters come first,
 * nearest first. The tests' other ways to read an object may use it up, so each waits until all
 * that is in reach has been read.
 */
final class PairedWalk {
    private static final int DEEPEST = 4;
    private static final int MOST_CALLS = 200;
    private static final int MOST_FOUND = 3;

    /** How many objects are taken from a queue, an iterator or the like. */
    private static final int MOST_TAKEN = 4;

    private static final Pattern QUESTION = Pattern.compile("(get|is|has|to)[A-Z].*|size|length");

    /** An object, with the script that ends in having it. */
    private static final class Place {
        final List<Call> script;
        final Term inScript;
        final Term inRuns;
        final int depth;

        Place(List<Call> script, Term inScript, Term inRuns, int depth) {
            this.script = script;
            this.inScript = inScript;
            this.inRuns = inRuns;
            this.depth = depth;
        }

        String type() {
            return inScript.kind == Term.Kind.RESULT
                    ? script.get(inScript.step).result()
                    : inScript.type;
        }
    }

    private final ScriptRun today;
    private final ScriptRun mutated;
    private final Getters getters;
    private final List<Call> readers;
    private final int lastCall;
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<List<Call>> found = new ArrayList<>();
    private final Deque<Place> places = new ArrayDeque<>();

    /** Calls that give an object, those on the latest place first. */
    private final Deque<Runnable> taking = new ArrayDeque<>();

    /** Calls such as {@code release()}, after which there may be nothing left to read. */
    private final Deque<Runnable> ending = new ArrayDeque<>();

    private boolean hung;

    private PairedWalk(ScriptRun today, ScriptRun mutated, Getters getters, List<Call> readers) {
        this.today = today;
        this.mutated = mutated;
        this.getters = getters;
        this.readers = readers;
        this.lastCall = today.results.size() + MOST_CALLS;
    }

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
        PairedWalk walk = new PairedWalk(today, mutated, getters, readers);
        Call last = script.get(script.size() - 1);
        for (Place root : roots(script, today.collectors())) {
            Object value = today.valueOf(root.inRuns);
            boolean aside = root.inRuns != last.receiver && root.inRuns.step != script.size() - 1;
            // How far a buffer has been read says less than what was made of it.
            if (aside && value != null && LibraryObjects.isOfLibrary(value.getClass().getName())) {
                walk.ending.add(() -> walk.visit(root));
            } else {
                walk.places.add(root);
            }
        }
        while (!walk.isOver()) {
            if (!walk.places.isEmpty()) {
                walk.visit(walk.places.remove());
            } else if (!walk.taking.isEmpty() || !walk.ending.isEmpty()) {
                (walk.taking.isEmpty() ? walk.ending : walk.taking).remove().run();
            } else {
                break;
            }
        }
        return walk.found;
    }

    private boolean isOver() {
        return hung || found.size() >= MOST_FOUND || today.results.size() >= lastCall;
    }

    private void visit(Place place) {
        Term self = place.inRuns;
        Object value = today.valueOf(self);
        if (value == null
                || Term.isLiteral(value)
                || value instanceof Enum
                || !visited.add(value)) {
            return;
        }
        Object other = mutated.valueOf(self);
        List<Call> calls = getters.of(value, today.side.type(place.type()), self);
        List<Call> more = readersOf(value, self);
        more.addAll(LibraryObjects.gettersOf(value, self));
        for (Call call : more) {
            if (calls.stream()
                    .noneMatch(
                            known -> known.name.equals(call.name) && known.arguments.isEmpty())) {
                calls.add(call);
            }
        }
        if (isOtherKindOfCollection(value, other)) {
            String owner = value instanceof Map ? "Ljava/util/Map;" : "Ljava/util/Collection;";
            calls.add(Call.of(owner, "clear", "()V", self, Collections.emptyList()));
        } else if (isOtherClassOfProject(value, other)) {
            Call type =
                    Call.of(
                            "Ljava/lang/Object;",
                            "getClass",
                            "()Ljava/lang/Class;",
                            self,
                            Collections.emptyList());
            ending.addFirst(() -> ask(place, type));
        }
        List<Runnable> takers = new ArrayList<>();
        for (Call call : calls) {
            boolean takes =
                    value instanceof Iterator
                            ? call.name.equals("next")
                            : more.contains(call) && !QUESTION.matcher(call.name).matches();
            if (!takes) {
                ask(place, call);
            } else if (call.result().length() > 1) {
                takers.add(0, () -> take(place, call, MOST_TAKEN));
            } else {
                ending.add(() -> ask(place, call));
            }
        }
        takers.forEach(taking::addFirst);
    }

    /** Makes the call again for as long as it gives something new, as it does on a queue. */
    private void take(Place place, Call call, int left) {
        Place given = ask(place, call);
        Object result = given == null ? null : last(today);
        if (given != null && result != null && left > 1 && !visited.contains(result)) {
            Place after = new Place(given.script, place.inScript, place.inRuns, place.depth);
            taking.addFirst(() -> take(after, call, left - 1));
        }
    }

    /** Where its result is; null unless it ends normally and alike in both runs. */
    private @Nullable Place ask(Place place, Call call) {
        if (isOver()) {
            return null;
        }
        Ending real = today.perform(call);
        hung = real.kind == Ending.Kind.HUNG;
        if (hung) {
            return null;
        }
        Ending other = mutated.perform(call);
        hung = other.kind == Ending.Kind.HUNG;
        List<Call> longer = new ArrayList<>(place.script);
        longer.add(on(call, place.inScript));
        if ((real.isNormal() || call.name.equals("clear")) && Endings.tellApart(real, other)) {
            found.add(longer);
            return null;
        } else if (!real.isNormal() || !other.isNormal()) {
            return null;
        }
        Place given =
                new Place(
                        longer,
                        Term.result(longer.size() - 1),
                        Term.result(today.results.size() - 1),
                        place.depth + 1);
        if (given.depth < DEEPEST
                && (real.kind == Ending.Kind.COMPLETED
                        || isOtherKindOfCollection(last(today), last(mutated)))) {
            places.add(given);
        }
        return given;
    }

    private List<Call> readersOf(Object value, Term self) {
        return readers.stream()
                .filter(reader -> today.side.type(reader.owner).isInstance(value))
                .map(
                        reader ->
                                Call.of(
                                        reader.owner,
                                        reader.name,
                                        reader.descriptor,
                                        self,
                                        reader.arguments))
                .collect(Collectors.toList());
    }

    /**
     * Which class of the JDK or of a library does the work is no part of what the code promises.
     */
    private static boolean isOtherClassOfProject(Object real, @Nullable Object other) {
        Class<?> type = real.getClass();
        return other != null
                && !type.getName().equals(other.getClass().getName())
                && Modifier.isPublic(type.getModifiers())
                && (real instanceof Throwable || Effects.isMainClass(type.getName()));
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
                places.add(new Place(script, term, term, 0));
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
