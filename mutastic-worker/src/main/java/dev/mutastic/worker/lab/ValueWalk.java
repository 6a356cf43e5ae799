package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.ScriptSandbox;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Term;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** Reads a value that a running test holds, and what its accessors give, nearest first. */
final class ValueWalk {
    private static final int DEEPEST = 3;
    private static final int MOST_CALLS = 120;
    private static final long TURNS = 100_000;
    private static final long WORK = 1_000_000;

    private static final class Place {
        final @Nullable Object value;
        final String type;
        final String key;
        final List<Call> path;

        Place(@Nullable Object value, String type, String key, List<Call> path) {
            this.value = value;
            this.type = type;
            this.key = key;
            this.path = path;
        }
    }

    private final ClassesCopy side;
    private final Getters getters;
    private final MockCalls mocks = new MockCalls();
    private final Spelling spelling = new Spelling(other -> null);

    ValueWalk(ClassesCopy side, Getters getters) {
        this.side = side;
        this.getters = getters;
    }

    void from(@Nullable Object value, int spot, String type, ReachableValues snapshot) {
        if (!snapshot.visit(spot) || Steps.overrun() != null) {
            return;
        }
        StepAllowance.pause();
        Steps.allow(TURNS, WORK, false, Steps.NO_GRACE);
        ScriptSandbox.guard(Thread.currentThread()::equals);
        boolean refusedEarlier = ScriptSandbox.takeBroken();
        try {
            Place root = new Place(value, type, String.valueOf(spot), Collections.emptyList());
            snapshot.note(
                    new ReachableValues.Way(root.key, spot, root.path, false),
                    type.equals("V") ? Ending.of(Ending.Kind.COMPLETED) : giving(value));
            if (value != null && hasState(value) && mocks.isMock(value)) {
                countCalls(value, spot, snapshot);
            } else {
                readBack(root, spot, snapshot);
            }
        } finally {
            ScriptSandbox.guard(null);
            ScriptSandbox.takeBroken();
            StepAllowance.resume();
            if (refusedEarlier) {
                snapshot.spoil();
            }
        }
    }

    private void countCalls(Object mock, int spot, ReachableValues snapshot) {
        Map<String, List<Call>> alike = new LinkedHashMap<>();
        for (Call call : mocks.of(mock, Term.result(0))) {
            StringBuilder key = new StringBuilder(spot + " got " + call.name + call.descriptor);
            call.arguments.forEach(argument -> key.append(Spelling.key(argument)));
            alike.computeIfAbsent(key.toString(), unused -> new ArrayList<>()).add(call);
        }
        alike.forEach(
                (key, calls) ->
                        snapshot.note(
                                new ReachableValues.Way(
                                        key, spot, Collections.singletonList(calls.get(0)), true),
                                ReachableValues.count(calls.size())));
    }

    private void readBack(Place root, int spot, ReachableValues snapshot) {
        Deque<Place> places = new ArrayDeque<>(Collections.singleton(root));
        Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        int calls = 0;
        while (!places.isEmpty() && calls < MOST_CALLS) {
            Place place = places.poll();
            Object value = place.value;
            if (value == null
                    || !hasState(value)
                    || !visited.add(value)
                    || mocks.isMock(value)
                    || isSpelledArray(value)) {
                continue;
            }
            Term self = Term.result(place.path.size());
            for (Call call : getters.of(value, side.type(place.type), self)) {
                calls++;
                List<Call> path = new ArrayList<>(place.path);
                path.add(call);
                String index = call.arguments.isEmpty() ? "" : call.arguments.get(0).text;
                String key = place.key + "." + call.name + index;
                Ending ending;
                try {
                    Object result = invoke(call, value);
                    ending = giving(result);
                    if (path.size() < DEEPEST) {
                        places.add(new Place(result, call.result(), key, path));
                    }
                } catch (InvocationTargetException e) {
                    ending = ScriptRun.threw(e.getTargetException());
                } catch (ReflectiveOperationException unfit) {
                    ending = Ending.of(Ending.Kind.BROKEN);
                }
                if (Steps.overrun() != null) {
                    return;
                }
                snapshot.note(
                        new ReachableValues.Way(key, spot, path, false),
                        ScriptSandbox.takeBroken() ? Ending.of(Ending.Kind.BROKEN) : ending);
            }
        }
    }

    /** Reading an iterator or a stream would take its elements from the test. */
    private static boolean hasState(Object value) {
        return !Term.isLiteral(value)
                && !(value instanceof Enum)
                && !(value instanceof Iterator)
                && !(value instanceof BaseStream);
    }

    private @Nullable Object invoke(Call call, Object self) throws ReflectiveOperationException {
        Method method = (Method) side.member(call);
        List<@Nullable Object> arguments = new ArrayList<>();
        for (Term argument : call.arguments) {
            arguments.add(
                    argument.kind == Term.Kind.CONSTANT
                            ? side.constant(argument)
                            : argument.value());
        }
        return call.receiver == null
                ? method.invoke(null, self)
                : method.invoke(self, arguments.toArray());
    }

    private Ending giving(@Nullable Object value) {
        Term term = spelling.of(value);
        Ending ending = Ending.of(term == null ? Ending.Kind.COMPLETED : Ending.Kind.RETURNED);
        ending.value = term == null ? ending.value : term;
        return ending;
    }

    /** Its text would only say again what its elements have said. */
    private boolean isSpelledArray(Object value) {
        return value.getClass().isArray()
                && !(value instanceof Object[])
                && spelling.of(value) != null;
    }
}
